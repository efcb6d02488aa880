program PreallocateExtended;

function Halve(X: Extended): Extended;
begin
  Halve := X / 2;
end;

function SumHalves(X: Extended; Count: Longint): Extended;
begin
  SumHalves := X;
  if Count > 0 then
    SumHalves := X * 3 + SumHalves(Halve(X), Count - 1);
end;

begin
  WriteLn(SumHalves(1, 70) - Halve(Halve(1)));
end.
