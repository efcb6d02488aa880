{ The exception classes. Using this unit turns run-time errors into them. }

type
  { The ancestor of the library's exceptions. }
  Exception = class
  private
    FMessage: string;
    FHelpContext: Longint;
  public
    constructor Create(const Msg: string);
    { The message is Format(Msg, Args). }
    constructor CreateFmt(const Msg: string; const Args: array of const);
    constructor CreateRes(Msg: PString);
    constructor CreateResFmt(Msg: PString; const Args: array of const);
    constructor CreateHelp(const Msg: string; AHelpContext: Longint);
    constructor CreateFmtHelp(const Msg: string; const Args: array of const; AHelpContext: Longint);
    constructor CreateResHelp(Msg: PString; AHelpContext: Longint);
    constructor CreateResFmtHelp(Msg: PString; const Args: array of const; AHelpContext: Longint);
    function ToString: string; override;
    property HelpContext: Longint read FHelpContext write FHelpContext;
    property Message: string read FMessage write FMessage;
  end;
  ExceptClass = class of Exception;

  { An exception that the processor signals in native code. }
  EExternal = class(Exception);
  EExternalException = class(EExternal);
  EIntError = class(EExternal);
  { An integer division by zero. }
  EDivByZero = class(EIntError);
  { A value or index out of range. }
  ERangeError = class(EIntError);
  EIntOverflow = class(EIntError);
  EMathError = class(EExternal);
  EInvalidOp = class(EMathError);
  { A real division by zero. }
  EZeroDivide = class(EMathError);
  EOverflow = class(EMathError);
  EUnderflow = class(EMathError);
  { An access through nil, or outside a variable. }
  EAccessViolation = class(EExternal);
  EBusError = class(EAccessViolation);
  EPrivilege = class(EExternal);
  EStackOverflow = class(EExternal);
  EControlC = class(EExternal);

  { A failed file operation. ErrorCode is what IOResult would have been. }
  EInOutError = class(Exception)
  public
    ErrorCode: Integer;
  end;

  { A failed call of the operating system. }
  EOSError = class(Exception)
  public
    ErrorCode: Longint;
  end;

  EHeapMemoryError = class(Exception);
  EHeapException = EHeapMemoryError;
  EInvalidPointer = class(EHeapMemoryError);
  EOutOfMemory = class(EHeapMemoryError);
  { A failed `as`. }
  EInvalidCast = class(Exception);
  EIntfCastError = class(Exception);
  { Text that is not the number, date or format that it should be. }
  EConvertError = class(Exception);
  EFormatError = class(Exception);
  { What Abort raises. }
  EAbort = class(Exception);
  EAbstractError = class(Exception);
  EAssertionFailed = class(Exception);
  EObjectCheck = class(Exception);
  ESafecallException = class(Exception);
  EVariantError = class(Exception);
  EPropReadOnly = class(Exception);
  EPropWriteOnly = class(Exception);
  ENotImplemented = class(Exception);
  ENotSupportedException = class(Exception);
  ENoConstructException = class(Exception);
  EProgrammerNotFound = class(Exception);
  EInvalidOpException = class(Exception);
  EArgumentException = class(Exception);
  EArgumentOutOfRangeException = class(EArgumentException);
  EArgumentNilException = class(EArgumentException);
  EPathNotFoundException = class(Exception);
  EPathTooLongException = class(Exception);
  EDirectoryNotFoundException = class(Exception);
  EFileNotFoundException = class(Exception);

{ Raises EAbort. }
procedure Abort;
{ Raises EOutOfMemory. }
procedure OutOfMemoryError;
{ Sets a variable of a class type to nil, and frees the object that it held. }
procedure FreeAndNil(var Obj);
