{ The library on the whole range of Extended. Elementary functions are printed with 17 digits, since
  their last bit depends on the processor. }
program ExtendedFunctions;
{$mode objfpc}{$H+}
uses Math, SysUtils, Generics.Collections;

var
  Large: Extended = 1E4000;
  Small: Extended = 1E-4000;
  Zero: Extended = 0;
  One: Extended = 1;

procedure WriteRounded(const Values: array of Extended);
var
  Value: Extended;
begin
  for Value in Values do
    Write(Value:25);
  WriteLn;
end;

procedure TestFunctions;
var
  Mantissa: Float;
  Exponent: Longint;
begin
  WriteLn(MinExtended, MaxExtended, MinFloat, MaxFloat, ' ', SizeOf(Float));
  WriteRounded([Exp(11356 * One), Exp(-11000 * One), Exp(-Large), Exp(Small), Ln(Large), Ln(Small)]);
  WriteRounded([Sin(Small), Cos(Small), Tan(Small), Sin(Large), ArcTan(Small), ArcTan(-Large)]);
  WriteRounded([ArcTan2(Large, -3 * Large), ArcTan2(Small, Large), ArcTan2(Small, -Large),
    ArcTan2(-One, Zero), ArcTan2(Small, 2 * Small)]);
  WriteRounded([Sqrt(Large), Hypot(Large, Large), CosH(800), Log10(Large), IntPower(10, 4000),
    Power(2, -16000), Ldexp(Small, 16000)]);
  Frexp(Large, Mantissa, Exponent);
  WriteLn(Mantissa, ' ', Exponent, ' ', Sign(Small), ' ', Floor(-Small), ' ', Ceil(Small));
  WriteLn(IsInfinite(Large), ' ', IsNan(Large), ' ', IsZero(Small), ' ', CompareValue(Large, 2 * Large));
  WriteLn(Max(Large, One), Min(Small, One), Mean([Large, 2 * Large]), RoundTo(One / 3, -18));
end;

{ Sums each function over arguments of many magnitudes. }
procedure TestSums;
var
  Exponent, Step: Longint;
  X: Extended;
  Sums: array[0..6] of Extended;
begin
  FillChar(Sums, SizeOf(Sums), 0);
  for Exponent := -80 to 2 do
    for Step := 1 to 40 do
    begin
      X := Ldexp(Step * 0.025, Exponent);
      Sums[0] := Sums[0] + Exp(X);
      Sums[1] := Sums[1] + Exp(-X);
      Sums[2] := Sums[2] + Ln(X);
      Sums[3] := Sums[3] + Sin(-X) / X;
      Sums[4] := Sums[4] + Cos(X);
      Sums[5] := Sums[5] + Tan(X) / X;
      Sums[6] := Sums[6] + ArcTan(X) / X;
    end;
  WriteRounded(Sums);
end;

procedure TestText;
var
  Value: Extended;
  Code: Longint;
begin
  WriteLn(Large:0:2, Small:0:2, Small:12, ' ', FloatToStr(Large), ' ', Large.ToString);
  WriteLn(Format('%g %e %.20f %n', [Small, Large, One / 3, One * 123456789012345678]));
  WriteLn(FloatToStrF(One / 3, ffGeneral, 20, 0), ' ', FormatFloat('0.00E+00', Large));
  WriteLn(StrToFloat('1e-4940'), StrToFloatDef('0.1', 0), TryStrToFloat('1.1e4932', Value), Value);
  for Code := 0 to 1 do
    WriteLn(StrToFloat('1.1897314953572317650' + IntToStr(Code * 9) + 'e4932'));
  Val('-1e5000', Value, Code);
  WriteLn(Value, ' ', Code);
  Val('1e-5000', Value, Code);
  WriteLn(Value, ' ', Code);
end;

procedure TestTraps;
var
  Index: Longint;
  Value: Extended;
  AsDouble: Double;
begin
  for Index := 1 to 9 do
    try
      AsDouble := 0;
      Value := NaN;
      case Index of
        1: Value := Large * Large;
        2: Value := One / Zero;
        3: Value := Zero / Zero;
        4: Value := Sqrt(-Small);
        5: AsDouble := Large;
        6: Value := Trunc(Large);
        7: Value := Exp(11357 * One);
        8: Value := Ord(Value < One);
        9: Value := Small * Small;
      end;
      WriteLn(Value + AsDouble);
    except
      on E: EMathError do
        WriteLn(Index, ' ', E.ClassName);
    end;
end;

generic procedure WriteKeys<T>;
var
  Dictionary: specialize TDictionary<T, Longint>;
  Key: T;
  Index: Longint;
begin
  Dictionary := specialize TDictionary<T, Longint>.Create;
  for Index := -3 to 9 do
    Dictionary.Add(Index * 0.7, Index);
  for Key in Dictionary.Keys do
    Write(Round(Key / 0.7):3);
  WriteLn;
  Dictionary.Free;
end;

begin
  TestFunctions;
  TestSums;
  TestText;
  TestTraps;
  specialize WriteKeys<Single>;
  specialize WriteKeys<Double>;
  specialize WriteKeys<Extended>;
end.
