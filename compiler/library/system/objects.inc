{ Classes, interfaces, exceptions and `array of const`. }

type
  TObject = class;
  { A reference to any class. }
  TClass = class of TObject;
  PClass = ^TClass;

  { The identifier of an interface. }
  TGuid = packed record
    D1: LongWord;
    D2, D3: Word;
    D4: array[0..7] of Byte;
  end;
  PGuid = ^TGuid;

  { The two halves of a method pointer. }
  TMethod = record
    Code: CodePointer;
    Data: Pointer;
  end;
  PMethod = ^TMethod;
  PCodePointer = ^CodePointer;
  PPWideChar = ^PWideChar;

  { The ancestor of every class. }
  TObject = class
  public
    constructor Create;
    destructor Destroy; virtual;
    { Destroys the object, unless it is nil. }
    procedure Free;
    { Allocates the zero-initialized object that a constructor then initializes. }
    class function NewInstance: TObject; virtual;
    { Releases the object after its destructor has run. }
    procedure FreeInstance; virtual;
    { Runs after the outermost constructor. }
    procedure AfterConstruction; virtual;
    { Runs before the outermost destructor. }
    procedure BeforeDestruction; virtual;
    { Finalizes the object's managed fields. }
    procedure CleanupInstance;
    procedure __InitializeFields; virtual;
    procedure __FinalizeFields; virtual;
    function __Implementer(const Identifier: AnsiString): Pointer; virtual;
    { Calls the message method for the number that Message starts with, or else DefaultHandler. }
    procedure Dispatch(var Message); virtual;
    { The same for a message that starts with a short string. }
    procedure DispatchStr(var Message); virtual;
    procedure __Dispatch(var Message); virtual;
    procedure __DispatchStr(var Message); virtual;
    procedure DefaultHandler(var Message); virtual;
    procedure DefaultHandlerStr(var Message); virtual;
    function SafeCallException(ExceptObject: TObject; ExceptAddr: CodePointer): HResult; virtual;
    class function ClassType: TClass;
    class function ClassName: ShortString;
    { Whether the class has this name, in any case. }
    class function ClassNameIs(const Name: ShortString): Boolean;
    { The parent class; nil for TObject. }
    class function ClassParent: TClass;
    { Whether this class is Ancestor or descends from it. }
    class function InheritsFrom(Ancestor: TClass): Boolean;
    { The bytes that an object takes in native code. }
    class function InstanceSize: SizeInt;
    { The unit or program that declares the class. }
    class function UnitName: AnsiString;
    class function QualifiedClassName: AnsiString;
    { Sets Obj to the interface with this identifier, or to nil if the class does not have it. }
    function GetInterface(const IID: TGuid; out Obj): Boolean;
    function GetInterface(const Identifier: ShortString; out Obj): Boolean;
    function GetInterfaceByStr(const Identifier: ShortString; out Obj): Boolean;
    { As GetInterface, but the reference is not counted. }
    function GetInterfaceWeak(const IID: TGuid; out Obj): Boolean;
    { Unless overridden, whether Obj is this very object. }
    function Equals(Obj: TObject): Boolean; virtual;
    function GetHashCode: PtrInt; virtual;
    { Unless overridden, the name of the class. }
    function ToString: AnsiString; virtual;
  end;

  { The ancestor of every interface that is reference-counted. }
  IUnknown = interface
    ['{00000000-0000-0000-C000-000000000046}']
    function QueryInterface(constref IID: TGuid; out Obj): Longint; cdecl;
    function _AddRef: Longint; cdecl;
    function _Release: Longint; cdecl;
  end;
  IInterface = IUnknown;
  PInterface = ^IUnknown;

  IEnumerator = interface
    function GetCurrent: TObject;
    function MoveNext: Boolean;
    procedure Reset;
    property Current: TObject read GetCurrent;
  end;

  IEnumerable = interface
    function GetEnumerator: IEnumerator;
  end;

  { A dynamic array of any type. }
  generic TArray<T> = array of T;

  { An object that is destroyed when the last interface reference to it goes. }
  TInterfacedObject = class(TObject, IUnknown)
  protected
    FRefCount: Longint;
    FDestroyCount: Longint;
    function QueryInterface(constref IID: TGuid; out Obj): Longint; cdecl;
    function _AddRef: Longint; cdecl;
    function _Release: Longint; cdecl;
  public
    destructor Destroy; override;
    procedure AfterConstruction; override;
    procedure BeforeDestruction; override;
    class function NewInstance: TObject; override;
    property RefCount: Longint read FRefCount;
  end;
  TInterfacedClass = class of TInterfacedObject;

  { A part of another object, to which it passes the methods of IUnknown. }
  TAggregatedObject = class
  private
    FController: Pointer;
    function GetController: IUnknown;
  protected
    function QueryInterface(constref IID: TGuid; out Obj): Longint; cdecl;
    function _AddRef: Longint; cdecl;
    function _Release: Longint; cdecl;
  public
    constructor Create(const AController: IUnknown);
    property Controller: IUnknown read GetController;
  end;

  { A part of another object that implements QueryInterface itself. }
  TContainedObject = class(TAggregatedObject, IUnknown)
  protected
    function QueryInterface(constref IID: TGuid; out Obj): Longint; cdecl;
  end;

  TExceptProc = procedure(Obj: TObject; Address: CodePointer; FrameCount: Longint; Frames: PPointer);

const
  S_OK = 0;
  S_FALSE = 1;
  E_NOTIMPL = HResult($80004001);
  E_NOINTERFACE = HResult($80004002);
  E_UNEXPECTED = HResult($8000FFFF);

  vtInteger = 0;
  vtBoolean = 1;
  vtChar = 2;
  vtExtended = 3;
  vtString = 4;
  vtPointer = 5;
  vtPChar = 6;
  vtObject = 7;
  vtClass = 8;
  vtWideChar = 9;
  vtPWideChar = 10;
  vtAnsiString = 11;
  vtCurrency = 12;
  vtVariant = 13;
  vtInterface = 14;
  vtWideString = 15;
  vtInt64 = 16;
  vtQWord = 17;
  vtUnicodeString = 18;

type
  { One element of an `array of const`. }
  TVarRec = record
    case VType: SizeInt of
      vtInteger: (VInteger: Longint);
      vtBoolean: (VBoolean: Boolean);
      vtChar: (VChar: Char);
      vtWideChar: (VWideChar: WideChar);
      vtExtended: (VExtended: PExtended);
      vtString: (VString: PShortString);
      vtPointer: (VPointer: Pointer);
      vtPChar: (VPChar: PChar);
      vtObject: (VObject: TObject);
      vtClass: (VClass: TClass);
      vtPWideChar: (VPWideChar: PWideChar);
      vtAnsiString: (VAnsiString: Pointer);
      vtCurrency: (VCurrency: PCurrency);
      vtInterface: (VInterface: Pointer);
      vtWideString: (VWideString: Pointer);
      vtInt64: (VInt64: PInt64);
      vtUnicodeString: (VUnicodeString: Pointer);
      vtQWord: (VQWord: PQWord);
  end;
  PVarRec = ^TVarRec;

  __TErrorConverter = function(Code: Longint): TObject;

var
  { If set, is called with an exception that nothing handles, before the program ends. }
  ExceptProc: TExceptProc;

{ The exception that is being handled, or nil. }
function ExceptObject: TObject; external 'pasj.rt.Exceptions' name 'getCurrentObject';
{ Not nil while an exception is being handled. Code has no addresses on a JVM. }
function ExceptAddr: CodePointer; external 'pasj.rt.Exceptions' name 'getCurrentAddress';
{ The exception that is being handled, which the caller must now free. }
function AcquireExceptionObject: Pointer; external 'pasj.rt.Exceptions' name 'acquire';
{ Undoes AcquireExceptionObject. }
procedure ReleaseExceptionObject; external 'pasj.rt.Exceptions' name 'release';

{ From now on a run-time error is an exception, whose object Converter creates. }
procedure __ConvertErrors(Converter: __TErrorConverter);
function __Raise(E: TObject; const Location: AnsiString): Pointer;
function __Reraise(Thrown: Pointer): Pointer; external 'pasj.rt.Exceptions' name 'reraise';
function __JavaException(Thrown: Pointer): Pointer; external 'pasj.rt.Exceptions' name 'getOriginal';
{ The message of the Java exception that is being converted to a Pascal one. }
function __JavaMessage: AnsiString; external 'pasj.rt.Exceptions' name 'getJavaMessage';
function __Catch(Thrown: Pointer): TObject;
procedure __EndCatch(Thrown: Pointer);
procedure __AbstractError;
procedure __CastError;
function __IsInstance(Obj: TObject; Cls: TClass): Boolean; external 'pasj.rt.Instances' name 'isInstance';
{ TObject(P), also where P is a number or the address of something else. }
function __AddressToObject(P: Pointer): TObject;
{ The pointer that __AddressToObject was given. }
function __ObjectAddress(Obj: TObject): Pointer; external 'pasj.rt.Instances' name 'toPointer';
function __GuidText(const Guid: TGuid): AnsiString;
function __Query(const Source: IUnknown; const IID: TGuid): IUnknown;
function __AskObject(Source: TObject; const IID: TGuid; out Obj): Boolean;
function __QueryObject(Source: TObject; const IID: TGuid): IUnknown;
function __Supports(const Source: IUnknown; const IID: TGuid): Boolean;
function __ObjectSupports(Source: TObject; const Identifier: AnsiString): Boolean;
function __Implementer(Source: TObject; const Identifier: AnsiString): Pointer;
procedure __Fail;
function __ObjectOfSameType(Instance: Pointer; TableOffset: Longint): Pointer; external 'pasj.rt.ObjectTypes' name 'getInstance';
function __TypeOf(Instance: Pointer): Pointer; external 'pasj.rt.Instances' name 'getJavaClass';
function __MethodParts(Method: Pointer): TMethod;
function __MethodOf(const Parts: TMethod): Pointer;
function __JoinMethod(Code, Data: Pointer): Pointer; external 'pasj.rt.Proc' name 'ofCodeAndData';
function __HasMethodCode(Method: Pointer): Boolean; external 'pasj.rt.Proc' name 'hasCode';
function __MethodCode(Method: Pointer): Pointer; external 'pasj.rt.Proc' name 'getCode';
function __MethodData(Method: Pointer): Pointer; external 'pasj.rt.Proc' name 'getData';
procedure __AddRef(const I: IUnknown);
procedure __Release(const I: IUnknown);

function __VarRecInteger(Value: Longint): TVarRec;
function __VarRecInt64(Value: Int64): TVarRec;
function __VarRecQWord(Value: QWord): TVarRec;
function __VarRecBoolean(Value: Boolean): TVarRec;
function __VarRecChar(Value: Char): TVarRec;
function __VarRecWideChar(Value: WideChar): TVarRec;
function __VarRecExtended(Value: Extended): TVarRec;
function __VarRecCurrency(Value: Currency): TVarRec;
function __VarRecShort(const Value: ShortString): TVarRec;
function __VarRecAnsi(const Value: AnsiString): TVarRec;
function __VarRecUnicode(const Value: UnicodeString): TVarRec;
function __VarRecPChar(Value: PChar): TVarRec;
function __VarRecPWideChar(Value: PWideChar): TVarRec;
function __VarRecPointer(Value: Pointer): TVarRec;
function __VarRecObject(Value: TObject): TVarRec;
function __VarRecClass(Value: TClass): TVarRec;
function __VarRecInterface(const Value: IUnknown): TVarRec;
