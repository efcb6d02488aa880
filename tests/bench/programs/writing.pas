{ Writes millions of integers and reals, with and without widths. }
program Writing;

var
  i, j: longint;
  seed: int64;

begin
  seed := 1;
  for i := 1 to 900000 do
  begin
    write(i:7, ':');
    for j := 1 to 10 do
    begin
      seed := seed * 48271 mod 2147483647;
      write(' ', seed mod 2000001 - 1000000);
    end;
    writeln(seed mod 100000 / 8:12:3);
  end;
end.
