{ Draws small shapes and prints their pixels, read back with GetPixel. }
program Drawing;

{$mode tp}

uses
  Graph;

const
  Bow: array[1..4] of PointType = ((X: 50; Y: 0), (X: 60; Y: 10), (X: 60; Y: 0), (X: 50; Y: 10));
  Checks: FillPatternType = ($F0, $F0, $F0, $F0, $0F, $0F, $0F, $0F);

var
  Driver, Mode, Low, High, R, G, B: Integer;
  Image: Pointer;
  Ends: ArcCoordsType;
  Palette: PaletteType;

procedure Show(Title: string; Rows: Integer);
const
  Digits: string = '.123456789ABCDEF';
var
  X, Y: Integer;
begin
  WriteLn(Title);
  GraphDefaults;
  for Y := 0 to Rows - 1 do
  begin
    for X := 0 to 63 do
      Write(Digits[1 + GetPixel(X, Y)]);
    WriteLn;
  end;
  ClearDevice;
end;

procedure TryMode(Driver, Mode: Integer);
var
  Error: Integer;
begin
  InitGraph(Driver, Mode, '');
  Error := GraphResult;
  if Error <> grOk then
  begin
    WriteLn(Driver, ' ', GraphErrorMsg(Error));
    Exit;
  end;
  PutPixel(GetMaxX, GetMaxY, GetMaxColor);
  GetMem(Image, ImageSize(0, 0, 2, 2));
  GetImage(GetMaxX - 2, GetMaxY - 2, GetMaxX, GetMaxY, Image^);
  PutImage(0, 0, Image^, CopyPut);
  WriteLn(GetModeName(GetGraphMode), ': ', GetMaxX, ' ', GetMaxY, ' ', GetPixel(2, 2));
  CloseGraph;
end;

begin
  Driver := Detect;
  InitGraph(Driver, Mode, 'C:\TP\BGI');
  GetModeRange(Driver, Low, High);
  WriteLn(GraphResult, ' ', Driver, ' ', Mode, ' ', GetDriverName, ' ', Low, '..', High);

  Line(0, 0, 12, 4);
  Line(-3000, 6, 3000, 6);
  SetLineStyle(DashedLn, 0, ThickWidth);
  Line(16, 2, 47, 2);
  SetLineStyle(SolidLn, 0, NormWidth);
  SetWriteMode(XorPut);
  Line(50, 0, 60, 5);
  Line(60, 5, 50, 0);
  SetColor(Blue);
  MoveTo(62, 0);
  LineRel(0, 6);
  Show('lines', 7);

  Circle(5, 5, 5);
  SetFillStyle(SolidFill, Red);
  FloodFill(5, 5, White);
  Arc(13, 5, 270, 90, 5);
  GetArcCoords(Ends);
  WriteLn(Ends.XStart, ',', Ends.YStart, ' to ', Ends.XEnd, ',', Ends.YEnd);
  PieSlice(26, 5, 90, 360, 5);
  FillEllipse(40, 5, 7, 3);
  FillPoly(4, Bow);
  Show('curves and fills', 11);

  SetFillPattern(Checks, Green);
  Bar(15, 7, 0, 0);
  SetViewPort(20, 1, 27, 6, ClipOn);
  SetBkColor(Blue);
  ClearViewPort;
  Circle(0, 0, 4);
  SetViewPort(32, 2, 33, 3, ClipOff);
  Rectangle(-1, -1, 4, 4);
  SetViewPort(0, 0, 640, 10, ClipOn);
  WriteLn(GraphResult, ' ', GraphResult);
  GetMem(Image, ImageSize(0, 0, 5, 3));
  GetImage(0, 0, 5, 3, Image^);
  PutImage(8, -2, Image^, NotPut);
  PutImage(10, 0, Image^, XorPut);
  WriteLn(ImageSize(0, 0, 99, 99));
  Show('viewports and images', 8);

  OutText('Hi');
  OutText('!');
  SetTextJustify(RightText, BottomText);
  OutTextXY(48, 8, 'gx');
  SetTextStyle(DefaultFont, VertDir, 1);
  SetTextJustify(CenterText, CenterText);
  OutTextXY(56, 4, 'F');
  Show('text', 8);
  SetTextStyle(DefaultFont, HorizDir, 2);
  WriteLn(TextWidth('déjà'), ' ', TextHeight('x'));

  SetActivePage(1);
  PutPixel(0, 0, Red);
  SetActivePage(0);
  Write(GetPixel(0, 0), ' ');
  SetActivePage(1);
  WriteLn(GetPixel(0, 0));

  GetPalette(Palette);
  WriteLn(Palette.Size, ' ', Palette.Colors[Brown].Green);
  Palette.Colors[Blue] := EGAYellow;
  SetAllPalette(Palette);
  SetPalette(Red, Palette.Colors[Blue]);
  GetRGBPalette(Red, R, G, B);
  WriteLn(R, ' ', G, ' ', B);
  RestoreCrtMode;
  SetGraphMode(VGAMed);
  WriteLn(GetMaxY, ' ', GetPixel(0, 0));
  CloseGraph;

  TryMode(CGA, CGAC1);
  TryMode(D8bit, m800x600);
  TryMode(VESA, m640x480x64k);
  TryMode(D32bit, m320x200);
  TryMode(InstallUserDriver('svga256', nil), 0);
  TryMode(VGA, 7);
  TryMode(99, 0);
end.
