function GUIDToString(const Guid: TGuid): string;
begin
  Result := __GuidText(Guid);
end;

function TryStringToGUID(const S: string; out Guid: TGuid): Boolean;
const
  Layout = '{########-####-####-####-############}';
var
  Digits: string;
  I: Integer;
begin
  if Length(S) <> Length(Layout) then
    Exit(False);
  Digits := '';
  for I := 1 to Length(S) do
    if (Layout[I] = '#') and (S[I] in ['0'..'9', 'A'..'F', 'a'..'f']) then
      Digits := Digits + S[I]
    else if (Layout[I] = '#') or (S[I] <> Layout[I]) then
      Exit(False);
  Guid.D1 := StrToInt64('$' + Copy(Digits, 1, 8));
  Guid.D2 := StrToInt('$' + Copy(Digits, 9, 4));
  Guid.D3 := StrToInt('$' + Copy(Digits, 13, 4));
  for I := 0 to 7 do
    Guid.D4[I] := StrToInt('$' + Copy(Digits, 17 + 2 * I, 2));
  Result := True;
end;

function StringToGUID(const S: string): TGuid;
begin
  if not TryStringToGUID(S, Result) then
    ConversionFailed('"' + S + '" is not a valid GUID value');
end;

function IsEqualGUID(const A, B: TGuid): Boolean;
begin
  Result := __GuidText(A) = __GuidText(B);
end;

function CreateGUID(out Guid: TGuid): Integer;
var
  I: Integer;
begin
  Guid.D1 := LongWord(RandomBits);
  Guid.D2 := Word(RandomBits);
  Guid.D3 := RandomBits and $0FFF or $4000;
  for I := 0 to 7 do
    Guid.D4[I] := Byte(RandomBits);
  Guid.D4[0] := Guid.D4[0] and $3F or $80;
  Result := 0;
end;

function Supports(const Instance: IInterface; const IID: TGuid; out Intf): Boolean;
begin
  Result := (Instance <> nil) and (Instance.QueryInterface(IID, Intf) = S_OK);
end;

function Supports(const Instance: TObject; const IID: TGuid; out Intf): Boolean;
begin
  Result := __AskObject(Instance, IID, Intf);
end;

function Supports(const Instance: TObject; const Identifier: ShortString; out Intf): Boolean;
begin
  Result := (Instance <> nil) and Instance.GetInterfaceByStr(Identifier, Intf);
end;

function Supports(const Instance: IInterface; const IID: TGuid): Boolean;
var
  Reference: IInterface;
begin
  Result := Supports(Instance, IID, Reference);
end;

function Supports(const Instance: TObject; const IID: TGuid): Boolean;
begin
  Result := (Instance <> nil) and Supports(Instance.ClassType, IID);
end;

function Supports(const Instance: TObject; const Identifier: ShortString): Boolean;
begin
  Result := (Instance <> nil) and Supports(Instance.ClassType, Identifier);
end;

function Supports(const Cls: TClass; const Identifier: ShortString): Boolean;
begin
  Result := (Cls <> nil) and ClassHasInterface(Cls, Identifier);
end;

function Supports(const Cls: TClass; const IID: TGuid): Boolean;
begin
  Result := (Cls <> nil) and ClassHasInterface(Cls, __GuidText(IID));
end;
