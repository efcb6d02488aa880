{ A Comp or Currency is in a floating-point register until it is stored, and a cast shows that. }
program FixedPointCasts;
{$mode delphi}

var
  Amount: Currency = 1.5;
  Count: Comp = 3;
begin
  WriteLn(Double(Amount + Amount), Double(Amount / 2), Double(-Amount), Double(Amount));
  WriteLn(Comp(Amount + Amount), Double(Count + Count), Currency(Count + Count));
  WriteLn(Comp(2.5):0:0, ' ', Comp(2.7):0:2, Comp(2.5) * 2:4:1);
  WriteLn(Count / 2, Count / 2 * 2, -(Count / 2), Count * 0.1);
  Count := Comp(2.5);
  WriteLn(Count);
end.
