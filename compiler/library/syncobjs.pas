{ Locks and events as objects. }
unit SyncObjs;

{$mode objfpc}{$H+}

interface

uses
  SysUtils;

const
  INFINITE = Cardinal(-1);

type
  ESyncObjectException = class(Exception);
  ELockException = class(ESyncObjectException);
  ELockRecursionException = class(ESyncObjectException);
  PSecurityAttributes = Pointer;
  TEventHandle = Pointer;
  TWaitResult = (wrSignaled, wrTimeout, wrAbandoned, wrError);

  TSynchroObject = class
  public
    procedure Acquire; virtual;
    procedure Release; virtual;
  end;

  { A reentrant lock. }
  TCriticalSection = class(TSynchroObject)
  private
    FSection: TRTLCriticalSection;
  public
    constructor Create;
    procedure Acquire; override;
    procedure Release; override;
    procedure Enter;
    procedure Leave;
    function TryEnter: Boolean;
  end;

  THandleObject = class(TSynchroObject)
  protected
    FHandle: TEventHandle;
    FLastError: Integer;
  public
    property Handle: TEventHandle read FHandle;
    property LastError: Integer read FLastError;
  end;

  { A signal. Unless ManualReset, the one thread that it wakes clears it. }
  TEventObject = class(THandleObject)
  private
    FManualReset: Boolean;
  public
    constructor Create(Attributes: Pointer; AManualReset, InitialState: Boolean; const Name: string);
    procedure SetEvent;
    procedure ResetEvent;
    function WaitFor(Milliseconds: Cardinal): TWaitResult;
    property ManualReset: Boolean read FManualReset;
  end;
  TEvent = TEventObject;

  TSimpleEvent = class(TEventObject)
  public
    constructor Create;
  end;

implementation

procedure TSynchroObject.Acquire;
begin
end;

procedure TSynchroObject.Release;
begin
end;

constructor TCriticalSection.Create;
begin
  InitCriticalSection(FSection);
end;

procedure TCriticalSection.Acquire;
begin
  EnterCriticalSection(FSection);
end;

procedure TCriticalSection.Release;
begin
  LeaveCriticalSection(FSection);
end;

procedure TCriticalSection.Enter;
begin
  Acquire;
end;

procedure TCriticalSection.Leave;
begin
  Release;
end;

function TCriticalSection.TryEnter: Boolean;
begin
  Result := TryEnterCriticalSection(FSection) <> 0;
end;

constructor TEventObject.Create(Attributes: Pointer; AManualReset, InitialState: Boolean; const Name: string);
begin
  FManualReset := AManualReset;
  FHandle := BasicEventCreate(Attributes, AManualReset, InitialState, Name);
end;

procedure TEventObject.SetEvent;
begin
  BasicEventSetEvent(FHandle);
end;

procedure TEventObject.ResetEvent;
begin
  BasicEventResetEvent(FHandle);
end;

function TEventObject.WaitFor(Milliseconds: Cardinal): TWaitResult;
begin
  Result := TWaitResult(BasicEventWaitFor(Milliseconds, FHandle));
end;

constructor TSimpleEvent.Create;
begin
  inherited Create(nil, True, False, '');
end;

end.
