{ Applies each operation to seeded random bit patterns, and prints checksums of the results' bytes.
  The operands favour ties, cancellation, denormals, overflow, infinities and NaNs. }
program ExtendedArithmetic;
{$mode objfpc}{$H+}{$Q-}{$R-}
uses Math, SysUtils;

type
  TBits = packed record
    Significand: QWord;
    SignAndExponent: Word;
  end;
  TOperation = (opAdd, opSubtract, opMultiply, opDivide, opExactDivide, opSqrt, opSqrtOfSquare,
    opCompare, opDouble, opSingle, opFromDouble, opFromInt64, opTrunc, opRound, opInt, opFrac, opStr,
    opFixed, opVal, opFormat);

var
  State: QWord = 88172645463325252;
  Checksum: QWord;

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

function NextSignificand: QWord;
begin
  Result := NextBits;
  case NextBelow(8) of
    0: Result := Result shl NextBelow(64);
    1: Result := Result shr NextBelow(64);
    2: Result := not (Result shr NextBelow(64));
    3: Result := QWord(1) shl NextBelow(64);
    4: Result := High(QWord) shl NextBelow(64);
  end;
  Result := Result or (QWord(1) shl 63);
end;

function NextValue: Extended;
var
  Bits: TBits absolute Result;
begin
  Bits.Significand := NextSignificand;
  case NextBelow(16) of
    0: Bits.SignAndExponent := 1 + NextBelow($7FFE);
    1: Bits.SignAndExponent := 1 + NextBelow(70);
    2: Bits.SignAndExponent := $7FFE - NextBelow(3);
    3: Bits.SignAndExponent := 16383 - 1080 + NextBelow(64) + 2070 * NextBelow(2);
    4: Bits.SignAndExponent := 16383 - 155 + NextBelow(32) + 270 * NextBelow(2);
    5:
      begin
        Bits.Significand := Bits.Significand shr 1 shr NextBelow(64) * NextBelow(2);
        Bits.SignAndExponent := 0;
      end;
    6: Bits.SignAndExponent := $7FFF - NextBelow(2) * $6000;
    7..10: Bits.SignAndExponent := 16382 + NextBelow(3);
  else
    Bits.SignAndExponent := 16383 - 4 + NextBelow(70);
  end;
  Inc(Bits.SignAndExponent, $8000 * NextBelow(2));
end;

procedure AddBytes(const Value; Count: Longint);
var
  Index: Longint;
begin
  for Index := 0 to Count - 1 do
    Checksum := (Checksum xor PByte(@Value)[Index]) * 1099511628211;
end;

procedure AddValue(Value: Extended);
begin
  AddBytes(Value, SizeOf(Value));
end;

procedure AddInteger(Value: Int64);
begin
  AddBytes(Value, SizeOf(Value));
end;

procedure AddText(const Text: string);
begin
  AddBytes(Text[1], Length(Text));
end;

procedure Apply(Operation: TOperation; A, B: Extended);
var
  AsDouble: Double;
  AsSingle: Single;
  Bits: Int64;
  Text: string;
  Width, Code: Longint;
begin
  Bits := Int64(NextSignificand shr NextBelow(64));
  Width := NextBelow(32);
  AsDouble := A;
  AsSingle := A;
  case Operation of
    opAdd: AddValue(A + B);
    opSubtract: AddValue(A - B);
    opMultiply: AddValue(A * B);
    opDivide: AddValue(A / B);
    opExactDivide: AddValue(A * B / B);
    opSqrt: AddValue(Sqrt(A));
    opSqrtOfSquare: AddValue(Sqrt(A * A));
    opCompare:
      if not IsNan(A) and not IsNan(B) then
        AddInteger(Ord(A < B) + 2 * Ord(A = B) + 4 * Ord(A >= -B) + 8 * Ord(A > 0));
    opDouble: AddBytes(AsDouble, SizeOf(AsDouble));
    opSingle: AddBytes(AsSingle, SizeOf(AsSingle));
    opFromDouble: AddValue(AsDouble);
    opFromInt64: AddValue(Bits);
    opTrunc: AddInteger(Trunc(A));
    opRound: AddInteger(Round(A));
    opInt: AddValue(Int(A));
    opFrac: AddValue(Frac(A));
    opStr:
      begin
        Str(A, Text);
        AddText(Text);
        Str(A: Width, Text);
        AddText(Text);
      end;
    opFixed:
      begin
        Str(A: 0: Width, Text);
        AddText(Text);
      end;
    opVal:
      begin
        Str(A: Width, Text);
        Val(Text, B, Code);
        AddValue(B);
      end;
    opFormat:
      AddText(FloatToStr(A) + FloatToStrF(A, ffExponent, Width, 2) + Format('%g %.3f', [A, A]));
  end;
end;

var
  Operation: TOperation;
  Iteration: Longint;
  A, B: Extended;
begin
  SetExceptionMask([Low(TFPUException)..High(TFPUException)]);
  for Operation in TOperation do
  begin
    Checksum := 0;
    for Iteration := 1 to IfThen(Operation < opStr, 50000, 2000) do
    begin
      A := NextValue;
      B := NextValue;
      Apply(Operation, A, B);
    end;
    WriteLn(Operation, ' ', HexStr(Checksum, 16));
  end;
end.
