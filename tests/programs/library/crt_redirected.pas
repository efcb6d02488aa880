{ With neither stream on a terminal, Crt passes the text on and wraps it at the window's edge. }
program CrtRedirected;
uses Crt;
var
  Name: string;
  I: Integer;
begin
  ClrScr;
  TextColor(Yellow + Blink);
  TextBackground(Blue);
  Write('Name? ');
  ReadLn(Name);
  GotoXY(5, 2);
  WriteLn('Hello, ', Name, ' ', TextAttr);
  LowVideo;
  Write(TextAttr, ' ');
  HighVideo;
  Write(TextAttr, ' ');
  NormVideo;
  for I := 1 to 9 do
    Write('0123456789');
  WriteLn(WhereX:3, WhereY:3, WindMax:6);
  Window(3, 3, 10, 8);
  WriteLn('a narrow window');
  Delay(1);
  repeat
  until KeyPressed;
  WriteLn(Ord(ReadKey));
end.
