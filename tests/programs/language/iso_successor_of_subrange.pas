{ The result of succ has the host type; fpc ignores that rule of ISO 7185. }
{$mode iso}{$R+}
program successor(output);
type weekday = (mon, tue, wed, thu, fri);
var day: tue..wed;
begin day := wed; writeln(ord(succ(day)):1) end.
