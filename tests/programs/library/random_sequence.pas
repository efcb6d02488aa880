program RandomSequence;
var
  I, Last: Longint;
begin
  RandSeed := 1;
  WriteLn(Random(100), ' ', Random(1000000), ' ', Random:0:12, ' ', Random(Int64(10000000000)));
  WriteLn(Random(0), ' ', Random(-10), ' ', RandSeed);
  for I := 1 to 2000 do
    Last := Random(MaxLongint);
  WriteLn(Last);
  RandSeed := 1;
  WriteLn(Random(100));
end.
