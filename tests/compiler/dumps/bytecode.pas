program Bytecode;

procedure AddSquares(Count: Longint; var Sum: Longint);
var
  Step: Longint;
begin
  for Step := 1 to Count do
    Sum := Sum + Step * Step;
end;

procedure PrintSum;
var
  Sum: Longint;
begin
  Sum := 0;
  AddSquares(10, Sum);
  WriteLn(Sum);
end;

begin
  PrintSum;
end.
