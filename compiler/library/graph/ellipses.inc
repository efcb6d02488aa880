{ Circles, ellipses and their parts. }

type
  { A part of an ellipse. Its angles are those of the circle that the ellipse is a stretching of. }
  TCurve = record
    X, Y, XRadius, YRadius: Longint;
    { The degrees from its start to its end. }
    Sweep: Longint;
    StartCos, StartSin, EndCos, EndSin: Double;
  end;

var
  Aspect: record
    X, Y: Word;
  end = (X: 1; Y: 1);
  LastArc: ArcCoordsType;

{ Also records the ends for GetArcCoords. }
function CreateCurve(X, Y, StAngle, EndAngle, XRadius, YRadius: Longint): TCurve;
begin
  Result.X := View.X1 + X;
  Result.Y := View.Y1 + Y;
  Result.XRadius := XRadius;
  Result.YRadius := YRadius;
  Result.Sweep := ((EndAngle - StAngle) mod 360 + 360) mod 360;
  if (Result.Sweep = 0) and (StAngle <> EndAngle) then
    Result.Sweep := 360;
  Result.StartCos := Cos(StAngle * Pi / 180);
  Result.StartSin := Sin(StAngle * Pi / 180);
  Result.EndCos := Cos(EndAngle * Pi / 180);
  Result.EndSin := Sin(EndAngle * Pi / 180);
  LastArc.X := X;
  LastArc.Y := Y;
  LastArc.XStart := X + Round(XRadius * Result.StartCos);
  LastArc.YStart := Y - Round(YRadius * Result.StartSin);
  LastArc.XEnd := X + Round(XRadius * Result.EndCos);
  LastArc.YEnd := Y - Round(YRadius * Result.EndSin);
end;

{ Whether the pixel at this distance from the centre lies between the curve's angles. }
function InSweep(const Curve: TCurve; Dx, Dy: Longint): Boolean;
const
  { Keeps the pixels on an axis, whose sine or cosine is not quite zero. }
  Tolerance: Double = -1e-9;
var
  U, V: Double;
  AfterStart, BeforeEnd: Boolean;
begin
  if Curve.Sweep mod 360 = 0 then
    Exit(Curve.Sweep = 360);
  U := Double(Dx) / MaxOf(Curve.XRadius, 1);
  V := Double(-Dy) / MaxOf(Curve.YRadius, 1);
  AfterStart := Curve.StartCos * V - Curve.StartSin * U >= Tolerance;
  BeforeEnd := U * Curve.EndSin - V * Curve.EndCos >= Tolerance;
  if Curve.Sweep <= 180 then
    Result := AfterStart and BeforeEnd
  else
    Result := AfterStart or BeforeEnd;
end;

{ How far an ellipse reaches across, at this distance along its other axis. }
function GetHalfExtent(Distance, RadiusAlong, RadiusAcross: Longint): Longint;
var
  Part: Double;
begin
  Part := Double(Distance) / MaxOf(RadiusAlong, 1);
  Result := Round(RadiusAcross * Sqrt(1 - Part * Part));
end;

{ One pixel for each column and one for each row leave no gap, however steep the curve is. }
procedure Trace(const Curve: TCurve);

  procedure PlotThick(X, Y: Longint);
  var
    Side: Longint;
  begin
    Plot(X, Y, PenColor);
    if Pen.Thickness = ThickWidth then
      for Side := 0 to 8 do
        Plot(X - 1 + Side mod 3, Y - 1 + Side div 3, PenColor);
  end;

  procedure PlotInSweep(Dx, Dy: Longint);
  begin
    if InSweep(Curve, Dx, Dy) then
      PlotThick(Curve.X + Dx, Curve.Y + Dy);
  end;

  procedure Mirror(Dx, Dy: Longint);
  begin
    PlotInSweep(Dx, Dy);
    PlotInSweep(-Dx, Dy);
    PlotInSweep(Dx, -Dy);
    PlotInSweep(-Dx, -Dy);
  end;

var
  Step: Longint;
begin
  for Step := 0 to Curve.XRadius do
    Mirror(Step, GetHalfExtent(Step, Curve.XRadius, Curve.YRadius));
  for Step := 0 to Curve.YRadius do
    Mirror(GetHalfExtent(Step, Curve.YRadius, Curve.XRadius), Step);
  { Lines that are drawn to these ends must meet the curve, or FloodFill would leak. }
  PlotThick(View.X1 + LastArc.XStart, View.Y1 + LastArc.YStart);
  PlotThick(View.X1 + LastArc.XEnd, View.Y1 + LastArc.YEnd);
end;

procedure FillAndTrace(const Curve: TCurve);
var
  Row, Column, Half: Longint;
begin
  with Curve do
    for Row := MaxOf(Y - YRadius, Clip.Top) to MinOf(Y + YRadius, Clip.Bottom) do
    begin
      Half := GetHalfExtent(Row - Y, YRadius, XRadius);
      if Sweep = 360 then
        Paint(X - Half, X + Half, Row)
      else
        for Column := MaxOf(X - Half, Clip.Left) to MinOf(X + Half, Clip.Right) do
          if InSweep(Curve, Column - X, Row - Y) then
            Paint(Column, Column, Row);
    end;
  Trace(Curve);
end;

{ A slice lies between the smaller angle and the larger, whichever comes first. }
procedure Slice(X, Y, StAngle, EndAngle, XRadius, YRadius: Longint);
var
  Curve: TCurve;
begin
  Curve := CreateCurve(X, Y, MinOf(StAngle, EndAngle), MaxOf(StAngle, EndAngle), XRadius, YRadius);
  FillAndTrace(Curve);
  Stroke(Curve.X, Curve.Y, View.X1 + LastArc.XStart, View.Y1 + LastArc.YStart, Pen.Pattern,
    CopyPut);
  Stroke(Curve.X, Curve.Y, View.X1 + LastArc.XEnd, View.Y1 + LastArc.YEnd, Pen.Pattern, CopyPut);
end;

function CircleHeight(Radius: Word): Word;
begin
  Result := Int64(Radius) * Aspect.X div Aspect.Y;
end;

procedure Circle(X, Y: Smallint; Radius: Word);
begin
  Arc(X, Y, 0, 360, Radius);
end;

procedure Arc(X, Y: Smallint; StAngle, EndAngle, Radius: Word);
begin
  Ellipse(X, Y, StAngle, EndAngle, Radius, CircleHeight(Radius));
end;

{ Programs pass negative angles, which arrive as large words. }
procedure Ellipse(X, Y: Smallint; StAngle, EndAngle, XRadius, YRadius: Word);
begin
  Trace(CreateCurve(X, Y, Smallint(StAngle), Smallint(EndAngle), XRadius, YRadius));
end;

procedure FillEllipse(X, Y: Smallint; XRadius, YRadius: Word);
begin
  FillAndTrace(CreateCurve(X, Y, 0, 360, XRadius, YRadius));
end;

procedure PieSlice(X, Y, StAngle, EndAngle: Smallint; Radius: Word);
begin
  Slice(X, Y, StAngle, EndAngle, Radius, CircleHeight(Radius));
end;

procedure Sector(X, Y: Smallint; StAngle, EndAngle, XRadius, YRadius: Word);
begin
  Slice(X, Y, Smallint(StAngle), Smallint(EndAngle), XRadius, YRadius);
end;

procedure GetArcCoords(var ArcCoords: ArcCoordsType);
begin
  ArcCoords := LastArc;
end;

procedure SetAspectRatio(XAsp, YAsp: Word);
begin
  if not CheckCondition(YAsp <> 0) then
    Exit;
  Aspect.X := XAsp;
  Aspect.Y := YAsp;
end;

procedure GetAspectRatio(var XAsp, YAsp: Word);
begin
  XAsp := Aspect.X;
  YAsp := Aspect.Y;
end;
