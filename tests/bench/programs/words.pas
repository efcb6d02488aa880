{ Short strings: lines are made, cut into words with Pos, Copy and Delete, and counted in a hash table. }
program Words;

const
  Buckets = 65521;
  Syllables: array[0..11] of string[3] =
    ('ka', 'lo', 'min', 'ter', 'a', 'su', 'ben', 'ri', 'o', 'dal', 'fe', 'nu');

type
  TWord = string[20];

var
  keys: array[0..Buckets - 1] of TWord;
  counts: array[0..Buckets - 1] of Longint;
  seed: Longint;

function Next(limit: Longint): Longint;
begin
  seed := (seed * 1103 + 4721) mod 1000003;
  Next := seed mod limit;
end;

function MakeLine: string;
var
  line: string;
  i: Integer;
begin
  line := '';
  while Length(line) < 70 do
  begin
    for i := 0 to Next(4) do
      line := line + Syllables[Next(12)];
    line := line + ' ';
  end;
  MakeLine := line;
end;

procedure Tally(w: TWord);
var
  i: Integer;
  h: Longint;
begin
  h := 0;
  for i := 1 to Length(w) do
  begin
    w[i] := UpCase(w[i]);
    h := (h * 131 + Ord(w[i])) mod Buckets;
  end;
  while (keys[h] <> '') and (keys[h] <> w) do
    h := (h + 1) mod Buckets;
  keys[h] := w;
  Inc(counts[h]);
end;

var
  i, space, distinct, top: Longint;
  line: string;

begin
  seed := 1;
  for i := 1 to 550000 do
  begin
    line := MakeLine;
    repeat
      space := Pos(' ', line);
      Tally(Copy(line, 1, space - 1));
      Delete(line, 1, space);
    until line = '';
  end;
  distinct := 0;
  top := 0;
  for i := 0 to Buckets - 1 do
  begin
    if counts[i] > 0 then
      Inc(distinct);
    if counts[i] > counts[top] then
      top := i;
  end;
  WriteLn(distinct, ' ', keys[top], ' ', counts[top]);
end.
