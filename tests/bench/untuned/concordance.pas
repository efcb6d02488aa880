{ Short strings and a search tree: lines are cut into words, which are counted. }
program Concordance;

type
  Link = ^Entry;
  Entry = record
    word: string[20];
    count: Longint;
    before, after: Link;
  end;

const
  Syllables: array[0..11] of string[3] =
    ('ka', 'Lo', 'mi', 'nu', 'Pre', 'sto', 'va', 'xe', 'zi', 'dor', 'An', 'el');

var
  root: Link;
  seed: Int64;

function Draw(limit: Integer): Integer;
begin
  seed := seed * 48271 mod 2147483647;
  Draw := seed mod limit;
end;

function NextLine: string;
var
  line: string;
  i: Integer;
begin
  line := '';
  while Length(line) < 70 do
  begin
    for i := 0 to Draw(3) do
      line := line + Syllables[Draw(12)];
    line := line + ' ';
  end;
  NextLine := line;
end;

function Capitals(s: string): string;
var
  i: Integer;
begin
  for i := 1 to Length(s) do
    s[i] := UpCase(s[i]);
  Capitals := s;
end;

procedure Enter(var at: Link; word: string);
begin
  if at = nil then
  begin
    New(at);
    at^.word := word;
    at^.count := 1;
    at^.before := nil;
    at^.after := nil;
  end
  else if word < at^.word then Enter(at^.before, word)
  else if word > at^.word then Enter(at^.after, word)
  else Inc(at^.count);
end;

function Checksum(at: Link): Int64;
begin
  if at = nil then
    Checksum := 0
  else
    Checksum := (Checksum(at^.before) * 7 + at^.count * Length(at^.word) + Checksum(at^.after))
      mod 1000000007;
end;

var
  line: string;
  i, gap: Longint;

begin
  seed := 17;
  root := nil;
  for i := 1 to 300000 do
  begin
    line := NextLine;
    repeat
      gap := Pos(' ', line);
      Enter(root, Capitals(Copy(line, 1, gap - 1)));
      Delete(line, 1, gap);
    until line = '';
  end;
  WriteLn(Checksum(root));
end.
