{ Straight lines and the current position. }

var
  Pen: LineSettingsType;
  PenMode: Longint;

{ The ends are put in order, so that drawing a line from either end gives the same pixels. }
procedure Stroke(X1, Y1, X2, Y2: Longint; Pattern: Word; Mode: Longint);
var
  IsSteep: Boolean;

  { A runs along the longer side of the line's box, and B along the shorter. }
  procedure Rasterize(A1, B1, A2, B2: Longint);
  var
    A, B, Side, Error: Longint;
  begin
    B := B1;
    Error := A2 - A1;
    for A := A1 to A2 do
    begin
      if Odd(Pattern shr (15 - A and 15)) then
        for Side := B - Pen.Thickness div 2 to B + Pen.Thickness div 2 do
          if IsSteep then Plot(Side, A, PenColor, Mode) else Plot(A, Side, PenColor, Mode);
      Dec(Error, 2 * Abs(B2 - B1));
      if Error <= 0 then
      begin
        Inc(Error, 2 * (A2 - A1));
        if B2 > B1 then Inc(B) else Dec(B);
      end;
    end;
  end;

begin
  IsSteep := Abs(Y2 - Y1) > Abs(X2 - X1);
  if IsSteep and (Y1 <= Y2) then
    Rasterize(Y1, X1, Y2, X2)
  else if IsSteep then
    Rasterize(Y2, X2, Y1, X1)
  else if X1 <= X2 then
    Rasterize(X1, Y1, X2, Y2)
  else
    Rasterize(X2, Y2, X1, Y1);
end;

{ The point at this index of an array that a program has passed with no type. }
function GetPoint(const Points; Index: Longint): PointType;
begin
  Result.X := PSmallint(@Points)[2 * Index];
  Result.Y := PSmallint(@Points)[2 * Index + 1];
end;

procedure Join(const A, B: PointType);
begin
  Line(A.X, A.Y, B.X, B.Y);
end;

procedure SetLineStyle(LineStyle, Pattern, Thickness: Word);
const
  Patterns: array[SolidLn..DashedLn] of Word = ($FFFF, $CCCC, $FC78, $F8F8);
begin
  if not CheckCondition(LineStyle <= UserBitLn) then
    Exit;
  Pen.LineStyle := LineStyle;
  if LineStyle = UserBitLn then Pen.Pattern := Pattern else Pen.Pattern := Patterns[LineStyle];
  if Thickness >= ThickWidth then Pen.Thickness := ThickWidth else Pen.Thickness := NormWidth;
end;

procedure GetLineSettings(var LineInfo: LineSettingsType);
begin
  LineInfo := Pen;
end;

procedure SetWriteMode(WriteMode: Smallint);
begin
  PenMode := WriteMode and XorPut;
end;

procedure SetWriteModeEx(WriteMode: Smallint);
begin
  if CheckCondition((WriteMode >= CopyPut) and (WriteMode <= NotPut)) then
    PenMode := WriteMode;
end;

procedure MoveTo(X, Y: Smallint);
begin
  Position.X := X;
  Position.Y := Y;
end;

procedure MoveRel(Dx, Dy: Smallint);
begin
  MoveTo(Position.X + Dx, Position.Y + Dy);
end;

function GetX: Smallint;
begin
  Result := Position.X;
end;

function GetY: Smallint;
begin
  Result := Position.Y;
end;

procedure Line(X1, Y1, X2, Y2: Smallint);
begin
  Stroke(View.X1 + X1, View.Y1 + Y1, View.X1 + X2, View.Y1 + Y2, Pen.Pattern, PenMode);
end;

procedure LineTo(X, Y: Smallint);
begin
  Line(Position.X, Position.Y, X, Y);
  MoveTo(X, Y);
end;

procedure LineRel(Dx, Dy: Smallint);
begin
  LineTo(Position.X + Dx, Position.Y + Dy);
end;

procedure Rectangle(X1, Y1, X2, Y2: Smallint);
begin
  Line(X1, Y1, X2, Y1);
  Line(X2, Y1, X2, Y2);
  Line(X2, Y2, X1, Y2);
  Line(X1, Y2, X1, Y1);
end;

procedure DrawPoly(NumPoints: Word; const PolyPoints);
var
  Index: Longint;
begin
  for Index := 1 to NumPoints - 1 do
    Join(GetPoint(PolyPoints, Index - 1), GetPoint(PolyPoints, Index));
end;
