{ The mode, the viewport, pages and pixels. Routines here and in the other parts that are not in the
  interface take coordinates of the screen, not of the viewport. }

const
  PageCount = 4;

type
  TBox = record
    Left, Top, Right, Bottom: Longint;
  end;

var
  { Nil outside InitGraph and CloseGraph. }
  Current: PModeInfo;
  LastError: Smallint;
  { The highest colour, which has all the bits of a pixel set. }
  ColorMask: ColorType;
  BackColor: ColorType;
  View: ViewPortType;
  { The clipping rectangle; empty while there is no mode. }
  Clip: TBox = (Left: 0; Top: 0; Right: -1; Bottom: -1);
  Position: PointType;

function Pixel(X, Y: Longint): ColorType; external 'pasj.rt.GraphScreen' name 'getPixel';
procedure SetPixel(X, Y: Longint; Color: ColorType); external 'pasj.rt.GraphScreen' name 'setPixel';
procedure SetRow(Left, Right, Y: Longint; Color: ColorType);
  external 'pasj.rt.GraphScreen' name 'setRow';
procedure DrawOnPage(Page: Longint); external 'pasj.rt.GraphScreen' name 'setActivePage';
procedure ShowPage(Page: Longint); external 'pasj.rt.GraphScreen' name 'setVisiblePage';
procedure SetDisplayedBackground(Color: ColorType); external 'pasj.rt.GraphScreen' name 'setBackgroundColour';

function MinOf(A, B: Longint): Longint;
begin
  if A < B then Result := A else Result := B;
end;

function MaxOf(A, B: Longint): Longint;
begin
  if A > B then Result := A else Result := B;
end;

{ Records the error unless the condition holds. }
function CheckCondition(Condition: Boolean; Error: Smallint = grError): Boolean;
begin
  if not Condition then
    LastError := Error;
  Result := Condition;
end;

{ Ends a program that draws with no window, as Turbo Pascal does: its output would be invisible. }
procedure RequireMode;
begin
  if Current <> nil then
    Exit;
  WriteLn(StdErr, 'Graph: ', GraphErrorMsg(grNoInitGraph));
  Halt(1);
end;

function PixelBits: Longint;
begin
  Result := PopCnt(ColorMask);
end;

procedure ClipTo(Left, Top, Right, Bottom: Longint);
begin
  Clip.Left := Left;
  Clip.Top := Top;
  Clip.Right := Right;
  Clip.Bottom := Bottom;
end;

function IsVisible(X, Y: Longint): Boolean;
begin
  Result := (X >= Clip.Left) and (X <= Clip.Right) and (Y >= Clip.Top) and (Y <= Clip.Bottom);
  if not Result then
    RequireMode;
end;

{ The part of the box with these opposite corners that may be drawn on. }
function Clipped(X1, Y1, X2, Y2: Longint): TBox;
begin
  RequireMode;
  Result.Left := MaxOf(MinOf(X1, X2), Clip.Left);
  Result.Top := MaxOf(MinOf(Y1, Y2), Clip.Top);
  Result.Right := MinOf(MaxOf(X1, X2), Clip.Right);
  Result.Bottom := MinOf(MaxOf(Y1, Y2), Clip.Bottom);
end;

procedure Plot(X, Y: Longint; Color: ColorType; Mode: Longint = CopyPut);
begin
  if not IsVisible(X, Y) then
    Exit;
  case Mode of
    XorPut: Color := Color xor Pixel(X, Y);
    OrPut: Color := Color or Pixel(X, Y);
    AndPut: Color := Color and Pixel(X, Y);
    NotPut: Color := not Color;
  end;
  SetPixel(X, Y, Color and ColorMask);
end;

procedure Clear(Left, Top, Right, Bottom: Longint);
var
  Y: Longint;
begin
  RequireMode;
  for Y := Top to Bottom do
    SetRow(Left, Right, Y, BackColor);
  SetDisplayedBackground(0);
  MoveTo(0, 0);
end;

function GraphResult: Smallint;
begin
  Result := LastError;
  LastError := grOk;
end;

function GetMaxX: Smallint;
begin
  if Current = nil then Result := 0 else Result := Current^.MaxX;
end;

function GetMaxY: Smallint;
begin
  if Current = nil then Result := 0 else Result := Current^.MaxY;
end;

procedure SetViewPort(X1, Y1, X2, Y2: Smallint; Clip: Boolean);
begin
  RequireMode;
  if not CheckCondition((X1 >= 0) and (Y1 >= 0) and (X1 <= X2) and (Y1 <= Y2) and (X2 <= GetMaxX) and
    (Y2 <= GetMaxY)) then
    Exit;
  View.X1 := X1;
  View.Y1 := Y1;
  View.X2 := X2;
  View.Y2 := Y2;
  View.Clip := Clip;
  if Clip then
    ClipTo(X1, Y1, X2, Y2)
  else
    ClipTo(0, 0, GetMaxX, GetMaxY);
  MoveTo(0, 0);
end;

procedure GetViewSettings(var ViewPort: ViewPortType);
begin
  ViewPort := View;
end;

procedure ClearDevice;
begin
  Clear(0, 0, GetMaxX, GetMaxY);
end;

procedure ClearViewPort;
begin
  Clear(View.X1, View.Y1, View.X2, View.Y2);
end;

procedure SetActivePage(Page: Word);
begin
  RequireMode;
  if CheckCondition(Page < PageCount) then
    DrawOnPage(Page);
end;

procedure SetVisualPage(Page: Word);
begin
  RequireMode;
  if CheckCondition(Page < PageCount) then
    ShowPage(Page);
end;

procedure PutPixel(X, Y: Smallint; Color: ColorType);
begin
  Plot(View.X1 + X, View.Y1 + Y, Color);
end;

function GetPixel(X, Y: Smallint): ColorType;
begin
  if IsVisible(View.X1 + X, View.Y1 + Y) then
    Result := Pixel(View.X1 + X, View.Y1 + Y)
  else
    Result := 0;
end;
