{ Each of these calls the routine of the same name in Crt. }
function KeyPressed: Boolean;
function ReadKey: Char;
procedure Delay(Milliseconds: Word);
procedure Sound(Hertz: Word);
procedure NoSound;
procedure TextMode(Mode: Word);
procedure ClrScr;
procedure ClrEol;
procedure GotoXY(X, Y: Byte);
procedure TextColor(Color: Byte);
procedure TextBackground(Color: Byte);
