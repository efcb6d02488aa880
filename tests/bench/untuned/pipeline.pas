{ Virtual calls and interfaces: numbers pass through a chain of stages, as counted messages. }
program Pipeline;
{$mode objfpc}

type
  IMessage = interface
    function Amount: Integer;
  end;

  TMessage = class(TInterfacedObject, IMessage)
  private
    FAmount: Integer;
  public
    constructor Create(AAmount: Integer);
    function Amount: Integer;
  end;

  TStage = class
    Next: TStage;
    procedure Accept(const item: IMessage); virtual;
  end;

  TFilter = class(TStage)
    procedure Accept(const item: IMessage); override;
  end;

  TScrambler = class(TStage)
    procedure Accept(const item: IMessage); override;
  end;

  TMeter = class(TStage)
    Total: Int64;
    procedure Accept(const item: IMessage); override;
  end;

  TStageClass = class of TStage;

constructor TMessage.Create(AAmount: Integer);
begin
  FAmount := AAmount;
end;

function TMessage.Amount: Integer;
begin
  Result := FAmount;
end;

procedure TStage.Accept(const item: IMessage);
begin
  if Assigned(Next) then
    Next.Accept(item);
end;

procedure TFilter.Accept(const item: IMessage);
begin
  if item.Amount mod 23 <> 0 then
    inherited;
end;

procedure TScrambler.Accept(const item: IMessage);
var
  changed: IMessage;
begin
  changed := TMessage.Create((item.Amount * 75 + 74) mod 65537);
  inherited Accept(changed);
end;

procedure TMeter.Accept(const item: IMessage);
begin
  Inc(Total, item.Amount);
  inherited;
end;

const
  Kinds: array[0..3] of TStageClass = (TMeter, TFilter, TMeter, TScrambler);

var
  first, stage: TStage;
  item: IMessage;
  i: Integer;
  check: Int64;

begin
  first := nil;
  for i := 0 to 15 do
  begin
    stage := Kinds[i mod 4].Create;
    stage.Next := first;
    first := stage;
  end;
  for i := 1 to 2500000 do
  begin
    item := TMessage.Create(i);
    first.Accept(item);
  end;
  check := 0;
  while first <> nil do
  begin
    stage := first;
    first := first.Next;
    if stage is TMeter then
      check := check * 3 + (stage as TMeter).Total;
    stage.Free;
  end;
  WriteLn(check);
end.
