function Min(A, B: Longint): Longint;
begin
  if A < B then
    Result := A
  else
    Result := B;
end;

function Min(A, B: Int64): Int64;
begin
  if A < B then
    Result := A
  else
    Result := B;
end;

function Min(A, B: QWord): QWord;
begin
  if A < B then
    Result := A
  else
    Result := B;
end;

function Min(A, B: Single): Single;
begin
  if A < B then
    Result := A
  else
    Result := B;
end;

function Min(A, B: Double): Double;
begin
  if A < B then
    Result := A
  else
    Result := B;
end;

function Min(A, B: Extended): Extended;
begin
  if A < B then
    Result := A
  else
    Result := B;
end;

function Max(A, B: Longint): Longint;
begin
  if A > B then
    Result := A
  else
    Result := B;
end;

function Max(A, B: Int64): Int64;
begin
  if A > B then
    Result := A
  else
    Result := B;
end;

function Max(A, B: QWord): QWord;
begin
  if A > B then
    Result := A
  else
    Result := B;
end;

function Max(A, B: Single): Single;
begin
  if A > B then
    Result := A
  else
    Result := B;
end;

function Max(A, B: Double): Double;
begin
  if A > B then
    Result := A
  else
    Result := B;
end;

function Max(A, B: Extended): Extended;
begin
  if A > B then
    Result := A
  else
    Result := B;
end;

function InRange(Value, AMin, AMax: Longint): Boolean;
begin
  Result := (Value >= AMin) and (Value <= AMax);
end;

function InRange(Value, AMin, AMax: Int64): Boolean;
begin
  Result := (Value >= AMin) and (Value <= AMax);
end;

function InRange(Value, AMin, AMax: Double): Boolean;
begin
  Result := (Value >= AMin) and (Value <= AMax);
end;

function EnsureRange(Value, AMin, AMax: Longint): Longint;
begin
  Result := Min(Max(Value, AMin), AMax);
end;

function EnsureRange(Value, AMin, AMax: Int64): Int64;
begin
  Result := Min(Max(Value, AMin), AMax);
end;

function EnsureRange(Value, AMin, AMax: Double): Double;
begin
  Result := Min(Max(Value, AMin), AMax);
end;

function IfThen(Condition: Boolean; IfTrue: Longint; IfFalse: Longint): Longint;
begin
  if Condition then
    Result := IfTrue
  else
    Result := IfFalse;
end;

function IfThen(Condition: Boolean; IfTrue: Int64; IfFalse: Int64): Int64;
begin
  if Condition then
    Result := IfTrue
  else
    Result := IfFalse;
end;

function IfThen(Condition: Boolean; IfTrue: Double; IfFalse: Double): Double;
begin
  if Condition then
    Result := IfTrue
  else
    Result := IfFalse;
end;

function Sign(Value: Longint): TValueSign;
begin
  Result := Ord(Value > 0) - Ord(Value < 0);
end;

function Sign(Value: Int64): TValueSign;
begin
  Result := Ord(Value > 0) - Ord(Value < 0);
end;

function Sign(Value: QWord): TValueSign;
begin
  Result := Ord(Value > 0) - Ord(Value < 0);
end;

function Sign(Value: Extended): TValueSign;
begin
  Result := Ord(Value > 0) - Ord(Value < 0);
end;

function CompareValue(A, B: Longint): TValueRelationship;
begin
  Result := Ord(A > B) - Ord(A < B);
end;

function CompareValue(A, B: Int64): TValueRelationship;
begin
  Result := Ord(A > B) - Ord(A < B);
end;

function CompareValue(A, B: QWord): TValueRelationship;
begin
  Result := Ord(A > B) - Ord(A < B);
end;

function CompareValue(A, B: Extended; Delta: Extended): TValueRelationship;
begin
  if Abs(A - B) <= Delta then
    Result := EqualsValue
  else
    Result := Sign(A - B);
end;

function IsZero(A: Single; Epsilon: Single): Boolean;
begin
  if Epsilon = 0 then
    Epsilon := SingleResolution;
  Result := Abs(A) <= Epsilon;
end;

function IsZero(A: Double; Epsilon: Double): Boolean;
begin
  if Epsilon = 0 then
    Epsilon := DoubleResolution;
  Result := Abs(A) <= Epsilon;
end;

function IsZero(A: Extended; Epsilon: Extended): Boolean;
begin
  if Epsilon = 0 then
    Epsilon := ExtendedResolution;
  Result := Abs(A) <= Epsilon;
end;

function SameValue(A, B: Single; Epsilon: Single): Boolean;
begin
  if Epsilon = 0 then
    Epsilon := Max(Min(Abs(A), Abs(B)) * SingleResolution, SingleResolution);
  Result := Abs(A - B) <= Epsilon;
end;

function SameValue(A, B: Double; Epsilon: Double): Boolean;
begin
  if Epsilon = 0 then
    Epsilon := Max(Min(Abs(A), Abs(B)) * DoubleResolution, DoubleResolution);
  Result := Abs(A - B) <= Epsilon;
end;

function SameValue(A, B: Extended; Epsilon: Extended): Boolean;
begin
  if Epsilon = 0 then
    Epsilon := Max(Min(Abs(A), Abs(B)) * ExtendedResolution, ExtendedResolution);
  Result := Abs(A - B) <= Epsilon;
end;

function Ceil(X: Extended): Longint;
begin
  Result := Trunc(X) + Ord(Frac(X) > 0);
end;

function Ceil64(X: Extended): Int64;
begin
  Result := Trunc(X) + Ord(Frac(X) > 0);
end;

function Floor(X: Extended): Longint;
begin
  Result := Trunc(X) - Ord(Frac(X) < 0);
end;

function Floor64(X: Extended): Int64;
begin
  Result := Trunc(X) - Ord(Frac(X) < 0);
end;

function RoundTo(Value: Single; Digits: TRoundToRange): Single;
var
  Step: Single;
begin
  Step := IntPower(10, Digits);
  Result := Round(Value / Step) * Step;
end;

function RoundTo(Value: Double; Digits: TRoundToRange): Double;
var
  Step: Double;
begin
  Step := IntPower(10, Digits);
  Result := Round(Value / Step) * Step;
end;

function RoundTo(Value: Extended; Digits: TRoundToRange): Extended;
var
  Step: Extended;
begin
  Step := IntPower(10, Digits);
  Result := Round(Value / Step) * Step;
end;

function SimpleRoundTo(Value: Single; Digits: TRoundToRange): Single;
var
  Scale: Single;
begin
  Scale := IntPower(10, -Digits);
  if Value < 0 then
    Result := Int(Value * Scale - 0.5) / Scale
  else
    Result := Int(Value * Scale + 0.5) / Scale;
end;

function SimpleRoundTo(Value: Double; Digits: TRoundToRange): Double;
var
  Scale: Double;
begin
  Scale := IntPower(10, -Digits);
  if Value < 0 then
    Result := Int(Value * Scale - 0.5) / Scale
  else
    Result := Int(Value * Scale + 0.5) / Scale;
end;

function SimpleRoundTo(Value: Extended; Digits: TRoundToRange): Extended;
var
  Scale: Extended;
begin
  Scale := IntPower(10, -Digits);
  if Value < 0 then
    Result := Int(Value * Scale - 0.5) / Scale
  else
    Result := Int(Value * Scale + 0.5) / Scale;
end;

procedure DivMod(Dividend: Longint; Divisor: Word; var Quotient, Remainder: Word);
begin
  Quotient := Dividend div Divisor;
  Remainder := Dividend mod Divisor;
end;

procedure DivMod(Dividend: Longint; Divisor: Word; var Quotient, Remainder: SmallInt);
begin
  Quotient := Dividend div Divisor;
  Remainder := Dividend mod Divisor;
end;

procedure DivMod(Dividend, Divisor: DWord; var Quotient, Remainder: DWord);
begin
  Quotient := Dividend div Divisor;
  Remainder := Dividend mod Divisor;
end;

procedure DivMod(Dividend, Divisor: Longint; var Quotient, Remainder: Longint);
begin
  Quotient := Dividend div Divisor;
  Remainder := Dividend mod Divisor;
end;

function FMod(A, B: Single): Single;
begin
  Result := A - B * Int(A / B);
end;

function FMod(A, B: Double): Double;
begin
  Result := A - B * Int(A / B);
end;

function FMod(A, B: Extended): Extended;
begin
  Result := A - B * Int(A / B);
end;
