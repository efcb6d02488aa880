type
  TThreadTask = class
    Func: TThreadFunc;
    Parameter: Pointer;
    { The entry point of the new thread, which the run-time support calls by name. }
    function __Run: PtrInt; virtual;
  end;

function CreateThread(Task: TObject; var Id: TThreadID): Pointer; external 'pasj.rt.Threads' name 'create';
procedure StartThread(Thread: Pointer); external 'pasj.rt.Threads' name 'start';
function JoinThread(Id: TThreadID): DWord; external 'pasj.rt.Threads' name 'join';
function CreateLock: Pointer; external 'pasj.rt.CriticalSections' name 'create';
procedure AcquireLock(Lock: Pointer); external 'pasj.rt.CriticalSections' name 'enter';
function TryAcquireLock(Lock: Pointer): Boolean; external 'pasj.rt.CriticalSections' name 'tryEnter';
function ReleaseLock(Lock: Pointer): Boolean; external 'pasj.rt.CriticalSections' name 'leave';
function CreateEvent(ManualReset: Boolean): Pointer; external 'pasj.rt.Event' name 'create';
procedure SetEventState(Event: Pointer; IsSet: Boolean); external 'pasj.rt.Event' name 'setState';
function AwaitEvent(Event: Pointer; Milliseconds: Int64): Boolean; external 'pasj.rt.Event' name 'await';

function TThreadTask.__Run: PtrInt;
begin
  Result := Func(Parameter);
end;

function BeginThread(Func: TThreadFunc; Parameter: Pointer): TThreadID;
var
  Id: TThreadID;
begin
  Result := BeginThread(Func, Parameter, Id);
end;

function BeginThread(Func: TThreadFunc; Parameter: Pointer; var Id: TThreadID): TThreadID;
var
  Task: TThreadTask;
  Thread: Pointer;
begin
  Task := TThreadTask.Create;
  { Never executed: the call makes the method reachable. }
  if Task = nil then
    Task.__Run;
  Task.Func := Func;
  Task.Parameter := Parameter;
  IsMultiThread := True;
  { The new thread may read Id, or free the variable. }
  Thread := CreateThread(Task, Id);
  Result := Id;
  StartThread(Thread);
end;

function BeginThread(Func: TThreadFunc; Parameter: Pointer; var Id: TThreadID; const StackSize: SizeUInt): TThreadID;
begin
  Result := BeginThread(Func, Parameter, Id);
end;

function BeginThread(Attributes: Pointer; StackSize: SizeUInt; Func: TThreadFunc; Parameter: Pointer; Flags: DWord;
  var Id: TThreadID): TThreadID;
begin
  Result := BeginThread(Func, Parameter, Id);
end;

function WaitForThreadTerminate(Id: TThreadID; TimeoutMilliseconds: Longint): DWord;
begin
  Result := JoinThread(Id);
end;

function CloseThread(Id: TThreadID): DWord;
begin
  Result := 0;
end;

function ThreadSetPriority(Id: TThreadID; Priority: Longint): Boolean;
begin
  Result := False;
end;

function ThreadGetPriority(Id: TThreadID): Longint;
begin
  Result := 0;
end;

{ As in native code, a section that is all zeros is valid without InitCriticalSection. }
function GetLock(var Section: TRTLCriticalSection): Pointer;
begin
  if Section.__Lock = nil then
    InterlockedCompareExchange(Section.__Lock, CreateLock, nil);
  Result := Section.__Lock;
end;

procedure InitCriticalSection(var Section: TRTLCriticalSection);
begin
  Section.__Lock := CreateLock;
end;

procedure DoneCriticalSection(var Section: TRTLCriticalSection);
begin
  Section.__Lock := nil;
end;

function TryEnterCriticalSection(var Section: TRTLCriticalSection): Longint;
begin
  Result := Ord(TryAcquireLock(GetLock(Section)));
end;

procedure EnterCriticalSection(var Section: TRTLCriticalSection);
begin
  AcquireLock(GetLock(Section));
end;

procedure LeaveCriticalSection(var Section: TRTLCriticalSection);
const
  ThreadError = 236;
begin
  if not ReleaseLock(GetLock(Section)) and IsMultiThread then
    __RunError(ThreadError);
end;

function RTLEventCreate: PRTLEvent;
begin
  Result := CreateEvent(False);
end;

procedure RTLEventDestroy(Event: PRTLEvent);
begin
end;

procedure RTLEventSetEvent(Event: PRTLEvent);
begin
  SetEventState(Event, True);
end;

procedure RTLEventResetEvent(Event: PRTLEvent);
begin
  SetEventState(Event, False);
end;

procedure RTLEventWaitFor(Event: PRTLEvent);
begin
  AwaitEvent(Event, -1);
end;

procedure RTLEventWaitFor(Event: PRTLEvent; Milliseconds: Longint);
begin
  AwaitEvent(Event, Milliseconds * Ord(Milliseconds > 0));
end;

function BasicEventCreate(Attributes: Pointer; ManualReset, InitialState: Boolean; const Name: AnsiString): PEventState;
begin
  Result := CreateEvent(ManualReset);
  SetEventState(Result, InitialState);
end;

procedure BasicEventDestroy(Event: PEventState);
begin
end;

procedure BasicEventSetEvent(Event: PEventState);
begin
  SetEventState(Event, True);
end;

procedure BasicEventResetEvent(Event: PEventState);
begin
  SetEventState(Event, False);
end;

function BasicEventWaitFor(Milliseconds: Cardinal; Event: PEventState): Longint;
begin
  if Milliseconds = High(Cardinal) then
    Result := Ord(not AwaitEvent(Event, -1))
  else
    Result := Ord(not AwaitEvent(Event, Milliseconds));
end;
