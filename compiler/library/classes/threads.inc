{ Threads, and the calls that they pass to the main thread. }

type
  EThread = class(Exception);
  EThreadExternalException = class(EThread);
  TThreadMethod = procedure of object;
  TThreadPriority = (tpIdle, tpLowest, tpLower, tpNormal, tpHigher, tpHighest, tpTimeCritical);

  { A descendant overrides Execute. }
  TThread = class
  private
    FSuspended, FTerminated, FFinished, FFreeOnTerminate, FExternalThread, FStartsAfterConstruction: Boolean;
    FReturnValue: Integer;
    FThreadID: TThreadID;
    FResumeEvent: PRTLEvent;
    FPriority: TThreadPriority;
    FFatalException: TObject;
    FOnTerminate: TNotifyEvent;
    procedure SetSuspended(Value: Boolean);
    procedure CallOnTerminate;
    procedure AwaitResume;
    class function GetCurrentThread: TThread; static;
  protected
    procedure Execute; virtual; abstract;
    procedure DoTerminate; virtual;
    { Is called by Terminate. }
    procedure TerminatedSet; virtual;
    { Makes the main thread call Method, in CheckSynchronize or WaitFor, and waits for that. }
    procedure Synchronize(Method: TThreadMethod); overload;
    { As Synchronize, without waiting. }
    procedure Queue(Method: TThreadMethod); overload;
    { As Queue, but the main thread too leaves the call to CheckSynchronize. }
    procedure ForceQueue(Method: TThreadMethod); overload;
    property ReturnValue: Integer read FReturnValue write FReturnValue;
    { Whether Terminate has been called. }
    property Terminated: Boolean read FTerminated;
  public
    { Unless CreateSuspended, Execute starts when the outermost constructor ends. }
    constructor Create(CreateSuspended: Boolean; const StackSize: SizeUInt = DefaultStackSize);
    destructor Destroy; override;
    procedure AfterConstruction; override;
    procedure Start;
    procedure Resume;
    { Waits for Resume. As in Free Pascal on Unix, only the thread itself may call it. }
    procedure Suspend;
    procedure Terminate;
    { Waits for the thread to end, and returns its ReturnValue. }
    function WaitFor: Integer;
    { A suspended thread that calls Proc, and frees itself. }
    class function CreateAnonymousThread(Proc: TProcedure): TThread; static;
    class procedure Synchronize(Thread: TThread; Method: TThreadMethod); overload;
    class procedure Queue(Thread: TThread; Method: TThreadMethod); overload;
    class procedure ForceQueue(Thread: TThread; Method: TThreadMethod); overload;
    { Cancels the queued calls of Thread, or those of Method. }
    class procedure RemoveQueuedEvents(Thread: TThread; Method: TThreadMethod); overload;
    class procedure RemoveQueuedEvents(Thread: TThread); overload;
    class procedure RemoveQueuedEvents(Method: TThreadMethod); overload;
    { Terminated of the running thread. }
    class function CheckTerminated: Boolean; static;
    { Sets ReturnValue of the running thread. }
    class procedure SetReturnValue(Value: Integer); static;
    class procedure Sleep(Milliseconds: Cardinal); static;
    class procedure SpinWait(Iterations: LongWord); static;
    class procedure Yield; static;
    class function GetTickCount: LongWord; static;
    class function GetTickCount64: QWord; static;
    class function ProcessorCount: LongWord; static;
    class function IsSingleProcessor: Boolean; static;
    { The object of the running thread. One is created if no TThread started that thread. }
    class property CurrentThread: TThread read GetCurrentThread;
    { Whether the object stands for a thread that it did not start. }
    property ExternalThread: Boolean read FExternalThread;
    { What Execute raised, if anything. }
    property FatalException: TObject read FFatalException;
    property Finished: Boolean read FFinished;
    property FreeOnTerminate: Boolean read FFreeOnTerminate write FFreeOnTerminate;
    property Handle: TThreadID read FThreadID;
    { Is called on the main thread after Execute. }
    property OnTerminate: TNotifyEvent read FOnTerminate write FOnTerminate;
    { Has no effect on scheduling. }
    property Priority: TThreadPriority read FPriority write FPriority;
    property Suspended: Boolean read FSuspended write SetSuspended;
    property ThreadID: TThreadID read FThreadID;
  end;

  { A list that is protected by a lock. }
  TThreadList = class
  private
    FList: TList;
    FLock: TRTLCriticalSection;
    FDuplicates: TDuplicates;
  public
    constructor Create;
    destructor Destroy; override;
    { Locks the list until UnlockList, and returns it. }
    function LockList: TList;
    procedure UnlockList;
    procedure Add(Item: Pointer);
    procedure Remove(Item: Pointer);
    procedure Clear;
    property Duplicates: TDuplicates read FDuplicates write FDuplicates;
  end;

var
  MainThreadID: TThreadID; external 'pasj.rt.Threads' name 'mainId';
  { If set, is called on a thread that has passed a call to the main thread. }
  WakeMainThread: TNotifyEvent;

{ Calls the methods that threads have posted, waiting this long for one. Returns True if there were any. }
function CheckSynchronize(Milliseconds: Longint = 0): Boolean;
