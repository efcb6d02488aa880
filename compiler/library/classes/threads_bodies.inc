type
  TExternalThread = class(TThread)
    procedure Execute; override;
  end;

  TAnonymousThread = class(TThread)
    Proc: TProcedure;
    procedure Execute; override;
  end;

  { A method that waits for the main thread to call it. }
  TPostedCall = class
    Thread: TThread;
    Method: TThreadMethod;
    { Is set after the call; nil if nothing waits for that. }
    DoneEvent: PRTLEvent;
    Failure: TObject;
    Next: TPostedCall;
  end;

var
  { Guards the three variables below. }
  PostedCallsLock: TRTLCriticalSection;
  FirstPostedCall, LastPostedCall: TPostedCall;
  MainThreadEvent: PRTLEvent;

threadvar
  RunningThread: TThread;

function CountProcessors: Longint; external 'pasj.rt.Threads' name 'getProcessorCount';
procedure HintSpinWait; external 'java.lang.Thread' name 'onSpinWait';

function IsMainThread: Boolean;
begin
  Result := GetCurrentThreadId = MainThreadID;
end;

{ Returns the event that is set when a call is posted, and when a thread finishes. }
function GetMainThreadEvent: PRTLEvent;
begin
  EnterCriticalSection(PostedCallsLock);
  if MainThreadEvent = nil then
    MainThreadEvent := RTLEventCreate;
  Result := MainThreadEvent;
  LeaveCriticalSection(PostedCallsLock);
end;

procedure AppendPostedCall(Call: TPostedCall);
begin
  EnterCriticalSection(PostedCallsLock);
  Call.Next := nil;
  if FirstPostedCall = nil then
    FirstPostedCall := Call
  else
    LastPostedCall.Next := Call;
  LastPostedCall := Call;
  LeaveCriticalSection(PostedCallsLock);
end;

{ Returns nil if no call is posted. }
function PopPostedCall: TPostedCall;
begin
  EnterCriticalSection(PostedCallsLock);
  Result := FirstPostedCall;
  if Result <> nil then
    FirstPostedCall := Result.Next;
  LeaveCriticalSection(PostedCallsLock);
end;

function PostCall(Thread: TThread; Method: TThreadMethod; DoneEvent: PRTLEvent): TPostedCall;
begin
  Result := TPostedCall.Create;
  Result.Thread := Thread;
  Result.Method := Method;
  Result.DoneEvent := DoneEvent;
  AppendPostedCall(Result);
  RTLEventSetEvent(GetMainThreadEvent);
  if Assigned(WakeMainThread) then
    WakeMainThread(Thread);
end;

function RequireRunningThread: TThread;
begin
  Result := RunningThread;
  if Result = nil then
    raise EThreadExternalException.Create('Thread was created from extern');
end;

function RunThread(Parameter: Pointer): PtrInt;
var
  Thread: TThread;
  FreesThread: Boolean;
begin
  Thread := TThread(Parameter);
  RunningThread := Thread;
  Thread.AwaitResume;
  try
    if not Thread.FTerminated then
      Thread.Execute;
  except
    Thread.FFatalException := TObject(AcquireExceptionObject);
  end;
  FreesThread := Thread.FFreeOnTerminate;
  Thread.DoTerminate;
  WriteBarrier;
  Thread.FFinished := True;
  RTLEventSetEvent(GetMainThreadEvent);
  if FreesThread then
    Thread.Free;
  Result := 0;
end;

procedure TExternalThread.Execute;
begin
end;

procedure TAnonymousThread.Execute;
begin
  Proc();
end;

constructor TThread.Create(CreateSuspended: Boolean; const StackSize: SizeUInt);
begin
  FSuspended := CreateSuspended;
  FStartsAfterConstruction := not CreateSuspended;
  FPriority := tpNormal;
  FResumeEvent := RTLEventCreate;
  BeginThread(@RunThread, Self, FThreadID);
end;

destructor TThread.Destroy;
begin
  if (FThreadID <> 0) and (FThreadID <> GetCurrentThreadId) and not FExternalThread then
  begin
    FFreeOnTerminate := False;
    Terminate;
    FSuspended := False;
    RTLEventSetEvent(FResumeEvent);
    WaitFor;
  end;
  RemoveQueuedEvents(Self);
  FreeAndNil(FFatalException);
  inherited Destroy;
end;

procedure TThread.AfterConstruction;
begin
  if FStartsAfterConstruction then
    RTLEventSetEvent(FResumeEvent);
end;

procedure TThread.AwaitResume;
begin
  repeat
    RTLEventWaitFor(FResumeEvent);
  until not FSuspended;
end;

procedure TThread.CallOnTerminate;
begin
  FOnTerminate(Self);
end;

procedure TThread.DoTerminate;
begin
  if Assigned(FOnTerminate) then
    Synchronize(@CallOnTerminate);
end;

procedure TThread.TerminatedSet;
begin
end;

procedure TThread.Synchronize(Method: TThreadMethod);
begin
  Synchronize(Self, Method);
end;

procedure TThread.Queue(Method: TThreadMethod);
begin
  Queue(Self, Method);
end;

procedure TThread.ForceQueue(Method: TThreadMethod);
begin
  ForceQueue(Self, Method);
end;

procedure TThread.Start;
begin
  Resume;
end;

procedure TThread.Suspend;
begin
  if FSuspended then
    Exit;
  if GetCurrentThreadId <> FThreadID then
    raise EThread.Create('A thread can be suspended only by itself');
  FSuspended := True;
  AwaitResume;
end;

procedure TThread.SetSuspended(Value: Boolean);
begin
  if Value then
    Suspend
  else
    Resume;
end;

procedure TThread.Resume;
begin
  if not FSuspended then
    Exit;
  FSuspended := False;
  RTLEventSetEvent(FResumeEvent);
end;

procedure TThread.Terminate;
begin
  WriteBarrier;
  FTerminated := True;
  TerminatedSet;
end;

function TThread.WaitFor: Integer;
begin
  if IsMainThread then
    while not FFinished do
      CheckSynchronize(MaxLongint);
  WaitForThreadTerminate(FThreadID, 0);
  Result := FReturnValue;
end;

class function TThread.CreateAnonymousThread(Proc: TProcedure): TThread; static;
begin
  Result := TAnonymousThread.Create(True);
  TAnonymousThread(Result).Proc := Proc;
  Result.FreeOnTerminate := True;
end;

class function TThread.GetCurrentThread: TThread; static;
begin
  if RunningThread = nil then
  begin
    { The constructor would start a thread. }
    RunningThread := TThread(TExternalThread.NewInstance);
    RunningThread.FExternalThread := True;
    RunningThread.FThreadID := GetCurrentThreadId;
    RunningThread.FResumeEvent := RTLEventCreate;
  end;
  Result := RunningThread;
end;

class procedure TThread.Synchronize(Thread: TThread; Method: TThreadMethod);
var
  Call: TPostedCall;
begin
  if IsMainThread then
  begin
    Method();
    Exit;
  end;
  Call := PostCall(Thread, Method, RTLEventCreate);
  RTLEventWaitFor(Call.DoneEvent);
  if Call.Failure <> nil then
    raise Call.Failure;
end;

class procedure TThread.Queue(Thread: TThread; Method: TThreadMethod);
begin
  if IsMainThread then
    Method()
  else
    PostCall(Thread, Method, nil);
end;

class procedure TThread.ForceQueue(Thread: TThread; Method: TThreadMethod);
begin
  if IsMainThread and not IsMultiThread then
    Method()
  else
    PostCall(Thread, Method, nil);
end;

class procedure TThread.RemoveQueuedEvents(Thread: TThread; Method: TThreadMethod);
var
  Call, Next: TPostedCall;
  IsCancelled: Boolean;
begin
  EnterCriticalSection(PostedCallsLock);
  Call := FirstPostedCall;
  FirstPostedCall := nil;
  while Call <> nil do
  begin
    Next := Call.Next;
    IsCancelled := ((Thread <> nil) and (Call.Thread = Thread)) or
      ((TMethod(Call.Method).Code = TMethod(Method).Code) and (TMethod(Call.Method).Data = TMethod(Method).Data));
    if not IsCancelled or (Call.DoneEvent <> nil) then
      AppendPostedCall(Call);
    Call := Next;
  end;
  LeaveCriticalSection(PostedCallsLock);
end;

class procedure TThread.RemoveQueuedEvents(Thread: TThread);
begin
  RemoveQueuedEvents(Thread, nil);
end;

class procedure TThread.RemoveQueuedEvents(Method: TThreadMethod);
begin
  RemoveQueuedEvents(nil, Method);
end;

class function TThread.CheckTerminated: Boolean; static;
begin
  Result := RequireRunningThread.FTerminated;
end;

class procedure TThread.SetReturnValue(Value: Integer); static;
begin
  RequireRunningThread.FReturnValue := Value;
end;

class procedure TThread.Sleep(Milliseconds: Cardinal); static;
begin
  SysUtils.Sleep(Milliseconds);
end;

class procedure TThread.SpinWait(Iterations: LongWord); static;
var
  Iteration: LongWord;
begin
  for Iteration := 1 to Iterations do
    HintSpinWait;
end;

class procedure TThread.Yield; static;
begin
  ThreadSwitch;
end;

class function TThread.GetTickCount: LongWord; static;
begin
  Result := LongWord(SysUtils.GetTickCount64);
end;

class function TThread.GetTickCount64: QWord; static;
begin
  Result := SysUtils.GetTickCount64;
end;

class function TThread.ProcessorCount: LongWord; static;
begin
  Result := CountProcessors;
end;

class function TThread.IsSingleProcessor: Boolean; static;
begin
  Result := CountProcessors < 2;
end;

constructor TThreadList.Create;
begin
  FList := TList.Create;
end;

destructor TThreadList.Destroy;
begin
  FList.Free;
  inherited Destroy;
end;

function TThreadList.LockList: TList;
begin
  EnterCriticalSection(FLock);
  Result := FList;
end;

procedure TThreadList.UnlockList;
begin
  LeaveCriticalSection(FLock);
end;

procedure TThreadList.Add(Item: Pointer);
begin
  LockList;
  try
    if (FDuplicates = dupAccept) or (FList.IndexOf(Item) < 0) then
      FList.Add(Item)
    else if FDuplicates = dupError then
      FList.Error('Duplicates not allowed in this list ($0%x)', PtrInt(Item));
  finally
    UnlockList;
  end;
end;

procedure TThreadList.Remove(Item: Pointer);
begin
  LockList.Remove(Item);
  UnlockList;
end;

procedure TThreadList.Clear;
begin
  LockList.Clear;
  UnlockList;
end;

function CheckSynchronize(Milliseconds: Longint): Boolean;
var
  Call: TPostedCall;
begin
  if not IsMainThread then
    raise EThread.CreateFmt('CheckSynchronize called from non-main thread "$%x"', [GetCurrentThreadId]);
  RTLEventWaitFor(GetMainThreadEvent, Milliseconds);
  Call := PopPostedCall;
  Result := Call <> nil;
  while Call <> nil do
  begin
    try
      Call.Method();
    except
      if Call.DoneEvent = nil then
      begin
        { The next check must not wait, since calls may remain. }
        RTLEventSetEvent(GetMainThreadEvent);
        raise;
      end;
      Call.Failure := TObject(AcquireExceptionObject);
    end;
    if Call.DoneEvent <> nil then
      RTLEventSetEvent(Call.DoneEvent);
    Call := PopPostedCall;
  end;
end;
