{ An untyped constant may be an integer cast to Pointer. }
program pointer_constant_from_integer;
{$mode objfpc}
const Marker = Pointer(1);
var Value: Pointer;
begin
  Value := Marker; WriteLn(Value = Marker);
end.
