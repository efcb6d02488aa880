{ Raw memory: CRC-32 of an untyped buffer through a byte pointer, and then four bytes at a time. }
program Crc;
{$mode objfpc}

var
  table: array[0..3, Byte] of Cardinal;

procedure MakeTables;
var
  i, k: Integer;
  c: Cardinal;
begin
  for i := 0 to 255 do
  begin
    c := i;
    for k := 1 to 8 do
      if Odd(c) then c := $EDB88320 xor (c shr 1) else c := c shr 1;
    table[0, i] := c;
  end;
  for k := 1 to 3 do
    for i := 0 to 255 do
      table[k, i] := (table[k - 1, i] shr 8) xor table[0, table[k - 1, i] and $FF];
end;

function ByBytes(crc: Cardinal; const data; size: Integer): Cardinal;
var
  p: PByte;
begin
  p := @data;
  Result := not crc;
  while size > 0 do
  begin
    Result := table[0, (Result xor p^) and $FF] xor (Result shr 8);
    Inc(p);
    Dec(size);
  end;
  Result := not Result;
end;

function ByWords(crc: Cardinal; p: PByte; size: Integer): Cardinal;
begin
  crc := not crc;
  while size >= 4 do
  begin
    crc := crc xor PCardinal(p)^;
    crc := table[3, Byte(crc)] xor table[2, Byte(crc shr 8)] xor table[1, Byte(crc shr 16)] xor
      table[0, crc shr 24];
    Inc(p, 4);
    Dec(size, 4);
  end;
  Result := ByBytes(not crc, p^, size);
end;

const
  Size = 4000003;

var
  buffer: PByte;
  i: Integer;
  first, second: Cardinal;

begin
  MakeTables;
  GetMem(buffer, Size);
  for i := 0 to Size - 1 do
    buffer[i] := (i * 31 + i shr 9) and $FF;
  first := 0;
  second := 0;
  for i := 1 to 65 do
  begin
    first := ByBytes(first, buffer^, Size);
    second := ByWords(second, buffer, Size);
  end;
  FreeMem(buffer);
  WriteLn(HexStr(first, 8), ' ', HexStr(second, 8));
end.
