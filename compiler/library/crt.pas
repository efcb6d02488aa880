{ A text screen with colours and windows, and the keyboard key by key, on an ANSI terminal. }
unit Crt;

{$mode objfpc}

interface

const
  { Modes for TextMode. }
  BW40 = 0;
  CO40 = 1;
  BW80 = 2;
  CO80 = 3;
  Mono = 7;
  Font8x8 = 256;
  C40 = CO40;
  C80 = CO80;

  { Colours for the text and its background. }
  Black = 0;
  Blue = 1;
  Green = 2;
  Cyan = 3;
  Red = 4;
  Magenta = 5;
  Brown = 6;
  LightGray = 7;
  { Colours for the text only. }
  DarkGray = 8;
  LightBlue = 9;
  LightGreen = 10;
  LightCyan = 11;
  LightRed = 12;
  LightMagenta = 13;
  Yellow = 14;
  White = 15;
  { Added to a colour, makes the text blink. }
  Blink = 128;

type
  TCrtCoord = 1..255;

var
  { Whether Ctrl-C ends the program. If not, ReadKey returns it as #3. }
  CheckBreak: Boolean; external 'pasj.rt.Crt' name 'checkBreak';
  { These three have no effect on a terminal. }
  CheckEOF, CheckSnow, DirectVideo: Boolean;
  { The mode last given to TextMode. }
  LastMode: Word = CO80;
  { The colours of new text: blink, background and foreground, in 1, 3 and 4 bits. }
  TextAttr: Byte; external 'pasj.rt.Crt' name 'textAttr';
  { The window's top left corner, counted from 0, with the row in the high byte. }
  WindMin: Word; external 'pasj.rt.Crt' name 'windMin';
  { The window's bottom right corner, counted from 0, with the row in the high byte. }
  WindMax: Word; external 'pasj.rt.Crt' name 'windMax';
  { The window's first column. }
  WindMinX: DWord; external 'pasj.rt.Crt' name 'windMinX';
  { The window's first row. }
  WindMinY: DWord; external 'pasj.rt.Crt' name 'windMinY';
  { The window's last column. }
  WindMaxX: DWord; external 'pasj.rt.Crt' name 'windMaxX';
  { The window's last row. }
  WindMaxY: DWord; external 'pasj.rt.Crt' name 'windMaxY';
  { The terminal's columns; 80 when the output is redirected. }
  ScreenWidth: Longint; external 'pasj.rt.Crt' name 'screenWidth';
  { The terminal's rows; 25 when the output is redirected. }
  ScreenHeight: Longint; external 'pasj.rt.Crt' name 'screenHeight';

{ Binds F to the window and the keyboard, as Input and Output do. }
procedure AssignCrt(var F: Text); external 'pasj.rt.Crt' name 'assign';
{ Whether ReadKey would return without waiting. }
function KeyPressed: Boolean; external 'pasj.rt.Crt' name 'keyPressed';
{ Waits for a key, and does not show it. A special key comes as #0 and then its scan code. }
function ReadKey: Char; external 'pasj.rt.Crt' name 'readKey';

{ Goes back to the whole screen and clears it. The terminal keeps its size. }
procedure TextMode(Mode: Word);
{ Confines text to a rectangle of the screen, and moves to its first corner. }
procedure Window(Left, Top, Right, Bottom: Byte); external 'pasj.rt.Crt' name 'window';
{ Moves the cursor within the window, whose first corner is (1, 1). }
procedure GotoXY(X, Y: TCrtCoord); external 'pasj.rt.Crt' name 'gotoXY';
{ The cursor's column within the window. }
function WhereX: TCrtCoord; external 'pasj.rt.Crt' name 'whereX';
{ The cursor's row within the window. }
function WhereY: TCrtCoord; external 'pasj.rt.Crt' name 'whereY';
{ Clears the window to the background colour, and moves to its first corner. }
procedure ClrScr; external 'pasj.rt.Crt' name 'clrScr';
{ Clears from the cursor to the window's right edge. }
procedure ClrEol; external 'pasj.rt.Crt' name 'clrEol';
{ Inserts an empty line at the cursor. }
procedure InsLine; external 'pasj.rt.Crt' name 'insLine';
{ Removes the cursor's line; those below move up. }
procedure DelLine; external 'pasj.rt.Crt' name 'delLine';

{ Sets the colour of new text. }
procedure TextColor(Color: Byte);
{ Sets the background of new text, and of what is cleared. }
procedure TextBackground(Color: Byte);
{ Makes new text bright. }
procedure HighVideo;
{ Makes new text dim. }
procedure LowVideo;
{ Goes back to light grey on black. }
procedure NormVideo;

{ Waits for this many milliseconds. }
procedure Delay(Milliseconds: Word); external 'pasj.rt.Crt' name 'delay';
{ Stays silent, as it does natively: a terminal has no tone generator. }
procedure Sound(Hertz: Word);
{ Ends a Sound. }
procedure NoSound;
{ Shows the cursor on the Linux console. }
procedure CursorOn;
{ Hides the cursor on the Linux console. }
procedure CursorOff;
{ Makes the cursor a block on the Linux console. }
procedure CursorBig;

implementation

const
  Bright = $08;
  ForegroundBits = $0F;
  BackgroundBits = $70;

procedure Start; external 'pasj.rt.Crt' name 'start';
procedure SetTextAttr(Attribute: Byte); external 'pasj.rt.Crt' name 'setTextAttr';
procedure FullWindow; external 'pasj.rt.Crt' name 'fullWindow';
procedure Send(const Sequence: AnsiString); external 'pasj.rt.Crt' name 'send';

procedure TextMode(Mode: Word);
begin
  LastMode := Mode;
  FullWindow;
  ClrScr;
end;

procedure TextColor(Color: Byte);
begin
  if Color > White then
    Color := Color and ForegroundBits or Blink;
  SetTextAttr(TextAttr and BackgroundBits or Color);
end;

procedure TextBackground(Color: Byte);
begin
  SetTextAttr(TextAttr and not BackgroundBits or (Color shl 4) and BackgroundBits);
end;

procedure HighVideo;
begin
  TextColor(TextAttr or Bright);
end;

procedure LowVideo;
begin
  TextColor(TextAttr and not (Bright or Blink));
end;

procedure NormVideo;
begin
  TextColor(LightGray);
  TextBackground(Black);
end;

procedure Sound(Hertz: Word);
begin
end;

procedure NoSound;
begin
end;

procedure CursorOn;
begin
  Send(#27'[?2c');
end;

procedure CursorOff;
begin
  Send(#27'[?1c');
end;

procedure CursorBig;
begin
  Send(#27'[?17;0;64c');
end;

initialization
  Start;
end.
