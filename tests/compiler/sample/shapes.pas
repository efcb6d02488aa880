{$mode objfpc}
unit Shapes;
interface
type
  TColour = (Red, Green, Blue);
  TSquare = class
    Side: Integer;
    constructor Create(ASide: Integer = 1);
    function GetArea: Integer; virtual;
    property Area: Integer read GetArea;
  end;
  generic TPair<T> = record A, B: T end;
implementation
constructor TSquare.Create(ASide: Integer);
begin
  inherited Create;
  Side := ASide
end;
function TSquare.GetArea: Integer;
begin
  Result := Side * Side
end;
end.
