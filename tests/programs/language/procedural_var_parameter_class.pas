{ Two procedural types differ in one parameter: a pointer in one, a var integer in the other. }
program procedural_var_parameter_class;
{$mode objfpc}
type
  TPointerCallback = procedure(Target: PInteger);
  TVarCallback = procedure(var Target: Integer);
procedure StoreSeven(Target: PInteger); begin Target^ := 7 end;
procedure IncrementTarget(var Target: Integer); begin Inc(Target) end;
var PointerCallback: TPointerCallback; VarCallback: TVarCallback; First, Second: Integer;
begin
  Second := 0;
  PointerCallback := @StoreSeven; VarCallback := @IncrementTarget;
  PointerCallback(@First); VarCallback(Second);
  WriteLn(First); WriteLn(Second);
end.
