{ Strings, and a table in two dimensions: the edit distance between many pairs of words. }
program Distance;

var
  table: array[0..255, 0..255] of Longint;
  seed: Int64;

function RandomWord: string;
var
  built: string;
begin
  built := '';
  repeat
    seed := seed * 48271 mod 2147483647;
    built := built + Chr(Ord('a') + seed mod 4);
  until (seed mod 97 = 0) or (Length(built) = 200);
  RandomWord := built;
end;

function Least(a, b: Longint): Longint;
begin
  if a < b then
    Least := a
  else
    Least := b;
end;

function EditDistance(const a, b: string): Longint;
var
  i, j: Longint;
begin
  for i := 0 to Length(a) do
    table[i, 0] := i;
  for j := 0 to Length(b) do
    table[0, j] := j;
  for i := 1 to Length(a) do
    for j := 1 to Length(b) do
      table[i, j] := Least(table[i - 1, j - 1] + Ord(a[i] <> b[j]),
        Least(table[i - 1, j], table[i, j - 1]) + 1);
  EditDistance := table[Length(a), Length(b)];
end;

var
  pair, total: Longint;
  first: string;

begin
  seed := 7;
  total := 0;
  for pair := 1 to 40000 do
  begin
    first := RandomWord;
    Inc(total, EditDistance(first, RandomWord));
  end;
  WriteLn(total);
end.
