{ Raw memory: records of varying length are written to a block, and parsed with a checksum. }
program Varints;
{$mode objfpc}

const
  Records = 400000;

procedure PutNumber(var p: PByte; value: Cardinal);
begin
  while value >= 128 do
  begin
    p^ := value and 127 or 128;
    Inc(p);
    value := value shr 7;
  end;
  p^ := value;
  Inc(p);
end;

function Adler(p: PByte; count: Integer): Cardinal;
var
  a, b: Cardinal;
  i: Integer;
begin
  a := 1;
  b := 0;
  for i := 0 to count - 1 do
  begin
    a := (a + p[i]) mod 65521;
    b := (b + a) mod 65521;
  end;
  Result := b shl 16 or a;
end;

function Parse(p, stop: PByte): Int64;
var
  value: Cardinal;
  shift: Integer;
begin
  Result := 0;
  while p < stop do
  begin
    value := 0;
    shift := 0;
    repeat
      value := value or (p^ and 127) shl shift;
      Inc(shift, 7);
      Inc(p);
    until p[-1] < 128;
    Inc(Result, value + PWord(p)^);
    Inc(p, SizeOf(Word));
  end;
end;

var
  block, cursor: PByte;
  pass, i: Integer;
  seed, total: Int64;

begin
  GetMem(block, 8 * Records);
  seed := 17;
  total := 0;
  cursor := block;
  for i := 1 to Records do
  begin
    seed := seed * 48271 mod 2147483647;
    PutNumber(cursor, seed shr (seed mod 28));
    PWord(cursor)^ := i and $FFFF;
    Inc(cursor, SizeOf(Word));
  end;
  for pass := 1 to 80 do
    Inc(total, Parse(block, cursor) + Adler(block, cursor - block));
  WriteLn(cursor - block, ' ', total);
  FreeMem(block);
end.
