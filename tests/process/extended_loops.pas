{ Ten million iterations on Extended, in each kind of variable and through calls. }
program ExtendedLoops;
{$mode objfpc}

type
  TState = record
    Values: array[0..3] of Extended;
    Total: Extended;
  end;

function Damp(X: Extended; const Factor: Extended): Extended;
var
  Square: Extended;
begin
  Square := Sqr(X);
  X := Sqrt(Square + 1);
  Result := X * Factor;
end;

procedure Iterate(var State: TState; Depth: Longint);
var
  Index: Longint;
  Last: Extended;
begin
  Last := Depth;
  for Index := 1 to 1000000 do
  begin
    Last := Damp(Last + State.Values[Index and 3], 0.3) - 1 / (Index + Last);
    State.Values[Index and 3] := -Last;
    State.Total := State.Total + Last;
  end;
  if Depth > 1 then
    Iterate(State, Depth - 1);
end;

var
  State: TState;
begin
  Iterate(State, 10);
  WriteLn(State.Total);
end.
