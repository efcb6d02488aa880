{ SizeOf in a conditional directive accepts a local variable. }
program if_sizeof_local_variable;
{$mode objfpc}
procedure PrintSize;
var Limit: Int64;
begin
  {$if SizeOf(Limit) = 8} WriteLn(8) {$else} WriteLn(4) {$endif}
end;
begin
  PrintSize;
end.
