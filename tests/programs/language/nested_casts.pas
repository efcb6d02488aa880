{ An outer cast keeps the result of an inner one. }
program NestedCasts;
{$mode objfpc}{$H-}
type
  TThree = string[3];
  TFive = string[5];
var
  Short: string;
  Long: AnsiString;
  Characters: PChar;
begin
  Short := 'abcdef';
  Long := 'uvwxyz';
  Characters := 'xyz';
  ShortString(Characters); { fpc accepts this conversion as a statement }
  WriteLn(ShortString(TThree(Short)), ' ', string(TThree(Long)));
  WriteLn(TFive(TThree(Short)), ' ', TThree(TFive(Short)), ' ', AnsiString(TThree(Long)));
  WriteLn(Length(ShortString(TFive(Short + Short))))
end.
