type
  { A number in the palette; beyond 256 colours, the bits of red, green and blue. }
  ColorType = LongWord;
  { Each part is from 0 to 255. }
  RGBRec = packed record
    Red, Green, Blue: Smallint;
  end;
  PaletteType = record
    Size: Longint;
    Colors: array[0..MaxColors] of RGBRec;
  end;
  LineSettingsType = record
    LineStyle, Pattern, Thickness: Word;
  end;
  TextSettingsType = record
    Font, Direction, CharSize, Horiz, Vert: Word;
  end;
  FillSettingsType = record
    Pattern: Word;
    Color: ColorType;
  end;
  { Eight rows of eight pixels, with the leftmost in the highest bit. }
  FillPatternType = array[1..8] of Byte;
  PointType = record
    X, Y: Smallint;
  end;
  ViewPortType = record
    X1, Y1, X2, Y2: Smallint;
    Clip: Boolean;
  end;
  ArcCoordsType = record
    X, Y, XStart, YStart, XEnd, YEnd: Smallint;
  end;
  TResolutionRec = record
    X, Y: Longint;
  end;
  PModeInfo = ^TModeInfo;
  TModeInfo = record
    DriverNumber, ModeNumber: Smallint;
    { How many colours there are. }
    MaxColor, PaletteSize: Longint;
    XAspect, YAspect, MaxX, MaxY: Word;
    DirectColor: Boolean;
    { The number of the last page. }
    HardwarePages: Byte;
    ModeName: string[32];
    Next: PModeInfo;
  end;

const
  Resolutions: array[LowNewMode..HighNewMode] of TResolutionRec = (
    (X: 320; Y: 200), (X: 320; Y: 256), (X: 320; Y: 400), (X: 512; Y: 384), (X: 640; Y: 200),
    (X: 640; Y: 256), (X: 640; Y: 350), (X: 640; Y: 400), (X: 640; Y: 480), (X: 800; Y: 600),
    (X: 832; Y: 624), (X: 1024; Y: 768), (X: 1280; Y: 1024), (X: 1600; Y: 1200),
    (X: 2048; Y: 1536));

var
  { The title that the window gets when it opens; if empty, the program's name. }
  WindowTitle: string;
  { Whether text is drawn on a box of the background colour. }
  DrawTextBackground: Boolean;
  { These have no effect: the unit needs no memory from the program, and no whole screen. }
  GraphGetMemPtr, GraphFreeMemPtr: Pointer;
  FullscreenGraph: Boolean;

{ Opens the window. With Detect it sets the driver to VGA and the mode to VGAHi. After a failure,
  GraphResult and the driver hold the error. Drivers are built in, so the path is not used. }
procedure InitGraph(var GraphDriver, GraphMode: Smallint; const PathToDriver: string);
{ Returns VGA and VGAHi: 640 by 480 pixels in 16 colours. }
procedure DetectGraph(var GraphDriver, GraphMode: Smallint);
{ Closes the window. }
procedure CloseGraph;
{ Hides the window until SetGraphMode. }
procedure RestoreCrtMode;
{ Shows a blank window in a mode of the current driver, with the default settings. }
procedure SetGraphMode(Mode: Smallint);
function GetGraphMode: Smallint;
{ The highest mode of the current driver. }
function GetMaxMode: Smallint;
{ Returns -1 twice if there is no such driver. }
procedure GetModeRange(GraphDriver: Smallint; var LoMode, HiMode: Smallint);
function GetModeName(ModeNumber: Smallint): string;
function GetDriverName: string;
{ The list of every mode of every driver. }
function QueryAdapterInfo: PModeInfo;
{ Returns a built-in driver for SVGA256 and similar drivers, and grError for others. }
function InstallUserDriver(const Name: string; AutoDetectPtr: Pointer): Smallint;
{ Succeeds without reading the driver, since all are built in. }
function RegisterBGIDriver(Driver: Pointer): Smallint;
{ Has no effect on a window. }
procedure SetDirectVideo(DirectAccess: Boolean);
function GetDirectVideo: Boolean;
{ Resets the viewport, the position, the palette, the colours and all styles. }
procedure GraphDefaults;
{ The last error, or grOk; reading it clears it. }
function GraphResult: Smallint;
function GraphErrorMsg(ErrorCode: Smallint): string;

{ The last column of the screen. }
function GetMaxX: Smallint;
{ The last row of the screen. }
function GetMaxY: Smallint;
{ Makes coordinates start from (X1, Y1), moves there, and may confine drawing to the rectangle. }
procedure SetViewPort(X1, Y1, X2, Y2: Smallint; Clip: Boolean);
procedure GetViewSettings(var ViewPort: ViewPortType);
{ Fills the screen with the background colour, and moves to (0, 0). }
procedure ClearDevice;
{ Fills the viewport with the background colour, and moves to (0, 0). }
procedure ClearViewPort;
{ Chooses the page to draw on, from 0 to 3. }
procedure SetActivePage(Page: Word);
{ Chooses the page to show, from 0 to 3. }
procedure SetVisualPage(Page: Word);
procedure PutPixel(X, Y: Smallint; Color: ColorType);
{ Returns 0 where drawing would be clipped. }
function GetPixel(X, Y: Smallint): ColorType;

{ Sets the colour of lines and text. }
procedure SetColor(Color: ColorType);
function GetColor: ColorType;
{ Sets the colour for clearing. Until the next clearing, colour 0 is shown as this one. }
procedure SetBkColor(ColorNum: ColorType);
function GetBkColor: ColorType;
function GetMaxColor: ColorType;
{ Makes a colour look like one of Black to White, or like one of the EGA's from 16 to 63. }
procedure SetPalette(ColorNum: Word; Color: Shortint);
{ Changes a colour, also where it is drawn already. Each part is from 0 to 255. }
procedure SetRGBPalette(ColorNum, RedValue, GreenValue, BlueValue: Smallint);
procedure GetRGBPalette(ColorNum: Smallint; var RedValue, GreenValue, BlueValue: Smallint);
procedure SetAllPalette(const Palette: PaletteType);
procedure GetPalette(var Palette: PaletteType);
procedure GetDefaultPalette(var Palette: PaletteType);
function GetPaletteSize: Smallint;
{ In Turbo Pascal, the entries of a PaletteType are the numbers that SetPalette takes. }
operator := (Color: Shortint): RGBRec;
operator := (const Color: RGBRec): Shortint;

{ The pattern counts for UserBitLn only. }
procedure SetLineStyle(LineStyle, Pattern, Thickness: Word);
procedure GetLineSettings(var LineInfo: LineSettingsType);
{ Chooses between CopyPut and XorPut for straight lines. }
procedure SetWriteMode(WriteMode: Smallint);
{ Also takes OrPut, AndPut and NotPut. }
procedure SetWriteModeEx(WriteMode: Smallint);
procedure MoveTo(X, Y: Smallint);
procedure MoveRel(Dx, Dy: Smallint);
{ The column of the current position, within the viewport. }
function GetX: Smallint;
{ The row of the current position, within the viewport. }
function GetY: Smallint;
{ Does not change the current position. }
procedure Line(X1, Y1, X2, Y2: Smallint);
{ Draws from the current position, and moves to the end. }
procedure LineTo(X, Y: Smallint);
{ Draws from the current position, and moves to the end. }
procedure LineRel(Dx, Dy: Smallint);
procedure Rectangle(X1, Y1, X2, Y2: Smallint);
{ Joins an array of PointType. The last point is not joined to the first. }
procedure DrawPoly(NumPoints: Word; const PolyPoints);

procedure SetFillStyle(Pattern: Word; Color: ColorType);
{ Defines UserFill, and chooses it. }
procedure SetFillPattern(const Pattern: FillPatternType; Color: ColorType);
procedure GetFillSettings(var FillInfo: FillSettingsType);
{ The pattern last given to SetFillPattern. }
procedure GetFillPattern(var FillPattern: FillPatternType);
{ Fills a rectangle, with no outline. }
procedure Bar(X1, Y1, X2, Y2: Smallint);
{ Fills a rectangle, and outlines it as the front of a box. }
procedure Bar3D(X1, Y1, X2, Y2: Smallint; Depth: Word; Top: Boolean);
{ Fills and outlines the polygon of an array of PointType. }
procedure FillPoly(NumPoints: Word; const PolyPoints);
{ Fills outwards from a point, as far as pixels of the colour Border. }
procedure FloodFill(X, Y: Smallint; Border: ColorType);

procedure Circle(X, Y: Smallint; Radius: Word);
{ Angles are degrees, anticlockwise from three o'clock. }
procedure Arc(X, Y: Smallint; StAngle, EndAngle, Radius: Word);
{ Draws a part of an ellipse; from 0 to 360 is the whole. }
procedure Ellipse(X, Y: Smallint; StAngle, EndAngle, XRadius, YRadius: Word);
{ Fills and outlines an ellipse. }
procedure FillEllipse(X, Y: Smallint; XRadius, YRadius: Word);
{ Fills and outlines a slice of a circle. }
procedure PieSlice(X, Y, StAngle, EndAngle: Smallint; Radius: Word);
{ Fills and outlines a slice of an ellipse. }
procedure Sector(X, Y: Smallint; StAngle, EndAngle, XRadius, YRadius: Word);
{ The centre and the ends of the last arc. }
procedure GetArcCoords(var ArcCoords: ArcCoordsType);
{ A circle's height in pixels is its width times XAsp / YAsp. }
procedure SetAspectRatio(XAsp, YAsp: Word);
procedure GetAspectRatio(var XAsp, YAsp: Word);

{ The bytes that GetImage needs for this rectangle. }
function ImageSize(X1, Y1, X2, Y2: Smallint): Longint;
{ Copies a rectangle of the screen into ImageSize bytes. }
procedure GetImage(X1, Y1, X2, Y2: Smallint; var Bitmap);
{ Draws what GetImage has copied. BitBlt is one of CopyPut to NotPut. }
procedure PutImage(X, Y: Smallint; const Bitmap; BitBlt: Word);

{ Sizes are from 1 to 10, or UserCharSize. }
procedure SetTextStyle(Font, Direction, CharSize: Word);
{ Selects which point of a text's box is aligned with the output position. }
procedure SetTextJustify(Horiz, Vert: Word);
{ Scales any font but DefaultFont by these fractions. }
procedure SetUserCharSize(MultX, DivX, MultY, DivY: Word);
procedure GetTextSettings(var TextInfo: TextSettingsType);
function TextWidth(const TextString: string): Word;
function TextHeight(const TextString: string): Word;
{ Writes at the current position, and moves past the text if it is horizontal and LeftText. }
procedure OutText(const TextString: string);
procedure OutTextXY(X, Y: Smallint; const TextString: string);
{ Reads no file: it returns the built-in font of that name, or else SansSerifFont. }
function InstallUserFont(const FontFileName: string): Smallint;
{ Succeeds without reading the font, since all are built in. }
function RegisterBGIFont(Font: Pointer): Smallint;
