{ Result stays available in an operator that names its result. }
{$mode objfpc}
type TAmount = record Cents: Integer end;
operator + (Left, Right: TAmount) Sum: TAmount;
begin Result.Cents := Left.Cents + Right.Cents end;
var First, Second: TAmount;
begin
  First.Cents := 3; Second.Cents := 4;
  WriteLn((First + Second).Cents)
end.
