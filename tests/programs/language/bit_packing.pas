{ Bit-packed records and arrays have fpc's bits. }
program BitPacking;
{$mode objfpc}
type
  TColour = (Red, Green, Blue);
  TFlags = bitpacked record
    Low: 0..7;
    Signed: -16..15;
    On: Boolean;
    Colour: TColour;
    Wide: 0..100000;
    Name: string[2];
  end;
  TRegister = bitpacked record
    case Boolean of
      False: (All: Word);
      True: (Nibble: 0..15; Rest: 0..4095);
  end;
  TBits = bitpacked array[0..15] of Boolean;
  TDigits = bitpacked array[1..5] of 0..9;
const
  Start: TDigits = (1, 2, 3, 4, 5);
  Preset: TFlags = (Low: 5; Signed: 3; On: True; Colour: Blue; Wide: 70000; Name: 'ok');

procedure Show(const Bytes; Count: Integer);
var
  I: Integer;
begin
  for I := 0 to Count - 1 do
    Write(HexStr(PByte(@Bytes)[I], 2));
  WriteLn;
end;

procedure Toggle(var Bits: TBits; Index: Integer);
begin
  Bits[Index] := not Bits[Index];
end;

var
  Flags: TFlags;
  Many: array[0..1] of TRegister;
  Value: Word;
  Bits: TBits absolute Value;
  Rows: array[0..1] of TDigits;
  Plain: array[1..5] of 0..9;
  Digit: 0..9;
begin
  Flags := Preset;
  Show(Flags, SizeOf(Flags));
  with Flags do
  begin
    Low := Low + 2;
    Signed := Signed - 10;
    Name := 'no';
    WriteLn(Low, ' ', Signed, ' ', On, ' ', Colour, ' ', Wide, ' ', Name);
  end;
  Many[1].All := $ABCD;
  Many[1].Nibble := 1;
  WriteLn(Many[1].Rest, ' ', HexStr(Many[1].All, 4), ' ', SizeOf(Many));
  Value := 0;
  Bits[9] := True;
  Toggle(Bits, 0);
  WriteLn(Value, ' ', TBits(Value)[9]);
  Rows[0] := Start;
  Rows[1] := Start;
  Rows[1, 3] := 9;
  Show(Rows, SizeOf(Rows));
  Unpack(Rows[1], Plain, 1);
  for Digit in Plain do
    Write(Digit);
  WriteLn;
end.
