{$mode iso}{$R+}
program EmptyLoop(output);
var digit: 0..9; last: Integer;
begin
  last := -1;
  for digit := 1 to last do WriteLn(digit);
  for digit := 8 downto last + 8 do WriteLn(digit);
end.
