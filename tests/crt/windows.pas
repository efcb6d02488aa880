{ Colours, cursor moves, and a window that wraps and scrolls over a background. }
program Windows;
uses Crt;
var
  I: Integer;
begin
  ClrScr;
  for I := 0 to 15 do
  begin
    TextColor(I);
    TextBackground(7 - I mod 8);
    Write(I:2);
  end;
  NormVideo;
  GotoXY(30, 10);
  Write(ScreenWidth, 'x', ScreenHeight);
  Window(5, 3, 20, 7);
  TextAttr := Yellow + 16 * Blue;
  ClrScr;
  for I := 1 to 4 do
    WriteLn('Line ', I, ' is longer than the window');
  GotoXY(3, 2);
  TextBackground(Red);
  ClrEol;
  InsLine;
  GotoXY(1, 1);
  DelLine;
  Write(WhereX, ',', WhereY);
end.
