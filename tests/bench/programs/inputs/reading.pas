program ReadingInput;

const
  Integers = 6000000;
  Reals = 1000000;

var
  i: Longint;
  seed: Int64;

begin
  seed := 1;
  WriteLn(Integers);
  for i := 1 to Integers do
  begin
    seed := seed * 48271 mod 2147483647;
    Write(seed mod 2000001 - 1000000, ' ');
    if i mod 10 = 0 then
      WriteLn;
  end;
  WriteLn(Reals);
  for i := 1 to Reals do
  begin
    seed := seed * 48271 mod 2147483647;
    WriteLn(seed mod 10000, '.', seed div 10000 mod 900 + 100);
  end;
end.
