{ Angles, logarithms, powers and interest. }

{ Degrees as radians. }
function DegToRad(Degrees: Extended): Extended;
{ Radians as degrees. }
function RadToDeg(Radians: Extended): Extended;
{ Grads, of which a right angle has 100, as radians. }
function GradToRad(Grads: Extended): Extended;
{ Radians as grads. }
function RadToGrad(Radians: Extended): Extended;
{ Degrees as grads. }
function DegToGrad(Degrees: Extended): Extended;
{ Grads as degrees. }
function GradToDeg(Grads: Extended): Extended;
{ Whole turns as radians. }
function CycleToRad(Cycles: Extended): Extended;
{ Radians as whole turns. }
function RadToCycle(Radians: Extended): Extended;
{ The same angle, at least 0 and below 360. }
function DegNormalize(Degrees: Extended): Extended;

{ The tangent of an angle in radians. }
function Tan(X: Extended): Extended; external 'pasj.rt.numeric.Trigonometry' name 'tan';
{ One over the tangent. }
function Cotan(X: Extended): Extended;
{ One over the tangent. }
function Cot(X: Extended): Extended;
{ One over the cosine. }
function Secant(X: Extended): Extended;
{ One over the cosine. }
function Sec(X: Extended): Extended;
{ One over the sine. }
function Cosecant(X: Extended): Extended;
{ One over the sine. }
function Csc(X: Extended): Extended;
{ The sine and cosine of an angle in radians. }
procedure SinCos(X: Extended; out Sine, Cosine: Single);
procedure SinCos(X: Extended; out Sine, Cosine: Double);
procedure SinCos(X: Extended; out Sine, Cosine: Extended);
{ The angle in radians whose sine is X. }
function ArcSin(X: Extended): Extended;
{ The angle in radians whose cosine is X. }
function ArcCos(X: Extended): Extended;
{ The angle in radians of the point (X, Y), between -Pi and Pi. }
function ArcTan2(Y, X: Extended): Extended; external 'pasj.rt.numeric.Trigonometry' name 'arcTan2';
{ The hyperbolic cosine. }
function CosH(X: Extended): Extended;
{ The hyperbolic sine. }
function SinH(X: Extended): Extended;
{ The hyperbolic tangent. }
function TanH(X: Extended): Extended;
{ The inverse of CosH. }
function ArcCosH(X: Extended): Extended;
{ The inverse of SinH. }
function ArcSinH(X: Extended): Extended;
{ The inverse of TanH. }
function ArcTanH(X: Extended): Extended;
{ The inverse of CosH. }
function ArCosH(X: Extended): Extended;
{ The inverse of SinH. }
function ArSinH(X: Extended): Extended;
{ The inverse of TanH. }
function ArTanH(X: Extended): Extended;
{ The length of the vector (X, Y), without overflowing on the way. }
function Hypot(X, Y: Extended): Extended;

{ The logarithm to the base 10. }
function Log10(X: Extended): Extended;
{ The logarithm to the base 2. }
function Log2(X: Extended): Extended;
{ The logarithm of X to the base N. }
function LogN(N, X: Extended): Extended;
{ Ln(1 + X), accurate for a small X too. }
function LnXP1(X: Extended): Extended;
{ Base to any power. A negative Base needs a whole Exponent. }
function Power(Base, Exponent: Extended): Extended;
{ Base to a whole power. }
function IntPower(Base: Extended; Exponent: Longint): Extended;
{ The same as Power. }
operator **(Base, Exponent: Extended): Extended;
operator **(Base, Exponent: Int64): Int64;
{ The remainder of a division of reals, with the sign of A. }
operator mod(A, B: Extended): Extended;
{ Splits X into Mantissa times two to the Exponent, with a Mantissa of at least a half and below 1. }
procedure Frexp(X: Extended; var Mantissa: Float; var Exponent: Longint);
{ X times two to the Exponent. }
function Ldexp(X: Extended; Exponent: Longint): Extended; external 'pasj.rt.SoftFloat80' name 'scale';

{ The value of the Payments and the PresentValue after N periods, with the opposite sign. }
function FutureValue(Rate: Extended; N: Longint; Payments, PresentValue: Extended; Time: TPaymentTime): Extended;
{ The amount now that leads to this FutureValue. }
function PresentValue(Rate: Extended; N: Longint; Payments, FutureValue: Extended; Time: TPaymentTime): Extended;
{ The payment in each period that leads from the PresentValue to the FutureValue. }
function Payment(Rate: Extended; N: Longint; PresentValue, FutureValue: Extended; Time: TPaymentTime): Extended;
{ The periods that it takes to get from the PresentValue to the FutureValue; Infinity if never. }
function NumberOfPeriods(Rate, Payments, PresentValue, FutureValue: Extended; Time: TPaymentTime): Extended;
{ The rate for each period that leads from the PresentValue to the FutureValue. }
function InterestRate(N: Longint; Payments, PresentValue, FutureValue: Extended; Time: TPaymentTime): Extended;
