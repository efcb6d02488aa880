{ The future value of a payment of 1 in each of N periods. }
function AnnuityFactor(Rate: Extended; N: Longint; Time: TPaymentTime): Extended;
begin
  if Rate = 0 then
    Exit(N);
  Result := (IntPower(1 + Rate, N) - 1) / Rate;
  if Time = ptStartOfPeriod then
    Result := Result * (1 + Rate);
end;

function DegToRad(Degrees: Extended): Extended;
begin
  Result := Degrees * (Pi / 180);
end;

function RadToDeg(Radians: Extended): Extended;
begin
  Result := Radians * (180 / Pi);
end;

function GradToRad(Grads: Extended): Extended;
begin
  Result := Grads * (Pi / 200);
end;

function RadToGrad(Radians: Extended): Extended;
begin
  Result := Radians * (200 / Pi);
end;

function DegToGrad(Degrees: Extended): Extended;
begin
  Result := Degrees * (200.0 / 180.0);
end;

function GradToDeg(Grads: Extended): Extended;
begin
  Result := Grads * (180.0 / 200.0);
end;

function CycleToRad(Cycles: Extended): Extended;
begin
  Result := Cycles * (2 * Pi);
end;

function RadToCycle(Radians: Extended): Extended;
begin
  Result := Radians * (1 / (2 * Pi));
end;

function DegNormalize(Degrees: Extended): Extended;
begin
  Result := Degrees - Int(Degrees / 360) * 360;
  if Result < 0 then
    Result := Result + 360;
end;

function Cotan(X: Extended): Extended;
begin
  Result := 1 / Tan(X);
end;

function Cot(X: Extended): Extended;
begin
  Result := Cotan(X);
end;

function Secant(X: Extended): Extended;
begin
  Result := 1 / Cos(X);
end;

function Sec(X: Extended): Extended;
begin
  Result := Secant(X);
end;

function Cosecant(X: Extended): Extended;
begin
  Result := 1 / Sin(X);
end;

function Csc(X: Extended): Extended;
begin
  Result := Cosecant(X);
end;

procedure SinCos(X: Extended; out Sine, Cosine: Single);
begin
  Sine := Sin(X);
  Cosine := Cos(X);
end;

procedure SinCos(X: Extended; out Sine, Cosine: Double);
begin
  Sine := Sin(X);
  Cosine := Cos(X);
end;

procedure SinCos(X: Extended; out Sine, Cosine: Extended);
begin
  Sine := Sin(X);
  Cosine := Cos(X);
end;

function ArcSin(X: Extended): Extended;
begin
  Result := ArcTan2(X, Sqrt((1 - X) * (1 + X)));
end;

function ArcCos(X: Extended): Extended;
begin
  Result := ArcTan2(Sqrt((1 - X) * (1 + X)), X);
end;

function CosH(X: Extended): Extended;
begin
  Result := (Exp(X) + 1 / Exp(X)) / 2;
end;

function SinH(X: Extended): Extended;
begin
  Result := (Exp(X) - 1 / Exp(X)) / 2;
end;

function TanH(X: Extended): Extended;
var
  Decay: Extended;
begin
  Decay := Exp(-2 * Abs(X));
  Result := Sign(X) * (1 - Decay) / (1 + Decay);
end;

function ArcCosH(X: Extended): Extended;
begin
  Result := Ln(X + Sqrt((X - 1) * (X + 1)));
end;

function ArcSinH(X: Extended): Extended;
begin
  Result := Sign(X) * Ln(Abs(X) + Sqrt(1 + X * X));
end;

function ArcTanH(X: Extended): Extended;
begin
  Result := (LnXP1(X) - LnXP1(-X)) / 2;
end;

function ArCosH(X: Extended): Extended;
begin
  Result := ArcCosH(X);
end;

function ArSinH(X: Extended): Extended;
begin
  Result := ArcSinH(X);
end;

function ArTanH(X: Extended): Extended;
begin
  Result := ArcTanH(X);
end;

function Hypot(X, Y: Extended): Extended;
var
  Longer: Extended;
begin
  Longer := Max(Abs(X), Abs(Y));
  if Longer = 0 then
    Result := 0
  else
    Result := Longer * Sqrt(1 + Sqr(Min(Abs(X), Abs(Y)) / Longer));
end;

function Log10(X: Extended): Extended;
begin
  Result := Ln(X) * 0.43429448190325182765;
end;

function Log2(X: Extended): Extended;
begin
  Result := Ln(X) * 1.4426950408889634074;
end;

function LogN(N, X: Extended): Extended;
begin
  Result := Ln(X) / Ln(N);
end;

function LnXP1(X: Extended): Extended;
var
  Rounded: Extended;
begin
  Rounded := 1 + X;
  Result := Ln(Rounded);
  if (Rounded > 0) and (X < 4) then
    Result := Result + (X - (Rounded - 1)) / Rounded;
end;

function Power(Base, Exponent: Extended): Extended;
begin
  if (Abs(Exponent) <= MaxLongint) and (Frac(Exponent) = 0) then
    Result := IntPower(Base, Trunc(Exponent))
  else if (Base = 0) and (Exponent > 0) then
    Result := 0
  else
    Result := Exp(Exponent * Ln(Base));
end;

function IntPower(Base: Extended; Exponent: Longint): Extended;
var
  Remaining: Int64;
begin
  if Exponent < 0 then
    Base := 1 / Base;
  Result := 1;
  Remaining := Abs(Int64(Exponent));
  while Remaining > 0 do
  begin
    if Odd(Remaining) then
      Result := Result * Base;
    Remaining := Remaining shr 1;
    if Remaining > 0 then
      Base := Sqr(Base);
  end;
end;

operator **(Base, Exponent: Extended): Extended;
begin
  Result := Power(Base, Exponent);
end;

operator **(Base, Exponent: Int64): Int64;
begin
  Result := Round(IntPower(Base, Exponent));
end;

function GetBinaryExponent(X: Extended): Longint; external 'pasj.rt.Float80' name 'getFrexpExponent';

procedure Frexp(X: Extended; var Mantissa: Float; var Exponent: Longint);
begin
  Exponent := GetBinaryExponent(X);
  Mantissa := Ldexp(X, -Exponent);
end;

function FutureValue(Rate: Extended; N: Longint; Payments, PresentValue: Extended; Time: TPaymentTime): Extended;
begin
  Result := -(PresentValue * IntPower(1 + Rate, N) + Payments * AnnuityFactor(Rate, N, Time));
end;

function PresentValue(Rate: Extended; N: Longint; Payments, FutureValue: Extended; Time: TPaymentTime): Extended;
begin
  Result := -(FutureValue + Payments * AnnuityFactor(Rate, N, Time)) / IntPower(1 + Rate, N);
end;

function Payment(Rate: Extended; N: Longint; PresentValue, FutureValue: Extended; Time: TPaymentTime): Extended;
begin
  Result := -(FutureValue + PresentValue * IntPower(1 + Rate, N)) / AnnuityFactor(Rate, N, Time);
end;

function NumberOfPeriods(Rate, Payments, PresentValue, FutureValue: Extended; Time: TPaymentTime): Extended;
begin
  if Rate = 0 then
    Exit(-(PresentValue + FutureValue) / Payments);
  if Time = ptStartOfPeriod then
    Payments := Payments * (1 + Rate);
  if Sign(Payments - FutureValue * Rate) * Sign(Payments + PresentValue * Rate) <= 0 then
    Exit(Infinity);
  Result := Ln((Payments - FutureValue * Rate) / (Payments + PresentValue * Rate)) / Ln(1 + Rate);
end;

function InterestRate(N: Longint; Payments, PresentValue, FutureValue: Extended; Time: TPaymentTime): Extended;
const
  Step = 0.001;
var
  CurrentValue, ShiftedValue: Extended;
  Attempt: Longint;
begin
  Result := 0.05;
  for Attempt := 1 to 40 do
  begin
    CurrentValue := Math.FutureValue(Result, N, Payments, PresentValue, Time);
    ShiftedValue := Math.FutureValue(Result + Step, N, Payments, PresentValue, Time);
    Result := Result + (FutureValue - CurrentValue) / (ShiftedValue - CurrentValue) * Step;
  end;
end;

operator mod(A, B: Extended): Extended;
begin
  Result := FMod(A, B);
  if SameValue(Abs(Result), Abs(B)) then
    Result := 0;
end;
