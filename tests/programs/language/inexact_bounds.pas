{ A Double is compared with all 80 bits of a literal. }
program InexactBounds;

procedure Compare(x: Double);
begin
  WriteLn(x < 0.1, ' ', x <= 0.1, ' ', x > 0.1, ' ', x >= 0.1, ' ', x = 0.1);
  WriteLn(0.3 < x, ' ', 0.3 <= x, ' ', 0.3 > x, ' ', 0.3 >= x, ' ', 0.3 <> x);
  WriteLn(x < 1e400, ' ', x > -1e400, ' ', x > 1e-400, ' ', x <= -1e-400);
end;

begin
  Compare(0.1);
  Compare(0.3);
  Compare(0.09999999999999999);
  Compare(0.30000000000000004);
  Compare(0);
end.
