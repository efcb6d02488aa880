function MinValue(const Data: array of Longint): Longint;
var
  I: Longint;
begin
  Result := Data[0];
  for I := 0 to High(Data) do
    Result := Min(Result, Data[I]);
end;

function MinValue(const Data: array of Single): Single;
var
  I: Longint;
begin
  Result := Data[0];
  for I := 0 to High(Data) do
    Result := Min(Result, Data[I]);
end;

function MinValue(const Data: array of Double): Double;
var
  I: Longint;
begin
  Result := Data[0];
  for I := 0 to High(Data) do
    Result := Min(Result, Data[I]);
end;

function MinValue(const Data: array of Extended): Extended;
var
  I: Longint;
begin
  Result := Data[0];
  for I := 0 to High(Data) do
    Result := Min(Result, Data[I]);
end;

function MinIntValue(const Data: array of Longint): Longint;
begin
  Result := MinValue(Data);
end;

function MaxValue(const Data: array of Longint): Longint;
var
  I: Longint;
begin
  Result := Data[0];
  for I := 0 to High(Data) do
    Result := Max(Result, Data[I]);
end;

function MaxValue(const Data: array of Single): Single;
var
  I: Longint;
begin
  Result := Data[0];
  for I := 0 to High(Data) do
    Result := Max(Result, Data[I]);
end;

function MaxValue(const Data: array of Double): Double;
var
  I: Longint;
begin
  Result := Data[0];
  for I := 0 to High(Data) do
    Result := Max(Result, Data[I]);
end;

function MaxValue(const Data: array of Extended): Extended;
var
  I: Longint;
begin
  Result := Data[0];
  for I := 0 to High(Data) do
    Result := Max(Result, Data[I]);
end;

function MaxIntValue(const Data: array of Longint): Longint;
begin
  Result := MaxValue(Data);
end;

function SumInt(const Data: array of Longint): Int64;
var
  I: Longint;
begin
  Result := 0;
  for I := 0 to High(Data) do
    Result := Result + Data[I];
end;

function SumInt(const Data: array of Int64): Int64;
var
  I: Longint;
begin
  Result := 0;
  for I := 0 to High(Data) do
    Result := Result + Data[I];
end;

function Sum(const Data: array of Single): Extended;
var
  I: Longint;
begin
  Result := 0;
  for I := 0 to High(Data) do
    Result := Result + Data[I];
end;

function Sum(const Data: array of Double): Extended;
var
  I: Longint;
begin
  Result := 0;
  for I := 0 to High(Data) do
    Result := Result + Data[I];
end;

function Sum(const Data: array of Extended): Extended;
var
  I: Longint;
begin
  Result := 0;
  for I := 0 to High(Data) do
    Result := Result + Data[I];
end;

function SumOfSquares(const Data: array of Single): Extended;
var
  I: Longint;
begin
  Result := 0;
  for I := 0 to High(Data) do
    Result := Result + Sqr(Data[I]);
end;

function SumOfSquares(const Data: array of Double): Extended;
var
  I: Longint;
begin
  Result := 0;
  for I := 0 to High(Data) do
    Result := Result + Sqr(Data[I]);
end;

function SumOfSquares(const Data: array of Extended): Extended;
var
  I: Longint;
begin
  Result := 0;
  for I := 0 to High(Data) do
    Result := Result + Sqr(Data[I]);
end;

procedure SumsAndSquares(const Data: array of Single; var Total, Squares: Float);
begin
  Total := Sum(Data);
  Squares := SumOfSquares(Data);
end;

procedure SumsAndSquares(const Data: array of Double; var Total, Squares: Float);
begin
  Total := Sum(Data);
  Squares := SumOfSquares(Data);
end;

procedure SumsAndSquares(const Data: array of Extended; var Total, Squares: Float);
begin
  Total := Sum(Data);
  Squares := SumOfSquares(Data);
end;

function Norm(const Data: array of Single): Extended;
begin
  Result := Sqrt(SumOfSquares(Data));
end;

function Norm(const Data: array of Double): Extended;
begin
  Result := Sqrt(SumOfSquares(Data));
end;

function Norm(const Data: array of Extended): Extended;
begin
  Result := Sqrt(SumOfSquares(Data));
end;

function Mean(const Data: array of Single): Extended;
begin
  Result := Sum(Data) / Length(Data);
end;

function Mean(const Data: array of Double): Extended;
begin
  Result := Sum(Data) / Length(Data);
end;

function Mean(const Data: array of Extended): Extended;
begin
  Result := Sum(Data) / Length(Data);
end;

function Mean(const Data: array of Longint): Extended;
begin
  Result := SumInt(Data);
  Result := Result / Length(Data);
end;

function Mean(const Data: array of Int64): Extended;
begin
  Result := SumInt(Data);
  Result := Result / Length(Data);
end;

function TotalVariance(const Data: array of Single): Extended;
var
  Average: Extended;
  I: Longint;
begin
  Average := Mean(Data);
  Result := 0;
  for I := 0 to High(Data) do
    Result := Result + Sqr(Data[I] - Average);
end;

function TotalVariance(const Data: array of Double): Extended;
var
  Average: Extended;
  I: Longint;
begin
  Average := Mean(Data);
  Result := 0;
  for I := 0 to High(Data) do
    Result := Result + Sqr(Data[I] - Average);
end;

function TotalVariance(const Data: array of Extended): Extended;
var
  Average: Extended;
  I: Longint;
begin
  Average := Mean(Data);
  Result := 0;
  for I := 0 to High(Data) do
    Result := Result + Sqr(Data[I] - Average);
end;

function Variance(const Data: array of Single): Extended;
begin
  Result := TotalVariance(Data) / Max(Longint(High(Data)), 1);
end;

function Variance(const Data: array of Double): Extended;
begin
  Result := TotalVariance(Data) / Max(Longint(High(Data)), 1);
end;

function Variance(const Data: array of Extended): Extended;
begin
  Result := TotalVariance(Data) / Max(Longint(High(Data)), 1);
end;

function PopnVariance(const Data: array of Single): Extended;
begin
  Result := TotalVariance(Data) / Length(Data);
end;

function PopnVariance(const Data: array of Double): Extended;
begin
  Result := TotalVariance(Data) / Length(Data);
end;

function PopnVariance(const Data: array of Extended): Extended;
begin
  Result := TotalVariance(Data) / Length(Data);
end;

function StdDev(const Data: array of Single): Extended;
begin
  Result := Sqrt(Variance(Data));
end;

function StdDev(const Data: array of Double): Extended;
begin
  Result := Sqrt(Variance(Data));
end;

function StdDev(const Data: array of Extended): Extended;
begin
  Result := Sqrt(Variance(Data));
end;

function PopnStdDev(const Data: array of Single): Extended;
begin
  Result := Sqrt(PopnVariance(Data));
end;

function PopnStdDev(const Data: array of Double): Extended;
begin
  Result := Sqrt(PopnVariance(Data));
end;

function PopnStdDev(const Data: array of Extended): Extended;
begin
  Result := Sqrt(PopnVariance(Data));
end;

procedure MeanAndStdDev(const Data: array of Single; var Average, Deviation: Float);
begin
  Average := Mean(Data);
  Deviation := StdDev(Data);
end;

procedure MeanAndStdDev(const Data: array of Double; var Average, Deviation: Float);
begin
  Average := Mean(Data);
  Deviation := StdDev(Data);
end;

procedure MeanAndStdDev(const Data: array of Extended; var Average, Deviation: Float);
begin
  Average := Mean(Data);
  Deviation := StdDev(Data);
end;

procedure MomentSkewKurtosis(const Data: array of Single; out M1, M2, M3, M4, Skew, Kurtosis: Float);
var
  Distance: Extended;
  I: Longint;
begin
  M1 := Mean(Data);
  M2 := PopnVariance(Data);
  M3 := 0;
  M4 := 0;
  for I := 0 to High(Data) do
  begin
    Distance := Data[I] - M1;
    M3 := M3 + IntPower(Distance, 3) / Length(Data);
    M4 := M4 + IntPower(Distance, 4) / Length(Data);
  end;
  Skew := M3 / (Sqrt(M2) * M2);
  Kurtosis := M4 / Sqr(M2);
end;

procedure MomentSkewKurtosis(const Data: array of Double; out M1, M2, M3, M4, Skew, Kurtosis: Float);
var
  Distance: Extended;
  I: Longint;
begin
  M1 := Mean(Data);
  M2 := PopnVariance(Data);
  M3 := 0;
  M4 := 0;
  for I := 0 to High(Data) do
  begin
    Distance := Data[I] - M1;
    M3 := M3 + IntPower(Distance, 3) / Length(Data);
    M4 := M4 + IntPower(Distance, 4) / Length(Data);
  end;
  Skew := M3 / (Sqrt(M2) * M2);
  Kurtosis := M4 / Sqr(M2);
end;

procedure MomentSkewKurtosis(const Data: array of Extended; out M1, M2, M3, M4, Skew, Kurtosis: Float);
var
  Distance: Extended;
  I: Longint;
begin
  M1 := Mean(Data);
  M2 := PopnVariance(Data);
  M3 := 0;
  M4 := 0;
  for I := 0 to High(Data) do
  begin
    Distance := Data[I] - M1;
    M3 := M3 + IntPower(Distance, 3) / Length(Data);
    M4 := M4 + IntPower(Distance, 4) / Length(Data);
  end;
  Skew := M3 / (Sqrt(M2) * M2);
  Kurtosis := M4 / Sqr(M2);
end;

function RandomRange(A, B: Longint): Longint;
begin
  Result := Random(Abs(A - B)) + Min(A, B);
end;

function RandomRange(A, B: Int64): Int64;
begin
  Result := Random(Abs(A - B)) + Min(A, B);
end;

function RandomFrom(const Values: array of Longint): Longint;
begin
  Result := Values[Random(Length(Values))];
end;

function RandomFrom(const Values: array of Int64): Int64;
begin
  Result := Values[Random(Length(Values))];
end;

function RandomFrom(const Values: array of Double): Double;
begin
  Result := Values[Random(Length(Values))];
end;

function RandG(Average, Deviation: Extended): Extended;
var
  X, Radius: Double;
begin
  repeat
    X := 2 * Random - 1;
    Radius := Sqr(X) + Sqr(2 * Random - 1);
  until Radius < 1;
  Result := Sqrt(-2 * Ln(Radius) / Radius) * X * Deviation + Average;
end;
