program RoutesInput;

const
  Towns = 400000;
  Roads = 2000000;

var
  i: Longint;
  seed: Int64;

begin
  seed := 3;
  WriteLn(Towns, ' ', Roads);
  for i := 1 to Roads do
  begin
    seed := seed * 48271 mod 2147483647;
    WriteLn(i mod Towns + 1, ' ', seed mod Towns + 1, ' ', seed mod 9973 + 1);
  end;
end.
