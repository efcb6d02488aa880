{ Colours and the palette. An RGB value is $RRGGBB. }

const
  EgaNumbers: array[Black..White] of Byte = (
    EGABlack, EGABlue, EGAGreen, EGACyan, EGARed, EGAMagenta, EGABrown, EGALightGray, EGADarkGray,
    EGALightBlue, EGALightGreen, EGALightCyan, EGALightRed, EGALightMagenta, EGAYellow, EGAWhite);

var
  PenColor: ColorType;

function PaletteEntry(Color: Longint): Longint; external 'pasj.rt.GraphScreen' name 'getPaletteEntry';
procedure SetPaletteEntry(Color, Rgb: Longint);
  external 'pasj.rt.GraphScreen' name 'setPaletteEntry';

function GetRgb(R, G, B: Longint): Longint;
begin
  Result := (R and $FF) shl 16 or (G and $FF) shl 8 or B and $FF;
end;

function PartsOf(Rgb: Longint): RGBRec;
begin
  Result.Red := Rgb shr 16;
  Result.Green := Rgb shr 8 and $FF;
  Result.Blue := Rgb and $FF;
end;

{ Of an EGA's six bits, the low three add two thirds of blue, green and red, the rest one third. }
function NumberedRgb(Number: Longint): Longint;

  function Level(Bit: Longint): Longint;
  begin
    Result := (Number shr Bit and 1) * $AA + (Number shr (Bit + 3) and 1) * $55;
  end;

begin
  if Number in [Black..White] then
    Number := EgaNumbers[Number];
  Result := GetRgb(Level(2), Level(1), Level(0));
end;

{ The VGA's colours from 32 on: nine rings of 24 hues, from blue through red and green. }
function RingRgb(Index: Longint): Longint;
const
  Brightest: array[0..2] of Byte = (255, 113, 65);
  DimmestPercent: array[0..2] of Byte = (0, 50, 72);

  function Level(HueOffset: Longint): Longint;
  var
    Hue, Quarters, Floor: Longint;
  begin
    Hue := (Index + HueOffset) mod 24;
    Quarters := MaxOf(0, MinOf(4, MinOf(Hue, 16 - Hue)));
    Floor := DimmestPercent[Index div 24 mod 3];
    Result := Brightest[Index div 72] * (4 * Floor + Quarters * (100 - Floor)) div 400;
  end;

begin
  Result := GetRgb(Level(0), Level(16), Level(8));
end;

function DefaultRgb(Color: Longint): Longint;
const
  CgaColors: array[CGAC0..CGAC3, 0..3] of Byte = (
    (Black, LightGreen, LightRed, Yellow), (Black, LightCyan, LightMagenta, White),
    (Black, Green, Red, Brown), (Black, Cyan, Magenta, LightGray));
begin
  if PixelBits = 1 then
    Result := NumberedRgb(Color * White)
  else if (PixelBits = 2) and (Current^.ModeNumber <= CGAC3) then
    Result := NumberedRgb(CgaColors[Current^.ModeNumber, Color])
  else if PixelBits = 2 then
    Result := NumberedRgb(CgaColors[CGAC1, Color])
  else
    case Color of
      Black..White: Result := NumberedRgb(Color);
      16..31: Result := (Color - 16) * $111111;
      32..247: Result := RingRgb(Color - 32);
    else
      Result := 0;
    end;
end;

procedure ResetColors;
var
  Color: Longint;
begin
  for Color := 0 to GetPaletteSize - 1 do
    SetPaletteEntry(Color, DefaultRgb(Color));
  if PixelBits = 8 then PenColor := White else PenColor := ColorMask;
  SetBkColor(Black);
end;

procedure SetColor(Color: ColorType);
begin
  PenColor := Color and ColorMask;
end;

function GetColor: ColorType;
begin
  Result := PenColor;
end;

procedure SetBkColor(ColorNum: ColorType);
begin
  BackColor := ColorNum and ColorMask;
  SetDisplayedBackground(BackColor);
end;

function GetBkColor: ColorType;
begin
  Result := BackColor;
end;

function GetMaxColor: ColorType;
begin
  Result := ColorMask;
end;

function GetPaletteSize: Smallint;
begin
  if (Current = nil) or Current^.DirectColor then Result := 0 else Result := Current^.PaletteSize;
end;

procedure SetPalette(ColorNum: Word; Color: Shortint);
begin
  if CheckCondition(ColorNum < GetPaletteSize) and (Color >= 0) then
    SetPaletteEntry(ColorNum, NumberedRgb(Color));
end;

{ Turbo Pascal programs name a colour of a 16-colour mode by its EGA number here. }
function EntryOf(ColorNum: Longint): Longint;
var
  Color: Longint;
begin
  Result := ColorNum;
  if (PixelBits = 4) and (ColorNum > White) then
    for Color := Black to White do
      if EgaNumbers[Color] = ColorNum then
        Result := Color;
  if not CheckCondition((Result >= 0) and (Result < GetPaletteSize)) then
    Result := -1;
end;

procedure SetRGBPalette(ColorNum, RedValue, GreenValue, BlueValue: Smallint);
begin
  if EntryOf(ColorNum) >= 0 then
    SetPaletteEntry(EntryOf(ColorNum), GetRgb(RedValue, GreenValue, BlueValue));
end;

procedure GetRGBPalette(ColorNum: Smallint; var RedValue, GreenValue, BlueValue: Smallint);
var
  Parts: RGBRec;
begin
  if EntryOf(ColorNum) < 0 then
    Exit;
  Parts := PartsOf(PaletteEntry(EntryOf(ColorNum)));
  RedValue := Parts.Red;
  GreenValue := Parts.Green;
  BlueValue := Parts.Blue;
end;

procedure SetAllPalette(const Palette: PaletteType);
var
  Color: Longint;
begin
  for Color := 0 to MinOf(Palette.Size, GetPaletteSize) - 1 do
    with Palette.Colors[Color] do
      if Red >= 0 then
        SetRGBPalette(Color, Red, Green, Blue);
end;

procedure GetPalette(var Palette: PaletteType);
var
  Color: Longint;
begin
  Palette.Size := GetPaletteSize;
  for Color := 0 to Palette.Size - 1 do
    Palette.Colors[Color] := PartsOf(PaletteEntry(Color));
end;

procedure GetDefaultPalette(var Palette: PaletteType);
var
  Color: Longint;
begin
  Palette.Size := GetPaletteSize;
  for Color := 0 to Palette.Size - 1 do
    Palette.Colors[Color] := PartsOf(DefaultRgb(Color));
end;

{ An entry of -1 makes SetAllPalette keep the current colour. }
operator := (Color: Shortint): RGBRec;
begin
  Result := PartsOf(NumberedRgb(Color));
  if Color < 0 then
    Result.Red := -1;
end;

{ The number of the nearest colour. }
operator := (const Color: RGBRec): Shortint;

  function Distance(Number: Longint): Int64;
  begin
    with PartsOf(NumberedRgb(Number)) do
      Result := Abs(Red - Color.Red) + Abs(Green - Color.Green) + Abs(Blue - Color.Blue);
  end;

var
  Number: Longint;
begin
  Result := 0;
  for Number := 1 to EGAWhite do
    if Distance(Number) < Distance(Result) then
      Result := Number;
end;
