function CreateInstance(Cls: TClass): TObject; external 'pasj.rt.Instances' name 'create';
function ParentOfClass(Cls: TClass): TClass; external 'pasj.rt.Instances' name 'getParent';
function NameOfClass(Cls: TClass): AnsiString; external 'pasj.rt.Instances' name 'getClassName';
function UnitOfClass(Cls: TClass): AnsiString; external 'pasj.rt.Instances' name 'getUnitName';
function SizeOfInstance(Cls: TClass): Int64; external 'pasj.rt.Instances' name 'getInstanceSize';
function IsDescendant(Cls, Ancestor: TClass): Boolean; external 'pasj.rt.Instances' name 'isInstance';
function HasInterface(Obj: TObject; const Identifier: AnsiString): Boolean; external 'pasj.rt.Instances' name 'hasInterface';
function IdentityOf(Obj: TObject): Int64; external 'pasj.rt.Instances' name 'getIdentityHash';
function PointerToObject(P: Pointer; ProxyClass: TClass): TObject; external 'pasj.rt.Instances' name 'ofPointer';

function NewThrowable(E: TObject; const Location: AnsiString): Pointer; external 'pasj.rt.Exceptions' name 'raise';
function ErrorOfThrowable(Thrown: Pointer): Longint; external 'pasj.rt.Exceptions' name 'getErrorCode';
function ObjectOfThrowable(Thrown: Pointer): TObject; external 'pasj.rt.Exceptions' name 'getObject';
procedure BeginHandling(Thrown: Pointer; E: TObject); external 'pasj.rt.Exceptions' name 'beginHandling';
function EndHandling(Thrown: Pointer): TObject; external 'pasj.rt.Exceptions' name 'endHandling';
function WrapError(E: TObject; Thrown: Pointer): Pointer; external 'pasj.rt.Exceptions' name 'wrapError';

var
  ErrorsAreExceptions: Boolean; external 'pasj.rt.Program' name 'errorsAreExceptions';
  ErrorConverter: __TErrorConverter;
  UsesThreads: Boolean; external 'pasj.rt.Threading' name 'IS_ENABLED';

threadvar
  ConstructorFailed: Boolean;

constructor TObject.Create;
begin
end;

destructor TObject.Destroy;
begin
end;

procedure TObject.Free;
begin
  if Self <> nil then
    Self.Destroy;
end;

class function TObject.NewInstance: TObject;
begin
  Result := CreateInstance(Self);
  Result.__InitializeFields;
end;

procedure TObject.FreeInstance;
begin
  CleanupInstance;
  __Dispose(Pointer(Self));
end;

procedure TObject.AfterConstruction;
begin
end;

procedure TObject.BeforeDestruction;
begin
end;

procedure TObject.CleanupInstance;
begin
  __FinalizeFields;
end;

procedure TObject.__InitializeFields;
begin
end;

procedure TObject.__FinalizeFields;
begin
end;

function TObject.__Implementer(const Identifier: AnsiString): Pointer;
begin
  Result := Pointer(Self);
end;

procedure TObject.Dispatch(var Message);
begin
  __Dispatch(Message);
end;

procedure TObject.DispatchStr(var Message);
begin
  __DispatchStr(Message);
end;

procedure TObject.__Dispatch(var Message);
begin
  DefaultHandler(Message);
end;

procedure TObject.__DispatchStr(var Message);
begin
  DefaultHandlerStr(Message);
end;

procedure TObject.DefaultHandler(var Message);
begin
end;

procedure TObject.DefaultHandlerStr(var Message);
begin
end;

function TObject.SafeCallException(ExceptObject: TObject; ExceptAddr: CodePointer): HResult;
begin
  Result := E_UNEXPECTED;
end;

class function TObject.ClassType: TClass;
begin
  Result := Self;
end;

class function TObject.ClassName: ShortString;
begin
  Result := NameOfClass(Self);
end;

class function TObject.ClassNameIs(const Name: ShortString): Boolean;
begin
  Result := UpCase(ClassName) = UpCase(Name);
end;

class function TObject.ClassParent: TClass;
begin
  Result := ParentOfClass(Self);
end;

class function TObject.InheritsFrom(Ancestor: TClass): Boolean;
begin
  Result := IsDescendant(Self, Ancestor);
end;

class function TObject.InstanceSize: SizeInt;
begin
  Result := SizeOfInstance(Self);
end;

class function TObject.UnitName: AnsiString;
begin
  Result := UnitOfClass(Self);
end;

class function TObject.QualifiedClassName: AnsiString;
begin
  Result := UnitOfClass(Self) + '.' + NameOfClass(Self);
end;

function __Implementer(Source: TObject; const Identifier: AnsiString): Pointer;
begin
  if __ObjectSupports(Source, Identifier) then
    Result := Source.__Implementer(Identifier)
  else
    Result := nil;
end;

function FindInterface(Instance: TObject; const Identifier: AnsiString; out Obj): Boolean;
begin
  PPointer(@Obj)^ := __Implementer(Instance, Identifier);
  Result := PPointer(@Obj)^ <> nil;
end;

function TObject.GetInterface(const IID: TGuid; out Obj): Boolean;
begin
  Result := GetInterfaceWeak(IID, Obj);
  __AddRef(IUnknown(PPointer(@Obj)^));
end;

function TObject.GetInterface(const Identifier: ShortString; out Obj): Boolean;
begin
  Result := GetInterfaceByStr(Identifier, Obj);
end;

function TObject.GetInterfaceByStr(const Identifier: ShortString; out Obj): Boolean;
begin
  if (Identifier = '') or (Identifier[1] <> '{') then
    Exit(FindInterface(Self, Identifier, Obj));
  Result := FindInterface(Self, UpCase(Identifier), Obj);
  if Result and not HasInterface(Self, '~' + UpCase(Identifier)) then
    __AddRef(IUnknown(PPointer(@Obj)^));
end;

function TObject.GetInterfaceWeak(const IID: TGuid; out Obj): Boolean;
begin
  Result := FindInterface(Self, __GuidText(IID), Obj);
end;

function TObject.Equals(Obj: TObject): Boolean;
begin
  Result := Obj = Self;
end;

function TObject.GetHashCode: PtrInt;
begin
  Result := IdentityOf(Self);
end;

function TObject.ToString: AnsiString;
begin
  Result := NameOfClass(ClassType);
end;

function TInterfacedObject.QueryInterface(constref IID: TGuid; out Obj): Longint; cdecl;
begin
  if GetInterface(IID, Obj) then
    Result := S_OK
  else
    Result := E_NOINTERFACE;
end;

function TInterfacedObject._AddRef: Longint; cdecl;
begin
  if UsesThreads then
    Exit(InterlockedIncrement(FRefCount));
  Inc(FRefCount);
  Result := FRefCount;
end;

function TInterfacedObject._Release: Longint; cdecl;
begin
  if UsesThreads then
    Result := InterlockedDecrement(FRefCount)
  else
  begin
    Dec(FRefCount);
    Result := FRefCount;
  end;
  { A destructor may acquire and release a reference to its own object. }
  if (Result = 0) and (FDestroyCount = 0) then
  begin
    FDestroyCount := 1;
    Self.Destroy;
  end;
end;

destructor TInterfacedObject.Destroy;
begin
  FRefCount := 0;
  FDestroyCount := 0;
  inherited Destroy;
end;

procedure TInterfacedObject.AfterConstruction;
begin
  if UsesThreads then
    InterlockedDecrement(FRefCount)
  else
    Dec(FRefCount);
end;

procedure TInterfacedObject.BeforeDestruction;
begin
  if FRefCount <> 0 then
    __RunError(204);
end;

class function TInterfacedObject.NewInstance: TObject;
begin
  Result := inherited NewInstance;
  { Keeps the object alive if its constructor passes a reference to it. }
  TInterfacedObject(Result).FRefCount := 1;
end;

constructor TAggregatedObject.Create(const AController: IUnknown);
begin
  FController := Pointer(AController);
end;

function TAggregatedObject.GetController: IUnknown;
begin
  Result := IUnknown(FController);
end;

function TAggregatedObject.QueryInterface(constref IID: TGuid; out Obj): Longint; cdecl;
begin
  Result := IUnknown(FController).QueryInterface(IID, Obj);
end;

function TAggregatedObject._AddRef: Longint; cdecl;
begin
  Result := IUnknown(FController)._AddRef;
end;

function TAggregatedObject._Release: Longint; cdecl;
begin
  Result := IUnknown(FController)._Release;
end;

function TContainedObject.QueryInterface(constref IID: TGuid; out Obj): Longint; cdecl;
begin
  if GetInterface(IID, Obj) then
    Result := S_OK
  else
    Result := E_NOINTERFACE;
end;

function ExceptionOf(Thrown: Pointer): TObject;
var
  Code: Longint;
begin
  Code := ErrorOfThrowable(Thrown);
  if Code < 0 then
    Result := ObjectOfThrowable(Thrown)
  else if Assigned(ErrorConverter) then
    Result := ErrorConverter(Code)
  else if ErrorsAreExceptions then
    Result := TObject.Create
  else
    Result := nil;
end;

procedure CallExceptProc;
var
  Handler: TExceptProc;
begin
  Handler := ExceptProc;
  ExceptProc := nil;
  if Assigned(Handler) then
    Handler(__Catch(UnhandledThrowable), ErrorAddr, 0, nil);
end;

function __TranslateError(Thrown: Pointer): Pointer;
var
  Code: Longint;
begin
  Result := Thrown;
  Code := GetErrorProcCode(Thrown);
  if (Code >= 0) and HasUserErrorProc then
    try
      if Assigned(ErrorProc) then
        ErrorProc(Code, get_frame, nil);
      Result := WrapError(nil, Thrown);
    except
      Result := WrapError(TObject(AcquireExceptionObject), Thrown);
    end
  else if (Code >= 0) and ErrorsAreExceptions then
    Result := WrapError(ExceptionOf(Thrown), Thrown);
end;

procedure RaiseConvertedError(Code: Longint; Address: CodePointer; Frame: Pointer);
begin
  raise ErrorConverter(Code);
end;

procedure __ConvertErrors(Converter: __TErrorConverter);
begin
  DefaultErrorProc := @RaiseConvertedError;
  ErrorProc := DefaultErrorProc;
  ErrorConverter := Converter;
  ErrorsAreExceptions := True;
  ReportUnhandledException := @CallExceptProc;
end;

function __Raise(E: TObject; const Location: AnsiString): Pointer;
begin
  ReportUnhandledException := @CallExceptProc;
  Result := NewThrowable(E, Location);
end;

function __Catch(Thrown: Pointer): TObject;
begin
  Result := ExceptionOf(Thrown);
  BeginHandling(Thrown, Result);
end;

procedure __EndCatch(Thrown: Pointer);
begin
  EndHandling(Thrown).Free;
end;

procedure __AbstractError;
begin
  __RunError(211);
end;

procedure __CastError;
begin
  __RunError(219);
end;

function __AddressToObject(P: Pointer): TObject;
begin
  Result := PointerToObject(P, TObject);
end;

function __GuidText(const Guid: TGuid): AnsiString;
var
  I: Longint;
begin
  Result := '{' + HexStr(Int64(Guid.D1), 8) + '-' + HexStr(Longint(Guid.D2), 4) + '-' +
    HexStr(Longint(Guid.D3), 4);
  for I := 0 to 7 do
  begin
    if (I = 0) or (I = 2) then
      Result := Result + '-';
    Result := Result + HexStr(Longint(Guid.D4[I]), 2);
  end;
  Result := Result + '}';
end;

function __Query(const Source: IUnknown; const IID: TGuid): IUnknown;
begin
  if (Source <> nil) and (Source.QueryInterface(IID, Result) <> S_OK) then
    __CastError;
end;

function __AskObject(Source: TObject; const IID: TGuid; out Obj): Boolean;
var
  Root: Pointer;
begin
  Root := __Implementer(Source, '{00000000-0000-0000-C000-000000000046}');
  Result := ((Root <> nil) and (IUnknown(Root).QueryInterface(IID, Obj) = S_OK)) or
    ((Source <> nil) and Source.GetInterface(IID, Obj));
end;

function __QueryObject(Source: TObject; const IID: TGuid): IUnknown;
begin
  if (Source <> nil) and not __AskObject(Source, IID, Result) then
    __CastError;
end;

function __Supports(const Source: IUnknown; const IID: TGuid): Boolean;
var
  Reference: IUnknown;
begin
  Result := (Source <> nil) and (Source.QueryInterface(IID, Reference) = S_OK);
end;

function __ObjectSupports(Source: TObject; const Identifier: AnsiString): Boolean;
begin
  Result := (Source <> nil) and HasInterface(Source, Identifier);
end;

function __Constructed: Boolean;
begin
  Result := not ConstructorFailed;
  if ConstructorFailed then
    ConstructorFailed := False;
end;

procedure __Fail;
begin
  ConstructorFailed := True;
end;

function __MethodParts(Method: Pointer): TMethod;
begin
  Result.Code := __MethodCode(Method);
  Result.Data := __MethodData(Method);
end;

function __MethodOf(const Parts: TMethod): Pointer;
begin
  Result := __JoinMethod(Parts.Code, Parts.Data);
end;

procedure __AddRef(const I: IUnknown);
begin
  if I <> nil then
    I._AddRef;
end;

procedure __Release(const I: IUnknown);
begin
  if I <> nil then
    I._Release;
end;

function __VarRecInteger(Value: Longint): TVarRec;
begin
  Result.VType := vtInteger;
  Result.VInteger := Value;
end;

function __VarRecInt64(Value: Int64): TVarRec;
begin
  Result.VType := vtInt64;
  New(Result.VInt64);
  Result.VInt64^ := Value;
end;

function __VarRecQWord(Value: QWord): TVarRec;
begin
  Result.VType := vtQWord;
  New(Result.VQWord);
  Result.VQWord^ := Value;
end;

function __VarRecBoolean(Value: Boolean): TVarRec;
begin
  Result.VType := vtBoolean;
  Result.VBoolean := Value;
end;

function __VarRecChar(Value: Char): TVarRec;
begin
  Result.VType := vtChar;
  Result.VChar := Value;
end;

function __VarRecWideChar(Value: WideChar): TVarRec;
begin
  Result.VType := vtWideChar;
  Result.VWideChar := Value;
end;

function __VarRecExtended(Value: Extended): TVarRec;
begin
  Result.VType := vtExtended;
  New(Result.VExtended);
  Result.VExtended^ := Value;
end;

function __VarRecCurrency(Value: Currency): TVarRec;
begin
  Result.VType := vtCurrency;
  New(Result.VCurrency);
  Result.VCurrency^ := Value;
end;

function __VarRecShort(const Value: ShortString): TVarRec;
begin
  Result.VType := vtString;
  New(Result.VString);
  Result.VString^ := Value;
end;

function __VarRecAnsi(const Value: AnsiString): TVarRec;
begin
  Result.VType := vtAnsiString;
  Result.VAnsiString := Pointer(Value);
end;

function __VarRecUnicode(const Value: UnicodeString): TVarRec;
begin
  Result.VType := vtUnicodeString;
  Result.VUnicodeString := Pointer(Value);
end;

function __VarRecPChar(Value: PChar): TVarRec;
begin
  Result.VType := vtPChar;
  Result.VPChar := Value;
end;

function __VarRecPWideChar(Value: PWideChar): TVarRec;
begin
  Result.VType := vtPWideChar;
  Result.VPWideChar := Value;
end;

function __VarRecPointer(Value: Pointer): TVarRec;
begin
  Result.VType := vtPointer;
  Result.VPointer := Value;
end;

function __VarRecObject(Value: TObject): TVarRec;
begin
  Result.VType := vtObject;
  Result.VObject := Value;
end;

function __VarRecClass(Value: TClass): TVarRec;
begin
  Result.VType := vtClass;
  Result.VClass := Value;
end;

function __VarRecInterface(const Value: IUnknown): TVarRec;
begin
  Result.VType := vtInterface;
  Result.VInterface := Pointer(Value);
end;
