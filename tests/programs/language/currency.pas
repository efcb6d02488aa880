{ Currency works in ten-thousandths with 80 bits: a constant is rounded at once, all else when it is
  stored. }
program Money;
{$mode delphi}

var
  Amount, Rate, Kept: Currency;
  Factor: Double;
  Narrow: Single;
  Bits: Int64;
  Month: Integer;

begin
  Amount := 1000;
  Rate := 0.0333;
  Factor := 0.123456;
  Narrow := 1234.56;
  WriteLn(Amount * 0.123456:0:4, ' ', Amount * Factor:0:4, ' ', Abs(Amount) * 0.123456:0:4);
  WriteLn(Amount / 0.123456:0:4, ' ', Amount / Factor:0:4, ' ', Factor / Rate:0:4);
  Kept := Rate * Rate;
  WriteLn(Rate * Rate = Kept, ' ', Rate * Rate * Amount:0:4, ' ', -(Rate * Rate) * Amount:0:4);
  WriteLn((Rate * Rate + Rate) * Amount:0:4, ' ', (Rate + Factor) * Amount:0:4);
  Kept := Factor;
  WriteLn(Kept > Factor, ' ', Kept = 0.123456);
  Kept := Narrow;
  WriteLn(Kept:0:4, ' ', Abs(-Kept));
  for Month := 1 to 120 do
    Amount := Amount * (1 + 0.05 / 12);
  WriteLn(Amount:0:4);
  Bits := 25;
  WriteLn(Currency(Bits):0:4, ' ', Comp(Rate):0:0, ' ', Comp(Factor):0:0);
end.
