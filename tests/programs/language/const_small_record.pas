{ A const record of up to 16 bytes is copied, so it does not alias its argument. }
type
  TPoint = record X, Y: LongInt end;
  TComplex = record Re, Im: Double end;
var Point: TPoint; Z: TComplex; Items: array[1..3] of TPoint; Index: Integer;

procedure RotatePoint(const Source: TPoint; var Target: TPoint);
begin Target.X := -Source.Y; Target.Y := Source.X end;

procedure MultiplyComplex(const A, B: TComplex; var Product: TComplex);
begin
  Product.Re := A.Re * B.Re - A.Im * B.Im;
  Product.Im := A.Re * B.Im + A.Im * B.Re
end;

procedure MoveToEnd(const Item: TPoint);
begin Items[1] := Items[3]; Items[3] := Item end;

begin
  Point.X := 1; Point.Y := 2;
  RotatePoint(Point, Point);
  WriteLn(Point.X, ' ', Point.Y);
  Z.Re := 1; Z.Im := 2;
  MultiplyComplex(Z, Z, Z);
  WriteLn(Z.Re:0:0, ' ', Z.Im:0:0);
  for Index := 1 to 3 do Items[Index].X := Index;
  MoveToEnd(Items[1]);
  WriteLn(Items[1].X, Items[2].X, Items[3].X)
end.
