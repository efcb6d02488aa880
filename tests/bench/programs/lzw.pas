{ Raw memory: LZW with 16-bit codes, between blocks from GetMem, and back again. }
program Lzw;
{$mode objfpc}

const
  MaxCodes = 16384;
  Slots = 32768;

type
  TEntry = record
    prefix, code: Word;
    suffix: Byte;
  end;
  PEntries = ^TEntries;
  TEntries = array[0..Slots - 1] of TEntry;

function Compress(source: PByte; size: Integer; target: Pointer): Integer;
var
  table: PEntries;
  stop: PByte;
  output: PWord;
  current, next, slot: Integer;
begin
  table := AllocMem(SizeOf(TEntries));
  stop := source + size;
  output := target;
  next := 256;
  current := source^;
  Inc(source);
  while source < stop do
  begin
    slot := (current * 613 + source^ * 7919) and (Slots - 1);
    while (table^[slot].code <> 0) and
      ((table^[slot].prefix <> current) or (table^[slot].suffix <> source^)) do
      slot := (slot + 1) and (Slots - 1);
    if table^[slot].code <> 0 then
      current := table^[slot].code
    else
    begin
      output^ := current;
      Inc(output);
      if next < MaxCodes then
      begin
        table^[slot].prefix := current;
        table^[slot].suffix := source^;
        table^[slot].code := next;
        Inc(next);
      end;
      current := source^;
    end;
    Inc(source);
  end;
  output^ := current;
  Inc(output);
  FreeMem(table);
  Result := PByte(output) - PByte(target);
end;

function Expand(source: Pointer; size: Integer; target: PByte): Integer;
var
  starts: array[256..MaxCodes - 1] of PByte;
  lengths: array[256..MaxCodes - 1] of Integer;
  codes: PWord;
  output, from: PByte;
  i, k, next, count: Integer;
begin
  codes := source;
  output := target;
  next := 256;
  for i := 0 to size div SizeOf(Word) - 1 do
  begin
    if codes[i] < 256 then
    begin
      output^ := codes[i];
      count := 1;
    end
    else
    begin
      from := starts[codes[i]];
      count := lengths[codes[i]];
      for k := 0 to count - 1 do
        output[k] := from[k];
    end;
    if next < MaxCodes then
    begin
      starts[next] := output;
      lengths[next] := count + 1;
      Inc(next);
    end;
    Inc(output, count);
  end;
  Result := output - target;
end;

const
  Size = 2000000;
  Phrases: array[0..7] of string[15] =
    ('the river ', 'runs ', 'under ', 'a stone bridge ', 'and ', 'past the mill ', 'slowly, ', 'at night. ');

var
  plain, restored: PByte;
  squeezed: Pointer;
  pass, at, seed, squeezedSize, total: Integer;

begin
  GetMem(plain, Size + 16);
  GetMem(squeezed, 2 * Size);
  GetMem(restored, Size);
  seed := 1;
  total := 0;
  for pass := 1 to 50 do
  begin
    at := 0;
    while at < Size do
    begin
      seed := (seed * 1103 + 4721) mod 1000003;
      Move(Phrases[seed mod 8][1], plain[at], Length(Phrases[seed mod 8]));
      Inc(at, Length(Phrases[seed mod 8]));
    end;
    squeezedSize := Compress(plain, Size, squeezed);
    if (Expand(squeezed, squeezedSize, restored) <> Size) or (CompareByte(plain^, restored^, Size) <> 0) then
      WriteLn('pass ', pass, ' differs');
    Inc(total, squeezedSize);
  end;
  FreeMem(restored);
  FreeMem(squeezed);
  FreeMem(plain);
  WriteLn(total);
end.
