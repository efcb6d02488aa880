{ Changes what the window shows at each Enter, without drawing again. }
program Screen;

uses
  Graph;

var
  Driver, Mode: Smallint;

procedure Pause(const Name: string);
begin
  WriteLn(Name, '?');
  ReadLn;
end;

begin
  InitGraph(Driver, Mode, '');
  if GraphResult <> grOk then
    WriteLn('failed with ', Driver);
  SetFillStyle(SolidFill, Red);
  Bar(0, 0, 99, 99);
  Pause('drawn');
  SetRGBPalette(Red, $10, $80, $F0);
  SetBkColor(Yellow);
  Pause('recoloured');
  SetVisualPage(1);
  Pause('turned');
  CloseGraph;
  WriteLn('done');
end.
