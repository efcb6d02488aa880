type
  PAddedExitProc = ^TAddedExitProc;
  TAddedExitProc = record
    Handler: TProcedure;
    SavedExitProc: CodePointer;
    Earlier: PAddedExitProc;
  end;

var
  AddedExitProcs: PAddedExitProc;
  FailureIsNew: Boolean; external 'pasj.rt.Program' name 'isFailureUnreported';
  { Set once exceptions are in use, so that other programs need not carry TObject. }
  ReportUnhandledException: TProcedure;
  { The ErrorProc that SysUtils sets. It need not be called: a handler converts the error itself. }
  DefaultErrorProc: TErrorProc;

function UnhandledThrowable: Pointer; external 'pasj.rt.Exceptions' name 'getUnhandled';
function IsException(Thrown: Pointer): Boolean; external 'pasj.rt.Exceptions' name 'isException';
function GetErrorProcCode(Thrown: Pointer): Longint; external 'pasj.rt.Exceptions' name 'getErrorProcCode';
procedure UseErrorCodeAsExitCode; external 'pasj.rt.Program' name 'useErrorCodeAsExitCode';
function Argument(Index: Longint): AnsiString; external 'pasj.rt.Host' name 'getArgument';
procedure RaiseAssertionError(const Message: AnsiString); external 'pasj.rt.Errors' name 'assertionFailed';

procedure RunAddedExitProc;
var
  Added: PAddedExitProc;
begin
  Added := AddedExitProcs;
  AddedExitProcs := Added^.Earlier;
  ExitProc := Added^.SavedExitProc;
  Added^.Handler();
end;

procedure AddExitProc(Handler: TProcedure);
var
  Added: PAddedExitProc;
begin
  New(Added);
  Added^.Handler := Handler;
  Added^.SavedExitProc := ExitProc;
  Added^.Earlier := AddedExitProcs;
  AddedExitProcs := Added;
  ExitProc := CodePointer(@RunAddedExitProc);
end;

function HasUserErrorProc: Boolean;
begin
  Result := CodePointer(ErrorProc) <> CodePointer(DefaultErrorProc);
end;

procedure ReportFailure;
var
  Handler: TErrorProc;
  Code: Longint;
begin
  FailureIsNew := False;
  Code := GetErrorProcCode(UnhandledThrowable);
  if (Code >= 0) and HasUserErrorProc then
  begin
    UseErrorCodeAsExitCode;
    { An error in the handler comes here again. }
    Handler := ErrorProc;
    ErrorProc := nil;
    if Assigned(Handler) then
      Handler(Code, ErrorAddr, nil);
    ErrorProc := Handler;
  end
  else if Assigned(ReportUnhandledException) and IsException(UnhandledThrowable) then
    ReportUnhandledException();
end;

procedure __RunExitProcs;
var
  Handler: TProcedure;
begin
  if FailureIsNew then
    ReportFailure;
  while ExitProc <> nil do
  begin
    InOutRes := 0;
    Handler := TProcedure(ExitProc);
    ExitProc := nil;
    Handler();
  end;
end;

procedure __AssertFailed(const Message, FileName: ShortString; Line: Longint);
begin
  if Assigned(AssertErrorProc) then
    AssertErrorProc(Message, FileName, Line, nil)
  else if Message = '' then
    __RunError(227)
  else
    RaiseAssertionError(Message);
end;

function ParamStr(Index: Longint): ShortString;
begin
  Result := Argument(Index);
end;

function get_caller_addr(Frame: Pointer; Address: CodePointer): CodePointer;
begin
  Result := nil;
end;

function get_caller_frame(Frame: Pointer; Address: CodePointer): Pointer;
begin
  Result := nil;
end;
