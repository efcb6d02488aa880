{ FillChar, Move and pointer casts see the native bytes of typed variables. }
program RawMemory;
{$mode objfpc}{$H+}
type
  PPoint = ^TPoint;
  TPoint = record
    X, Y: SmallInt;
    Name: string;
    Next: PPoint;
  end;
  TOverlay = record
    case Byte of
      0: (Whole: LongWord);
      1: (Bytes: array[0..3] of Byte);
      2: (Fraction: Single);
      3: (Lower, Upper: Word);
  end;
var
  Numbers: array[0..5] of Longint;
  Points: array[1..3] of TPoint;
  Overlay: TOverlay;
  Wide: Int64;
  Real64: Double;
  Block: PLongint;
  Several: PPoint;
  Letters: string;
  I: Integer;
begin
  FillChar(Numbers, SizeOf(Numbers), $3F);
  FillChar(Numbers[1], 6, 1);
  FillWord(Numbers[4], 3, $1234);
  Move(Numbers[0], Numbers[1], 9);
  for I in Numbers do
    Write(HexStr(I, 8), ' ');
  WriteLn(IndexByte(Numbers, SizeOf(Numbers), $12), ' ', CompareByte(Numbers[0], Numbers[1], 4));

  Real64 := -1.5;
  Move(Real64, Wide, SizeOf(Wide));
  PByte(@Wide)[0] := 7;
  WriteLn(HexStr(Wide, 16), ' ', PWord(@Real64)[3]);

  for I := 1 to 3 do
  begin
    Points[I].X := I;
    Points[I].Next := @Points[I];
  end;
  Move(Points[1], Points[2], 2 * SizeOf(TPoint));
  WriteLn(Points[3].X, ' ', Points[3].Next = @Points[2]);
  FillChar(Points, SizeOf(Points), 0);
  WriteLn(Points[3].X, ' ', Points[3].Next = nil, ' ', Length(Points[3].Name));

  Overlay.Fraction := 1;
  Overlay.Bytes[0] := 5;
  WriteLn(HexStr(Overlay.Whole, 8), ' ', Overlay.Lower, ' ', Overlay.Upper);

  GetMem(Block, 2 * SizeOf(Longint));
  Block[1] := 42;
  ReallocMem(Block, 100 * SizeOf(Longint));
  Block[99] := Block[1] + 1;
  WriteLn(Block[99], ' ', PLongint(PtrUInt(Block) + 4)^);
  FreeMem(Block);

  GetMem(Several, 3 * SizeOf(TPoint));
  for I := 0 to 2 do
    Several[I].Y := 10 * I;
  WriteLn((Several + 2)^.Y);
  FreeMem(Several);

  Letters := 'abcdef';
  Move(Letters[1], Letters[3], 3);
  WriteLn(Letters, ' ', PChar(Letters) + 4);
end.
