{ Comparing, limiting and rounding numbers. }

{ The smaller of two numbers. }
function Min(A, B: Longint): Longint;
function Min(A, B: Int64): Int64;
function Min(A, B: QWord): QWord;
function Min(A, B: Single): Single;
function Min(A, B: Double): Double;
function Min(A, B: Extended): Extended;
{ The larger of two numbers. }
function Max(A, B: Longint): Longint;
function Max(A, B: Int64): Int64;
function Max(A, B: QWord): QWord;
function Max(A, B: Single): Single;
function Max(A, B: Double): Double;
function Max(A, B: Extended): Extended;
{ Whether Value lies in AMin..AMax. }
function InRange(Value, AMin, AMax: Longint): Boolean;
function InRange(Value, AMin, AMax: Int64): Boolean;
function InRange(Value, AMin, AMax: Double): Boolean;
{ The number in AMin..AMax that is nearest to Value. }
function EnsureRange(Value, AMin, AMax: Longint): Longint;
function EnsureRange(Value, AMin, AMax: Int64): Int64;
function EnsureRange(Value, AMin, AMax: Double): Double;
{ IfTrue or IfFalse, as the condition says. Both are evaluated. }
function IfThen(Condition: Boolean; IfTrue: Longint; IfFalse: Longint = 0): Longint;
function IfThen(Condition: Boolean; IfTrue: Int64; IfFalse: Int64 = 0): Int64;
function IfThen(Condition: Boolean; IfTrue: Double; IfFalse: Double = 0): Double;
{ -1, 0 or 1 as Value is negative, zero or positive. }
function Sign(Value: Longint): TValueSign;
function Sign(Value: Int64): TValueSign;
function Sign(Value: QWord): TValueSign;
function Sign(Value: Extended): TValueSign;
{ -1, 0 or 1 as A is below, equal to or above B. Reals within Delta of each other are equal. }
function CompareValue(A, B: Longint): TValueRelationship;
function CompareValue(A, B: Int64): TValueRelationship;
function CompareValue(A, B: QWord): TValueRelationship;
function CompareValue(A, B: Extended; Delta: Extended = 0): TValueRelationship;
{ Whether A is within Epsilon of zero. An Epsilon of 0 picks one that suits the type. }
function IsZero(A: Single; Epsilon: Single = 0): Boolean;
function IsZero(A: Double; Epsilon: Double = 0): Boolean;
function IsZero(A: Extended; Epsilon: Extended = 0): Boolean;
{ Whether A and B are within Epsilon of each other. An Epsilon of 0 picks one that suits them. }
function SameValue(A, B: Single; Epsilon: Single = 0): Boolean;
function SameValue(A, B: Double; Epsilon: Double = 0): Boolean;
function SameValue(A, B: Extended; Epsilon: Extended = 0): Boolean;
{ Whether X is not a number. }
function IsNan(X: Double): Boolean; external 'java.lang.Double' name 'isNaN';
function IsNan(X: Extended): Boolean; external 'pasj.rt.Float80' name 'isNan';
{ Whether X is plus or minus infinity. }
function IsInfinite(X: Double): Boolean; external 'java.lang.Double' name 'isInfinite';
function IsInfinite(X: Extended): Boolean; external 'pasj.rt.Float80' name 'isInfinite';

{ The smallest integer that is not below X. }
function Ceil(X: Extended): Longint;
{ The smallest integer that is not below X. }
function Ceil64(X: Extended): Int64;
{ The largest integer that is not above X. }
function Floor(X: Extended): Longint;
{ The largest integer that is not above X. }
function Floor64(X: Extended): Int64;
{ Value rounded to a multiple of ten to the power Digits. A half goes to the even one. }
function RoundTo(Value: Single; Digits: TRoundToRange): Single;
function RoundTo(Value: Double; Digits: TRoundToRange): Double;
function RoundTo(Value: Extended; Digits: TRoundToRange): Extended;
{ Like RoundTo, but a half goes away from zero. }
function SimpleRoundTo(Value: Single; Digits: TRoundToRange = -2): Single;
function SimpleRoundTo(Value: Double; Digits: TRoundToRange = -2): Double;
function SimpleRoundTo(Value: Extended; Digits: TRoundToRange = -2): Extended;
{ Divides, giving both results of div and mod. }
procedure DivMod(Dividend: Longint; Divisor: Word; var Quotient, Remainder: Word);
procedure DivMod(Dividend: Longint; Divisor: Word; var Quotient, Remainder: SmallInt);
procedure DivMod(Dividend, Divisor: DWord; var Quotient, Remainder: DWord);
procedure DivMod(Dividend, Divisor: Longint; var Quotient, Remainder: Longint);
{ What is left of A after taking out B a whole number of times. }
function FMod(A, B: Single): Single;
function FMod(A, B: Double): Double;
function FMod(A, B: Extended): Extended;
