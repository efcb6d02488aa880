program Shapes;
{$mode objfpc}
type
  TSquare = class
  private
    side: Integer;
  public
    function Area: Integer;
  end;

function TSquare.Area: Integer;
begin
  Result := side * side
end;

var
  square: TSquare;
begin
  square := TSquare.Create;
  try
    // The area is 36.
    square.side := 6;
    WriteLn('area ', square.Area);
  finally
    square.Free
  end;
end.
