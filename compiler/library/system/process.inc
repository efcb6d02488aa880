{ The command line, and the end of the program. }

type
  TAssertErrorProc = procedure(const Message, FileName: ShortString; Line: Longint; Address: Pointer);
  TErrorProc = procedure(Code: Longint; Address: CodePointer; Frame: Pointer);

var
  { What the program returns to its caller. }
  ExitCode: Longint; external 'pasj.rt.Program' name 'exitCode';
  { Not nil after a run-time error. An exit procedure that clears it suppresses the report. }
  ErrorAddr: Pointer; external 'pasj.rt.Program' name 'errorAddr';
  { A procedure to run when the program ends. It may name the next one here. }
  ExitProc: CodePointer;
  { If set, handles a failed Assert in place of run-time error 227. }
  AssertErrorProc: TAssertErrorProc;
  { If set, is called with the code of each run-time error. It may raise an exception for it. }
  ErrorProc: TErrorProc;

const
  IsConsole = True;
  IsLibrary = False;

{ Ends the program with this exit code, after the exit procedures and finalization sections. }
procedure Halt(Code: Longint = 0); external 'pasj.rt.Program' name 'halt';
{ Ends the program with a run-time error. }
procedure RunError(Code: Word = 0); external 'pasj.rt.Errors' name 'stop';
{ Registers Handler to run when the program ends, before those added earlier. }
procedure AddExitProc(Handler: TProcedure);
{ The number of command-line arguments. }
function ParamCount: Longint; external 'pasj.rt.Host' name 'getArgumentCount';
{ A command-line argument, counted from 1; the program's own path for 0. }
function ParamStr(Index: Longint): ShortString;
{ The operating system's number for this process. }
function GetProcessID: SizeUInt; external 'pasj.rt.Host' name 'getProcessId';

{ The current stack frame, for `raise ... at`. The JVM has no such address, so it is only not nil. }
function get_frame: Pointer; external 'pasj.rt.Errors' name 'getErrorAddress';
{ The return address of Frame, for `raise ... at`. Always nil: a report lists the calls by itself. }
function get_caller_addr(Frame: Pointer; Address: CodePointer = nil): CodePointer;
{ The frame of Frame's caller. Always nil, which ends a walk over the stack. }
function get_caller_frame(Frame: Pointer; Address: CodePointer = nil): Pointer;

procedure __RunExitProcs;
{ Returns Thrown, or for a run-time error what ErrorProc makes of it. }
function __TranslateError(Thrown: Pointer): Pointer;
{ Between these two calls, a `finally` part sees Thrown as the current exception. }
procedure __BeginUnwinding(Thrown: Pointer); external 'pasj.rt.Exceptions' name 'beginUnwinding';
procedure __EndUnwinding(Thrown: Pointer); external 'pasj.rt.Exceptions' name 'endUnwinding';
