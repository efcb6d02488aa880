{ A block from GetMem has the padding that fpc's heap gives it. }
program HeapPadding;
{$mode objfpc}
uses SysUtils;
const
  Sizes: array[0..8] of Longint = (0, 1, 24, 25, 100, 536, 537, 553, 10000);
var
  Size: Longint;
  Bytes, Aligned: PByte;
  Words: PWord;
  Characters: PChar;
begin
  for Size in Sizes do
  begin
    GetMem(Bytes, Size);
    Bytes[MemSize(Bytes) - 1] := 7;
    Write(MemSize(Bytes), ':', Bytes[MemSize(Bytes) - 1], ' ');
    FreeMem(Bytes);
  end;
  GetMem(Words, 2);
  Words[11] := 500;
  ReallocMem(Words, 30);
  Words[27] := 600;
  WriteLn(Words[11] + Words[27]);

  Bytes := AllocMem(200);
  Aligned := Align(Bytes + 1, 64);
  Aligned^ := 9;
  WriteLn(PtrUInt(Aligned) mod 64, ' ', Bytes[Aligned - Bytes], ' ', Align(Aligned, 64) = Aligned);

  Characters := StrAlloc(10);
  WriteLn(StrBufSize(Characters), ' ', StrBufSize(StrNew('four')));
  StrDispose(Characters);
end.
