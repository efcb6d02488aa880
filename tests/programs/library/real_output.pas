{ Reals of every type, in every width and with every number of decimals. }
program RealOutput;
var
  D: Double;
  S: Single;
  C: Currency;
  K: Comp;
  Width, I: Longint;

procedure ShowRounded(X: Double);
begin
  WriteLn(X:0:0, ' ', X:0:1, ' ', X:0:2, ' ', X:9, ' ', X:0:20, X);
end;

begin
  D := -123.456;
  S := 123.456;
  C := 123.456;
  K := 123456;
  WriteLn(D, S, C, K);
  for Width := 0 to 15 do
    WriteLn(D:2 * Width, '|', S:2 * Width, '|', C:2 * Width, '|', K:2 * Width, '|', D:12:Width);
  ShowRounded(0);
  ShowRounded(0.5);
  ShowRounded(2.5);
  ShowRounded(0.125);
  ShowRounded(1.005);
  ShowRounded(1.4499);
  ShowRounded(-0.001);
  ShowRounded(99.9996);
  ShowRounded(1.47637176513671875);
  ShowRounded(1.25067901611328125);
  ShowRounded(1e200);
  ShowRounded(1e300);
  ShowRounded(4.9e-324);
  RandSeed := 7;
  for I := 1 to 60 do
  begin
    D := Random;
    D := D * (Int64(1) shl Random(60)) / (Int64(1) shl Random(60));
    S := D;
    Width := Random(8);
    WriteLn(D, S, ' ', D:0:Width, ' ', S:0:Width, D:Width + 8);
  end;
end.
