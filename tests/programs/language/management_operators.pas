{ The calls of a record's management operators, for each kind of variable. }
{$mode objfpc}{$H+}{$modeswitch advancedrecords}
uses SysUtils;

type
  TTraced = record
    Id: Integer;
    class operator Initialize(var Value: TTraced);
    class operator Finalize(var Value: TTraced);
    class operator AddRef(var Value: TTraced);
    class operator Copy(constref Source: TTraced; var Target: TTraced);
  end;
  TWrapper = record
    Name: string;
    Inner: TTraced;
    class operator Initialize(var Value: TWrapper);
    class operator Finalize(var Value: TWrapper);
  end;
  TTracedArray = array of TTraced;
  TBase = class
    First, Second: TTraced;
  end;
  TDerived = class(TBase)
    Third: TTraced;
  end;

var
  LastId: Integer;
  Global, Unused: TTraced;

class operator TTraced.Initialize(var Value: TTraced);
begin
  Inc(LastId);
  Value.Id := LastId;
  Write('I', LastId, ' ');
end;

class operator TTraced.Finalize(var Value: TTraced);
begin
  { fpc loses redirected output after the main block. }
  if Value.Id <> 1 then
    Write('F', Value.Id, ' ');
end;

class operator TTraced.AddRef(var Value: TTraced);
begin
  Write('A', Value.Id, ' ');
end;

class operator TTraced.Copy(constref Source: TTraced; var Target: TTraced);
begin
  Write('C', Source.Id, '>', Target.Id, ' ');
end;

class operator TWrapper.Initialize(var Value: TWrapper);
begin
  Value.Name := 'wrapper' + IntToStr(Value.Inner.Id);
end;

class operator TWrapper.Finalize(var Value: TWrapper);
begin
  Write(Value.Name, ' ');
end;

function GetTraced: TTraced;
begin
  Write('result', Result.Id, ' ');
end;

procedure PassByValue(Value: TTraced; const Constant: TTraced; out Output: TTraced);
begin
  Write('body ');
end;

procedure PassOpenArray(Values: array of TTraced);
begin
  Write('length', Length(Values), ' ');
end;

procedure UseParameters;
var
  First, Second, Unused: TTraced;
begin
  First := Second;
  PassByValue(First, First, Second);
  First := Default(TTraced);
end;

procedure UseResults;
var
  Local: TTraced;
begin
  Local := GetTraced;
  Global := GetTraced;
  GetTraced;
end;

procedure UseAggregates;
var
  Source, Target: TWrapper;
  Left, Right: array[0..1] of TTraced;
begin
  Target := Source;
  Left := Right;
  PassOpenArray(Left);
end;

procedure UseDynamicArrays;
var
  Items, Alias: TTracedArray;
  Item: TTraced;
begin
  SetLength(Items, 3);
  Alias := Items;
  SetLength(Alias, 2);
  SetLength(Alias, 1);
  Insert(Item, Alias, 1);
  Delete(Alias, 0, 1);
  Write('literal ');
  Items := [Item];
  Write('end ');
end;

procedure UseHeap;
var
  Block: ^TTraced;
begin
  New(Block);
  Dispose(Block);
  TDerived.Create.Free;
  GetMem(Block, SizeOf(TTraced));
  Initialize(Block^);
  Finalize(Block^);
  FreeMem(Block);
end;

procedure RaiseWithLocal;
var
  Local: TTraced;
begin
  raise Exception.Create(IntToStr(Local.Id));
end;

begin
  WriteLn(IsManagedType(TTraced));
  UseParameters; WriteLn;
  UseResults; WriteLn;
  UseAggregates; WriteLn;
  UseDynamicArrays; WriteLn;
  UseHeap; WriteLn;
  try
    RaiseWithLocal;
  except
    on Failure: Exception do WriteLn('caught ', Failure.Message);
  end;
end.
