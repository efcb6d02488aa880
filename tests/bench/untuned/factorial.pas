{ Contest style: long arithmetic and counting change, all in the main block. }
program Factorial;

const
  base = 10000;

var
  a: array[0..40000] of longint;
  ways: array[0..200000] of longint;
  len, i, j, carry, digits: longint;

begin
  a[0] := 1;
  len := 1;
  for i := 2 to 15000 do
  begin
    carry := 0;
    for j := 0 to len - 1 do
    begin
      carry := carry + a[j] * i;
      a[j] := carry mod base;
      carry := carry div base;
    end;
    while carry > 0 do
    begin
      a[len] := carry mod base;
      carry := carry div base;
      inc(len);
    end;
  end;
  digits := 0;
  for i := 0 to len - 1 do
    digits := (digits * 7 + a[i]) mod 1000003;
  ways[0] := 1;
  for i := 1 to 900 do
    for j := i to 200000 do
      ways[j] := (ways[j] + ways[j - i]) mod 1000000007;
  writeln(len, ' ', digits, ' ', ways[200000]);
end.
