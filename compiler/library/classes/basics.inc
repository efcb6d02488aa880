{ Exceptions, small types and TPersistent. }

type
  EStreamError = class(Exception);
  EFCreateError = class(EStreamError);
  EFOpenError = class(EStreamError);
  EFilerError = class(EStreamError);
  EReadError = class(EFilerError);
  EWriteError = class(EFilerError);
  EListError = class(Exception);
  EBitsError = class(Exception);
  EStringListError = class(Exception);
  EComponentError = class(Exception);
  EParserError = class(Exception);
  EInvalidOperation = class(Exception);

  TPoint = Types.TPoint;
  TRect = Types.TRect;
  TDuplicates = Types.TDuplicates;
  TAlignment = (taLeftJustify, taRightJustify, taCenter);
  TShiftStateEnum = (ssShift, ssAlt, ssCtrl, ssLeft, ssRight, ssMiddle, ssDouble, ssMeta, ssSuper, ssHyper,
    ssAltGr, ssCaps, ssNum, ssScroll, ssTriple, ssQuad, ssExtra1, ssExtra2);
  TShiftState = set of TShiftStateEnum;
  { An event handler that receives the sender. }
  TNotifyEvent = procedure(Sender: TObject) of object;
  TGetStrProc = procedure(const S: string) of object;

  { An object that can copy the contents of another. }
  {$push}{$M+}
  TPersistent = class{$pop}
  protected
    { The fallback of Dest.Assign(Self). Raises EConvertError unless overridden. }
    procedure AssignTo(Dest: TPersistent); virtual;
    function GetOwner: TPersistent; virtual;
  public
    procedure Assign(Source: TPersistent); virtual;
    function GetNamePath: string; virtual;
  end;
  TPersistentClass = class of TPersistent;

  { Implements interfaces without reference counting. }
  TInterfacedPersistent = class(TPersistent, IInterface)
  protected
    function _AddRef: Longint; cdecl;
    function _Release: Longint; cdecl;
  public
    function QueryInterface(constref IID: TGuid; out Obj): Longint; virtual; cdecl;
  end;

const
  dupIgnore = Types.dupIgnore;
  dupAccept = Types.dupAccept;
  dupError = Types.dupError;

{ The point at these coordinates. }
function Point(X, Y: Integer): TPoint;
{ The rectangle with these edges. }
function Rect(Left, Top, Right, Bottom: Integer): TRect;
{ The rectangle with this corner and size. }
function Bounds(Left, Top, Width, Height: Integer): TRect;
