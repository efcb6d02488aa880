{ GUIDs, and querying for interfaces. }

const
  GUID_NULL: TGuid = (D1: 0; D2: 0; D3: 0; D4: (0, 0, 0, 0, 0, 0, 0, 0));

{ The GUID as hexadecimal digits in braces. }
function GUIDToString(const Guid: TGuid): string;
{ As StringToGUID, but returns False on failure. }
function TryStringToGUID(const S: string; out Guid: TGuid): Boolean;
{ Undoes GUIDToString. Raises EConvertError. }
function StringToGUID(const S: string): TGuid;
{ Whether A and B have the same bytes. }
function IsEqualGUID(const A, B: TGuid): Boolean;
{ Generates a random GUID, and returns 0. }
function CreateGUID(out Guid: TGuid): Integer;
{ Whether the object has this interface; Intf receives it. }
function Supports(const Instance: IInterface; const IID: TGuid; out Intf): Boolean; overload;
function Supports(const Instance: TObject; const IID: TGuid; out Intf): Boolean; overload;
function Supports(const Instance: TObject; const Identifier: ShortString; out Intf): Boolean; overload;
function Supports(const Instance: IInterface; const IID: TGuid): Boolean; overload;
function Supports(const Instance: TObject; const IID: TGuid): Boolean; overload;
function Supports(const Instance: TObject; const Identifier: ShortString): Boolean; overload;
function Supports(const Cls: TClass; const Identifier: ShortString): Boolean; overload;
function Supports(const Cls: TClass; const IID: TGuid): Boolean; overload;
