{ Feeds the results of seeded random operations back as operands, and prints checksums of their bytes.
  An operand computed at run time is split into two doubles differently from one read from bytes. }
program ExtendedChains;
{$mode objfpc}{$Q-}{$R-}
uses Math;

const
  StepCount = 200000;
  Bias = 16383;
  { The exponents around which the operands start. Pairs of doubles end at -511 and 512. }
  CentreExponents: array[0..6] of Longint = (0, 20, 52, -255, 256, -511, 512);

type
  TBits = packed record
    Significand: QWord;
    SignAndExponent: Word;
  end;

var
  State: QWord = 2685821657736338717;
  Checksum: QWord;
  Operands: array[0..7] of Extended;

function NextBits: QWord;
begin
  State := State xor (State shl 13);
  State := State xor (State shr 7);
  State := State xor (State shl 17);
  Result := State;
end;

function NextBelow(Limit: Longint): Longint;
begin
  Result := (NextBits shr 33) mod Limit;
end;

{ Sparse significands give results near a tie or a power of two. }
function NextValue(CentreExponent: Longint): Extended;
var
  Bits: TBits absolute Result;
  Exponent: Longint;
begin
  Bits.Significand := NextBits;
  case NextBelow(6) of
    0: Bits.Significand := Bits.Significand shl NextBelow(64);
    1: Bits.Significand := Bits.Significand shr NextBelow(64);
    2: Bits.Significand := not (Bits.Significand shr NextBelow(64));
    3: Bits.Significand := QWord(1) shl (Bits.Significand and 63) + NextBelow(2);
  end;
  Bits.Significand := Bits.Significand or (QWord(1) shl 63);
  case NextBelow(4) of
    0: Exponent := CentreExponent - NextBelow(70);
    1: Exponent := NextBelow(3) - 1;
  else
    Exponent := CentreExponent + NextBelow(3) - 1;
  end;
  Bits.SignAndExponent := Bias + Exponent + $8000 * NextBelow(2);
end;

procedure AddInteger(Value: QWord);
begin
  Checksum := RolQWord(Checksum xor Value, 23) * 1099511628211;
end;

procedure AddValue(Value: Extended);
var
  Bits: TBits absolute Value;
begin
  AddInteger(Bits.Significand);
  AddInteger(Bits.SignAndExponent);
end;

procedure AddConversions(Value: Extended);
var
  AsDouble: Double;
  AsSingle: Single;
begin
  AsDouble := Value;
  AsSingle := Value;
  AddValue(AsDouble);
  AddValue(AsSingle);
  AddInteger(Trunc(Value));
  AddInteger(Round(Value));
end;

function ApplyNextOperation(A, B: Extended): Extended;
begin
  case NextBelow(10) of
    0, 1: Result := A + B;
    2, 3: Result := A - B;
    4: Result := A * B;
    5: Result := A / B;
    6: Result := Sqrt(Abs(A));
    7: Result := -A * NextBelow(1 shl NextBelow(24));
    8: Result := (A + B) - B;
  else
    Result := A / B * B;
  end;
end;

var
  CentreExponent, Step, Index: Longint;
  A, B, Value: Extended;
begin
  SetExceptionMask([Low(TFPUException)..High(TFPUException)]);
  for CentreExponent in CentreExponents do
  begin
    Checksum := 0;
    for Step := 1 to StepCount do
    begin
      A := Operands[NextBelow(Length(Operands))];
      B := Operands[NextBelow(Length(Operands))];
      Value := ApplyNextOperation(A, B);
      AddValue(Value);
      if IsNan(Value) or IsInfinite(Value) then
        Value := NextValue(CentreExponent);
      AddConversions(Value);
      AddInteger(Ord(Value < A) + 2 * Ord(Value = A));
      if NextBelow(3) = 0 then
        Value := NextValue(CentreExponent);
      Index := NextBelow(Length(Operands));
      Operands[Index] := Value;
    end;
    WriteLn(CentreExponent, ' ', HexStr(Checksum, 16));
  end;
end.
