{ The bounds of a loop that does not run need not fit its variable; fpc rejects them. }
{$mode iso}{$R+}
program emptyloop(output);
var digit: 0..9;
begin for digit := 70000 to 5 do writeln(digit); writeln('done') end.
