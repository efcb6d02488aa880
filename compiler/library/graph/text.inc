{ Text. The system's fonts substitute for Borland's stroked ones, at about their heights. }

type
  TFace = record
    FileName: string[4];
    { As java.awt.Font.decode accepts it. }
    JavaName: string[24];
    { At size 4. }
    Height: Byte;
  end;

const
  BitmapFontHeight = 8;
  MaxCharSize = 10;
  Faces: array[TriplexFont..BoldFont] of TFace = (
    (FileName: 'TRIP'; JavaName: 'Serif-BOLD'; Height: 31),
    (FileName: 'LITT'; JavaName: 'SansSerif'; Height: 10),
    (FileName: 'SANS'; JavaName: 'SansSerif'; Height: 32),
    (FileName: 'GOTH'; JavaName: 'Serif-BOLDITALIC'; Height: 31),
    (FileName: 'SCRI'; JavaName: 'Serif-ITALIC'; Height: 37),
    (FileName: 'SIMP'; JavaName: 'SansSerif'; Height: 35),
    (FileName: 'TSCR'; JavaName: 'Serif-BOLDITALIC'; Height: 31),
    (FileName: 'LCOM'; JavaName: 'Serif'; Height: 35),
    (FileName: 'EURO'; JavaName: 'SansSerif'; Height: 55),
    (FileName: 'BOLD'; JavaName: 'SansSerif-BOLD'; Height: 60));
  { The system's fonts are wider than Borland's, for which programs have laid out their screens. }
  FaceNarrowing = 0.9;

var
  TextStyle: TextSettingsType;
  UserScaleX: Double = 1;
  UserScaleY: Double = 1;
  LineHeight: Longint = BitmapFontHeight;

procedure UseFont(const Name: string; Height, Stretch: Double);
  external 'pasj.rt.GraphText' name 'setFont';
function MeasureText(const Line: string): Longint; external 'pasj.rt.GraphText' name 'measureWidth';
procedure RenderTextMask(const Line: string; Left, Top: Longint; IsVertical: Boolean);
  external 'pasj.rt.GraphText' name 'draw';
function IsMaskSet(X, Y: Longint): Boolean; external 'pasj.rt.GraphText' name 'isPixelSet';

procedure ChooseFont;
const
  Scales: array[1..MaxCharSize] of Double = (3 / 5, 2 / 3, 3 / 4, 1, 4 / 3, 5 / 3, 2, 5 / 2, 3, 4);
  MaxHeight = 2048;
var
  Scale, Stretch: Double;
begin
  if TextStyle.Font = DefaultFont then
  begin
    LineHeight := BitmapFontHeight * MaxOf(TextStyle.CharSize, 1);
    UseFont('', LineHeight, 1);
    Exit;
  end;
  Scale := UserScaleY;
  Stretch := UserScaleX / UserScaleY;
  if TextStyle.CharSize <> UserCharSize then
  begin
    Scale := Scales[MinOf(TextStyle.CharSize, MaxCharSize)];
    Stretch := 1;
  end;
  LineHeight := MaxOf(1, MinOf(Round(Faces[TextStyle.Font].Height * Scale), MaxHeight));
  UseFont(Faces[TextStyle.Font].JavaName, LineHeight, Stretch * FaceNarrowing);
end;

procedure SetTextStyle(Font, Direction, CharSize: Word);
begin
  if not CheckCondition(Font <= BoldFont, grInvalidFontNum) then
    Font := DefaultFont;
  TextStyle.Font := Font;
  TextStyle.Direction := Ord(Direction = VertDir);
  TextStyle.CharSize := CharSize;
  ChooseFont;
end;

procedure SetTextJustify(Horiz, Vert: Word);
begin
  if not CheckCondition((Horiz <= RightText) and (Vert <= TopText)) then
    Exit;
  TextStyle.Horiz := Horiz;
  TextStyle.Vert := Vert;
end;

procedure SetUserCharSize(MultX, DivX, MultY, DivY: Word);
begin
  if not CheckCondition((MultX > 0) and (DivX > 0) and (MultY > 0) and (DivY > 0)) then
    Exit;
  UserScaleX := MultX / DivX;
  UserScaleY := MultY / DivY;
  if TextStyle.Font <> DefaultFont then
    TextStyle.CharSize := UserCharSize;
  ChooseFont;
end;

procedure GetTextSettings(var TextInfo: TextSettingsType);
begin
  TextInfo := TextStyle;
end;

function TextWidth(const TextString: string): Word;
begin
  Result := MinOf(MeasureText(TextString), High(Word));
end;

function TextHeight(const TextString: string): Word;
begin
  Result := MinOf(LineHeight, High(Word));
end;

procedure OutTextXY(X, Y: Smallint; const TextString: string);
var
  Width, Height, FirstX, FirstY, AtX, AtY: Longint;
begin
  RequireMode;
  if TextString = '' then
    Exit;
  Width := TextWidth(TextString);
  Height := LineHeight;
  if TextStyle.Direction = VertDir then
  begin
    Height := Width;
    Width := LineHeight;
  end;
  FirstX := View.X1 + X - Width * TextStyle.Horiz div 2;
  { As in Turbo Pascal, vertical text never lies entirely to the right of its position. }
  if (TextStyle.Direction = VertDir) and (TextStyle.Horiz = LeftText) then
    Dec(FirstX, Width);
  FirstY := View.Y1 + Y - Height * (TopText - TextStyle.Vert) div 2;
  RenderTextMask(TextString, FirstX, FirstY, TextStyle.Direction = VertDir);
  with Clipped(FirstX, FirstY, FirstX + Width - 1, FirstY + Height - 1) do
    for AtY := Top to Bottom do
      for AtX := Left to Right do
        if IsMaskSet(AtX, AtY) then
          SetPixel(AtX, AtY, PenColor)
        else if DrawTextBackground then
          SetPixel(AtX, AtY, BackColor);
end;

procedure OutText(const TextString: string);
begin
  OutTextXY(Position.X, Position.Y, TextString);
  if (TextStyle.Direction = HorizDir) and (TextStyle.Horiz = LeftText) then
    MoveRel(TextWidth(TextString), 0);
end;

function InstallUserFont(const FontFileName: string): Smallint;
var
  Font: Longint;
begin
  Result := SansSerifFont;
  for Font := Low(Faces) to High(Faces) do
    if Pos(Faces[Font].FileName, UpCase(FontFileName)) > 0 then
      Result := Font;
end;

function RegisterBGIFont(Font: Pointer): Smallint;
begin
  Result := grOk;
end;
