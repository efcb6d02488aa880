{ Threads, locks and events. }

type
  TThreadID = PtrUInt;
  TThreadFunc = function(Parameter: Pointer): PtrInt;

  { A reentrant lock. It has the size that it has in native code. }
  TRTLCriticalSection = record
    __Lock: Pointer;
    __Unused1, __Unused2, __Unused3, __Unused4: QWord;
  end;
  PRTLCriticalSection = ^TRTLCriticalSection;

  { A signal that one waiting thread consumes. }
  PRTLEvent = type Pointer;
  { A signal that BasicEventCreate returns. }
  PEventState = Pointer;

const
  DefaultStackSize = 4 * 1024 * 1024;

var
  { Whether a thread has been started. }
  IsMultiThread: Boolean;

{ Calls Func with Parameter on a new thread, and returns its ID. All threads have the same stack size. }
function BeginThread(Func: TThreadFunc; Parameter: Pointer = nil): TThreadID;
function BeginThread(Func: TThreadFunc; Parameter: Pointer; var Id: TThreadID): TThreadID;
function BeginThread(Func: TThreadFunc; Parameter: Pointer; var Id: TThreadID; const StackSize: SizeUInt): TThreadID;
function BeginThread(Attributes: Pointer; StackSize: SizeUInt; Func: TThreadFunc; Parameter: Pointer; Flags: DWord;
  var Id: TThreadID): TThreadID;
{ Ends the running thread at once, without running its `finally` parts. }
procedure EndThread(ExitCode: DWord = 0); external 'pasj.rt.Threads' name 'exit';
{ Waits for a thread to end, and returns its exit code. As on Unix, the timeout is ignored. }
function WaitForThreadTerminate(Id: TThreadID; TimeoutMilliseconds: Longint): DWord;
{ Has no effect, as on Unix, and returns 0. }
function CloseThread(Id: TThreadID): DWord;
{ Has no effect, as on Unix, and returns False. }
function ThreadSetPriority(Id: TThreadID; Priority: Longint): Boolean;
{ Returns 0, as on Unix. }
function ThreadGetPriority(Id: TThreadID): Longint;
{ The ID of the running thread. }
function GetCurrentThreadId: TThreadID; external 'pasj.rt.Threads' name 'getCurrentId';
{ The ID of the running thread. }
function ThreadID: TThreadID; external 'pasj.rt.Threads' name 'getCurrentId';
{ Offers the processor to other threads. }
procedure ThreadSwitch; external 'java.lang.Thread' name 'yield';

{ Completes the earlier reads before later ones. }
procedure ReadBarrier; external 'java.lang.invoke.VarHandle' name 'acquireFence';
{ Completes the earlier reads before those that depend on them. }
procedure ReadDependencyBarrier; external 'java.lang.invoke.VarHandle' name 'acquireFence';
{ Completes the earlier writes before later ones. }
procedure WriteBarrier; external 'java.lang.invoke.VarHandle' name 'releaseFence';
{ Completes the earlier reads and writes before later ones. }
procedure ReadWriteBarrier; external 'java.lang.invoke.VarHandle' name 'fullFence';

{ Initializes the lock, unlocked. }
procedure InitCriticalSection(var Section: TRTLCriticalSection);
{ Ends the use of the lock. }
procedure DoneCriticalSection(var Section: TRTLCriticalSection);
{ Acquires the lock without waiting. Returns 1 on success. }
function TryEnterCriticalSection(var Section: TRTLCriticalSection): Longint;
{ Waits for the lock and acquires it. }
procedure EnterCriticalSection(var Section: TRTLCriticalSection);
{ Undoes one EnterCriticalSection. }
procedure LeaveCriticalSection(var Section: TRTLCriticalSection);

{ A new event that is not set. }
function RTLEventCreate: PRTLEvent;
{ Frees the event. }
procedure RTLEventDestroy(Event: PRTLEvent);
{ Wakes one thread that waits for the event, now or later. }
procedure RTLEventSetEvent(Event: PRTLEvent);
{ Clears the event. }
procedure RTLEventResetEvent(Event: PRTLEvent);
{ Waits for the event, and clears it. }
procedure RTLEventWaitFor(Event: PRTLEvent);
procedure RTLEventWaitFor(Event: PRTLEvent; Milliseconds: Longint);

{ A new event. Unless ManualReset, the one thread that it wakes clears it. }
function BasicEventCreate(Attributes: Pointer; ManualReset, InitialState: Boolean; const Name: AnsiString): PEventState;
{ Frees the event. }
procedure BasicEventDestroy(Event: PEventState);
{ Sets the event. }
procedure BasicEventSetEvent(Event: PEventState);
{ Clears the event. }
procedure BasicEventResetEvent(Event: PEventState);
{ Waits for the event; High(Cardinal) means no timeout. Returns 0 if it was set, and 1 after the timeout. }
function BasicEventWaitFor(Milliseconds: Cardinal; Event: PEventState): Longint;
