{ Draws with every primitive, for the eye: `run.sh` can keep the screenshot. }
program Gallery;

uses
  Graph;

const
  Star: array[1..5] of PointType = (
    (X: 500; Y: 100), (X: 525; Y: 175), (X: 460; Y: 128), (X: 540; Y: 128), (X: 475; Y: 175));

var
  Driver, Mode, I: Smallint;
  Image: Pointer;
  Characters: string;

begin
  Driver := VGA;
  Mode := VGAHi;
  InitGraph(Driver, Mode, '');
  for I := EmptyFill to CloseDotFill do
  begin
    SetFillStyle(I, I);
    Bar3D(10 + 52 * I, 15, 48 + 52 * I, 50, 8, Odd(I));
  end;
  for I := SolidLn to UserBitLn do
  begin
    SetLineStyle(I, $FF10, ThickWidth);
    Line(330, 60 + 6 * I, 630, 60 + 6 * I);
    SetLineStyle(I, $FF10, NormWidth);
    Line(10, 60 + 6 * I, 310, 65 + 6 * I);
  end;
  SetLineStyle(SolidLn, 0, NormWidth);
  Circle(45, 140, 35);
  SetFillStyle(XHatchFill, Green);
  FloodFill(45, 140, White);
  Arc(110, 140, 270, 90, 35);
  SetFillStyle(SolidFill, Red);
  PieSlice(190, 140, 30, 300, 35);
  Sector(260, 140, 300, 30, 25, 35);
  FillEllipse(330, 140, 35, 20);
  FillPoly(5, Star);
  SetLineStyle(SolidLn, 0, ThickWidth);
  Ellipse(410, 140, 0, 270, 30, 20);
  GetMem(Image, ImageSize(155, 105, 225, 175));
  GetImage(155, 105, 225, 175, Image^);
  PutImage(555, 105, Image^, NotPut);

  Characters := '';
  for I := 32 to 126 do
    Characters := Characters + Chr(I);
  OutTextXY(10, 190, Copy(Characters, 1, 65));
  OutTextXY(10, 202, Copy(Characters, 66, 30) + ' déjà Привет');
  SetTextStyle(DefaultFont, VertDir, 2);
  OutTextXY(620, 230, 'Upright');
  PutPixel(620, 230, LightRed);
  SetTextStyle(DefaultFont, HorizDir, 3);
  SetTextJustify(CenterText, CenterText);
  OutTextXY(320, 232, 'The quick brown fox');
  PutPixel(320, 232, LightRed);
  SetTextJustify(LeftText, TopText);
  for I := TriplexFont to BoldFont do
  begin
    SetColor(5 + I);
    SetTextStyle(I, HorizDir, 4);
    OutTextXY(10 + (I - 1) mod 2 * 290, 255 + (I - 1) div 2 * 40, 'Jumpy fog');
  end;
  WriteLn('?');
  Flush(Output);
  ReadLn;
  CloseGraph;
end.
