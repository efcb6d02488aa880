program RealPrecision;
const Tenth = 0.1; Half = 0.5;
var X, Y: Real; S: Single; I, Hits: LongInt; Money: Currency; Big: Comp; H: Int64;
begin
  Y := 5; X := 100; WriteLn(Trunc(Exp(3 * Ln(Y))), ' ', Trunc(X * 0.29));
  Hits := 0;
  for I := 1 to 300 do Inc(Hits, Ord(Frac(I * 0.1) = 0) + Ord(Sqrt(I) = Int(Sqrt(I))));
  WriteLn(Hits);
  X := 0.1; S := 0.1; WriteLn(X = 0.1, ' ', X = Tenth, ' ', S = X, ' ', X + 0.2 = 0.3, ' ', X * Half = X / 2);
  WriteLn(X, S, S * S, X * S); I := 7; WriteLn(I / 3, S / I, I * Half);
  X := 0; I := 0;
  while X < 1 do begin X := X + 0.1; Inc(I) end;
  WriteLn(I, X); X := 2.5; WriteLn(Round(X), Round(X + 1), Round(-X), X:4:0, Pi:22:18, Sin(Pi):24:20);
  X := 1e15; WriteLn(X:0:1, X:9, -X:12, 1 / X:0:18); H := 9007199254740993; X := H; WriteLn(X:0:0, ' ', Trunc(H * 1.0));
  Money := 19.99; Money := Money * 3 + 0.00005; WriteLn(Money:0:4, ' ', Money / 7:0:4, ' ', Round(Money), Money);
  Big := 1e18; Big := Big + 1; WriteLn(Big:0:0)
end.
