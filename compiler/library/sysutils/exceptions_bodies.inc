constructor Exception.Create(const Msg: string);
begin
  FMessage := Msg;
end;

constructor Exception.CreateFmt(const Msg: string; const Args: array of const);
begin
  FMessage := Format(Msg, Args);
end;

constructor Exception.CreateRes(Msg: PString);
begin
  FMessage := Msg^;
end;

constructor Exception.CreateResFmt(Msg: PString; const Args: array of const);
begin
  FMessage := Format(Msg^, Args);
end;

constructor Exception.CreateHelp(const Msg: string; AHelpContext: Longint);
begin
  FMessage := Msg;
  FHelpContext := AHelpContext;
end;

constructor Exception.CreateFmtHelp(const Msg: string; const Args: array of const; AHelpContext: Longint);
begin
  FMessage := Format(Msg, Args);
  FHelpContext := AHelpContext;
end;

constructor Exception.CreateResHelp(Msg: PString; AHelpContext: Longint);
begin
  FMessage := Msg^;
  FHelpContext := AHelpContext;
end;

constructor Exception.CreateResFmtHelp(Msg: PString; const Args: array of const; AHelpContext: Longint);
begin
  FMessage := Format(Msg^, Args);
  FHelpContext := AHelpContext;
end;

function Exception.ToString: string;
begin
  Result := ClassName + ': ' + FMessage;
end;

procedure Abort;
begin
  raise EAbort.Create('Operation aborted');
end;

procedure OutOfMemoryError;
begin
  raise EOutOfMemory.Create('Out of memory');
end;

procedure FreeAndNil(var Obj);
var
  Instance: TObject;
begin
  Instance := TObject(Obj);
  TObject(Obj) := nil;
  Instance.Free;
end;

procedure ConversionFailed(const Message: string);
begin
  raise EConvertError.Create(Message);
end;

function InOutMessage(Code: Longint): string;
begin
  case Code of
    2: Result := 'File not found';
    3: Result := 'Invalid filename';
    4: Result := 'Too many open files';
    5: Result := 'Access denied';
    6: Result := 'Invalid file handle';
    15: Result := 'Invalid drive specified';
    100: Result := 'Read past end of file';
    101: Result := 'Disk Full';
    102: Result := 'File not assigned';
    103: Result := 'File not open';
    104: Result := 'File not open for input';
    105: Result := 'File not open for output';
    106: Result := 'Invalid input';
  else
    Result := 'Unknown Run-Time error : ' + StringOfChar('0', 3 - Length(IntToStr(Code))) + IntToStr(Code);
  end;
end;

function ExceptionForError(Code: Longint): TObject;
begin
  case Code of
    1, 203: Result := EOutOfMemory.Create('Out of memory');
    200: Result := EDivByZero.Create('Division by zero');
    201: Result := ERangeError.Create('Range check error');
    202: Result := EStackOverflow.Create('Stack overflow');
    204: Result := EInvalidPointer.Create('Invalid pointer operation');
    205: Result := EOverflow.Create('Floating point overflow');
    206: Result := EUnderflow.Create('Floating point underflow');
    207: Result := EInvalidOp.Create('Invalid floating point operation');
    208: Result := EZeroDivide.Create('Floating point division by zero');
    210: Result := EObjectCheck.Create('Object reference is Nil');
    211: Result := EAbstractError.Create('Abstract method called');
    214: Result := EBusError.Create('Bus error or misaligned data access');
    215: Result := EIntOverflow.Create('Arithmetic overflow');
    216: Result := EAccessViolation.Create('Access violation');
    217: Result := EExternalException.Create(__JavaMessage);
    218: Result := EPrivilege.Create('Privileged instruction');
    219: Result := EInvalidCast.Create('Invalid type cast');
    227: Result := EAssertionFailed.Create('Assertion failed');
    228: Result := EIntfCastError.Create('Interface not supported');
    229: Result := ESafecallException.Create('Exception in safecall method');
    236: Result := EThreadError.Create('Thread error');
  else
    Result := EInOutError.Create(InOutMessage(Code));
    EInOutError(Result).ErrorCode := Code;
  end;
end;

procedure DescribeException(Obj: TObject; Address: CodePointer; FrameCount: Longint; Frames: PPointer);
begin
  if Obj is Exception then
    DescribeUnhandled(Exception(Obj).Message);
end;

procedure RaiseAssertionFailed(const Message, FileName: ShortString; Line: Longint; Address: Pointer);
var
  Reason: string;
begin
  Reason := Message;
  if Reason = '' then
    Reason := 'Assertion failed';
  raise EAssertionFailed.Create(Reason + ' (' + FileName + ', line ' + IntToStr(Line) + ')');
end;
