{ Fill patterns, bars, polygons and FloodFill. }

var
  Brush: FillSettingsType;
  UserPattern: FillPatternType;

{ Whether the brush's pattern is set at this pixel. }
function BrushCovers(X, Y: Longint): Boolean;
begin
  X := X and 7;
  Y := Y and 7;
  case Brush.Pattern of
    SolidFill: Result := True;
    LineFill: Result := Y mod 4 < 2;
    LtSlashFill: Result := X + Y = 7;
    SlashFill: Result := (X + Y) and 7 >= 5;
    BkSlashFill: Result := (X - Y) and 7 >= 5;
    LtBkSlashFill: Result := X = Y;
    HatchFill: Result := (X mod 4 = 0) or (Y mod 4 = 0);
    XHatchFill: Result := (X = Y) or (X + Y = 7);
    InterleaveFill: Result := not Odd(X div 2 + Y);
    WideDotFill: Result := (X mod 4 = 0) and (Y mod 4 = X div 2);
    CloseDotFill: Result := not Odd(Y) and ((X + Y) mod 4 = 0);
    UserFill: Result := Odd(UserPattern[Y + 1] shr (7 - X));
  else
    Result := False;
  end;
end;

{ Paints the columns of a row that may be drawn on. }
procedure Paint(Left, Right, Y: Longint);
var
  X: Longint;
begin
  Left := MaxOf(Left, Clip.Left);
  Right := MinOf(Right, Clip.Right);
  if (Left > Right) or not IsVisible(Left, Y) then
    Exit;
  if Brush.Pattern = SolidFill then
    SetRow(Left, Right, Y, Brush.Color)
  else
    for X := Left to Right do
      if BrushCovers(X, Y) then SetPixel(X, Y, Brush.Color) else SetPixel(X, Y, BackColor);
end;

procedure SetFillStyle(Pattern: Word; Color: ColorType);
begin
  if not CheckCondition(Pattern <= UserFill) then
    Exit;
  Brush.Pattern := Pattern;
  Brush.Color := Color and ColorMask;
end;

procedure SetFillPattern(const Pattern: FillPatternType; Color: ColorType);
begin
  UserPattern := Pattern;
  SetFillStyle(UserFill, Color);
end;

procedure GetFillSettings(var FillInfo: FillSettingsType);
begin
  FillInfo := Brush;
end;

procedure GetFillPattern(var FillPattern: FillPatternType);
begin
  FillPattern := UserPattern;
end;

procedure Bar(X1, Y1, X2, Y2: Smallint);
var
  Y: Longint;
begin
  with Clipped(View.X1 + X1, View.Y1 + Y1, View.X1 + X2, View.Y1 + Y2) do
    for Y := Top to Bottom do
      Paint(Left, Right, Y);
end;

procedure Bar3D(X1, Y1, X2, Y2: Smallint; Depth: Word; Top: Boolean);
var
  Left, Right, Upper, Lower, Rise: Longint;
begin
  Left := MinOf(X1, X2);
  Right := MaxOf(X1, X2);
  Upper := MinOf(Y1, Y2);
  Lower := MaxOf(Y1, Y2);
  Rise := Depth * 3 div 4;
  Bar(Left, Upper, Right, Lower);
  Rectangle(Left, Upper, Right, Lower);
  if Depth = 0 then
    Exit;
  Line(Right, Lower, Right + Depth, Lower - Rise);
  Line(Right + Depth, Lower - Rise, Right + Depth, Upper - Rise);
  if Top then
  begin
    Line(Left, Upper, Left + Depth, Upper - Rise);
    Line(Left + Depth, Upper - Rise, Right + Depth, Upper - Rise);
    Line(Right, Upper, Right + Depth, Upper - Rise);
  end;
end;

{ A pixel is inside if an odd number of edges cross its row to the left of it. }
procedure FillPoly(NumPoints: Word; const PolyPoints);
var
  Corners: array of PointType;
  Crossings: array of Longint;
  Count: Longint;

  procedure AddCrossing(const A, B: PointType; Y: Longint);
  var
    X, InsertIndex: Longint;
  begin
    if (A.Y <= Y) = (B.Y <= Y) then
      Exit;
    X := View.X1 + A.X + Round(Double(Y - A.Y) * (B.X - A.X) / (B.Y - A.Y));
    InsertIndex := Count;
    while (InsertIndex > 0) and (Crossings[InsertIndex - 1] > X) do
    begin
      Crossings[InsertIndex] := Crossings[InsertIndex - 1];
      Dec(InsertIndex);
    end;
    Crossings[InsertIndex] := X;
    Inc(Count);
  end;

var
  Index, Y, Top, Bottom: Longint;
begin
  if NumPoints = 0 then
    Exit;
  SetLength(Corners, NumPoints + 1);
  SetLength(Crossings, NumPoints);
  Top := High(Smallint);
  Bottom := Low(Smallint);
  for Index := 0 to NumPoints do
  begin
    Corners[Index] := GetPoint(PolyPoints, Index mod NumPoints);
    Top := MinOf(Top, Corners[Index].Y);
    Bottom := MaxOf(Bottom, Corners[Index].Y);
  end;
  for Y := MaxOf(View.Y1 + Top, Clip.Top) to MinOf(View.Y1 + Bottom, Clip.Bottom) do
  begin
    Count := 0;
    for Index := 1 to NumPoints do
      AddCrossing(Corners[Index - 1], Corners[Index], Y - View.Y1);
    for Index := 0 to Count div 2 - 1 do
      Paint(Crossings[2 * Index], Crossings[2 * Index + 1], Y);
  end;
  for Index := 1 to NumPoints do
    Join(Corners[Index - 1], Corners[Index]);
end;

var
  { For each pixel, the number of the last FloodFill to reach it; a pattern can hide that. }
  Flooded: array of Longint;
  FloodNumber: Longint;

procedure FloodFill(X, Y: Smallint; Border: ColorType);
var
  Seeds: array of Longint;
  Count, Width: Longint;

  function IsOpen(X, Y: Longint): Boolean;
  begin
    Result := IsVisible(X, Y) and (Flooded[Y * Width + X] <> FloodNumber) and
      (Pixel(X, Y) <> Border);
  end;

  { Keeps one pixel of each open run. }
  procedure PushSeeds(Left, Right, Y: Longint);
  var
    X: Longint;
  begin
    for X := Left to Right do
      if IsOpen(X, Y) and ((X = Left) or not IsOpen(X - 1, Y)) then
      begin
        if Count = Length(Seeds) then
          SetLength(Seeds, 2 * Count + 16);
        Seeds[Count] := Y * Width + X;
        Inc(Count);
      end;
  end;

  procedure FillSpan(Left, Y: Longint);
  var
    X, Right: Longint;
  begin
    if not IsOpen(Left, Y) then
      Exit;
    Right := Left;
    while IsOpen(Left - 1, Y) do
      Dec(Left);
    while IsOpen(Right + 1, Y) do
      Inc(Right);
    for X := Left to Right do
      Flooded[Y * Width + X] := FloodNumber;
    Paint(Left, Right, Y);
    PushSeeds(Left, Right, Y - 1);
    PushSeeds(Left, Right, Y + 1);
  end;

begin
  Border := Border and ColorMask;
  Width := GetMaxX + 1;
  SetLength(Flooded, Width * (GetMaxY + 1));
  Inc(FloodNumber);
  Count := 0;
  FillSpan(View.X1 + X, View.Y1 + Y);
  while Count > 0 do
  begin
    Dec(Count);
    FillSpan(Seeds[Count] mod Width, Seeds[Count] div Width);
  end;
end;
