{$mode tp}
var n: Longint;
begin
  n := -1;
  Byte(n) := 5;
  Inc(Word(n));
  WriteLn(n);
end.
