{ Expressions that native code works out in 80 bits. }
program WideReals;
var
  X, Y: Double;
  Base, Exponent: Longint;
  Big: Int64;
begin
  Y := 5;
  X := 100;
  WriteLn(Trunc(Exp(3 * Ln(Y))), ' ', Trunc(X * 0.29));
  WriteLn(X * 0.1, X / 0.7, X + 0.3, X - 99.9, Sqrt(X * 0.3));
  for Base := 2 to 12 do
  begin
    for Exponent := 1 to 8 do
      Write(Round(Exp(Exponent * Ln(Base))), ' ');
    WriteLn;
  end;
  for Base := -6 to 6 do
  begin
    X := Base * 0.75;
    WriteLn(Sin(X):20:16, Cos(X):20:16, ArcTan(X):20:16, Exp(X):20:14, Int(X):6:1, Frac(X):6:2,
      Round(X):3, Trunc(X):3);
  end;
  X := Pi;
  WriteLn(Sin(X), Sin(Pi * Y));
  Big := High(Int64) - 2;
  WriteLn(Trunc(Big - Int(Y)), ' ', Round(Int(Y) / 2), ' ', Round(Int(Y) / 2 + 1));
end.
