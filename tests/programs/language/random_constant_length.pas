{ The type of a constant Length selects the overload of Random. }
{$mode objfpc}{$H+}
const Alphabet = 'abcdefghijklmnopqrstuvwxyz';
var Index: Integer;
begin
  RandSeed := 7;
  for Index := 1 to 4 do Write(Random(Length(Alphabet)), ' ');
  WriteLn
end.
