{ "for ... in" accepts a set type and enumerates its element type. }
program for_in_set_type;
{$mode objfpc}
type TColor = (Red, Green, Blue); TColors = set of TColor;
var Color: TColor;
begin
  for Color in TColors do Write(Ord(Color));
  WriteLn;
end.
