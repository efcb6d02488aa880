program MathUnit;
uses Math;
const
  Data: array[1..5] of Double = (2, 4.5, -1, 8, 3.25);
var
  X, Y: Double;
  Mantissa, Deviation: Float;
  I, Remainder: Longint;
  Big: Int64;
begin
  X := 0.5;
  Y := -2.5;
  I := 7;
  Big := 5000000000;
  WriteLn(Min(I, 3), ' ', Max(I, Big), ' ', Max(X, Y):0:1, ' ', Min(I, X):0:1, ' ', Sign(Y), ' ', Sign(I));
  WriteLn(InRange(I, 1, 7), ' ', EnsureRange(I, 1, 5), ' ', IfThen(I > 9, 1, 2), ' ', CompareValue(I, 9));
  WriteLn(Ceil(Y), ' ', Floor(Y), ' ', Ceil(X), ' ', Floor64(X), ' ', FMod(Y, 2):0:2);
  WriteLn(RoundTo(Y, 0):0:2, ' ', SimpleRoundTo(Y, 0):0:2, ' ', RoundTo(X * 2469, 2):0:2);
  WriteLn(SameValue(X, X + 1e-14), ' ', IsZero(X), ' ', IsNan(X), ' ', IsInfinite(Infinity));
  WriteLn(Tan(X):18:15, Cot(X):18:15, ArcSin(X):18:15, ArcCos(X):18:15, ArcTan2(X, Y):18:15);
  WriteLn(SinH(Y):18:14, CosH(Y):18:14, TanH(Y):18:14, ArcSinH(Y):18:14, ArcTanH(X):18:14);
  WriteLn(DegToRad(I):18:15, RadToDeg(X):18:13, DegNormalize(Y):7:1, Hypot(X, Y):18:15);
  WriteLn(Log10(I):18:15, Log2(I):18:15, LogN(3, I):18:15, LnXP1(X):18:15);
  WriteLn(Power(Y, 3):0:4, ' ', Power(I, X):0:15, ' ', IntPower(I, -2):0:15, ' ', Trunc(Power(3, 39)));
  Frexp(Y, Mantissa, I);
  WriteLn(Mantissa:0:4, ' ', I, ' ', Ldexp(Mantissa, I):0:1);
  DivMod(-17, 5, I, Remainder);
  WriteLn(I, ' ', Remainder);
  MeanAndStdDev(Data, Mantissa, Deviation);
  WriteLn(Sum(Data):0:2, Mantissa:6:2, Deviation:10:6, PopnVariance(Data):10:6, Norm(Data):10:6,
    MinValue(Data):6:1, ' ', MaxIntValue([3, 9, 4]));
  WriteLn(FutureValue(0.05, 10, -100, -1000, ptEndOfPeriod):0:4, ' ',
    Payment(0.05, 10, 1000, 0, ptStartOfPeriod):0:4, ' ',
    InterestRate(10, -100, -1000, 3000, ptEndOfPeriod):0:6);
  RandSeed := 3;
  WriteLn(RandomRange(10, 20), ' ', RandG(5, 2):0:6);
  SetExceptionMask(GetExceptionMask + [exZeroDivide]);
  X := 0;
  WriteLn(Y / X, ' ', Ln(X):0:1);
  WriteLn(Sqrt(Y));
end.
