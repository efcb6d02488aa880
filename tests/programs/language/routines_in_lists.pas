{ In Delphi's mode, a routine's bare name in a list is a call, unless routines are expected. }
{$mode delphi}
type
  TAction = procedure;
  TSource = function: Integer;
  TFilter = function(Value: Integer): Integer;

procedure Greet; begin Write('hello ') end;
function GetSeven: Integer; begin Result := 7 end;
function Triple(Value: Integer): Integer; begin Result := 3 * Value end;

procedure RunActions(const Actions: array of TAction);
var Index: Integer;
begin
  for Index := 0 to High(Actions) do
    if Assigned(Actions[Index]) then Actions[Index]()
end;

procedure WriteResults(const Sources: array of TSource; const Filters: array of TFilter);
begin
  WriteLn(Filters[0](Sources[0]()), ' ', Assigned(Sources[1]))
end;

procedure WriteValues(const Values: array of Integer);
begin
  WriteLn(Values[0])
end;

var
  Block: Pointer;
  Name: PChar = 'abc';
  Letters: array[0..4] of Char;
begin
  RunActions([Greet, nil, Greet]);
  WriteResults([GetSeven, nil], [Triple]);
  WriteValues([GetSeven]);
  New(Block);
  Dispose(Block);
  Letters := Name;
  WriteLn(Letters)
end.
