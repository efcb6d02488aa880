{ An explicit cast converts between procedural types with different headings. }
program procedural_cast_var_to_pointer;
{$mode objfpc}
type TPointerCallback = procedure(Value: PInteger);
procedure SetFive(var Value: Integer); begin Value := 5 end;
var Callback: TPointerCallback; Number: Integer;
begin
  Callback := TPointerCallback(@SetFive); Callback(@Number); WriteLn(Number);
end.
