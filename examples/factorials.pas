{ Pascal calls Java, with no bindings. fpc rejects it. }
program Factorials;
uses java.math, java.util;
var
  N: BigInteger;
  Digits: TreeMap<Char, Longint>;
  Digit: Char;
  I: Integer;
begin
  N := BigInteger.ONE;
  for I := 2 to 50 do
    N := N.multiply(BigInteger.valueOf(I));
  WriteLn('50! = ', N);
  Digits := TreeMap<Char, Longint>.Create;
  for Digit in N.toString do
    Digits.put(Digit, Digits.getOrDefault(Digit, 0) + 1);
  WriteLn('Its digits: ', Digits);
end.
