{ A virtual call on nil under range or object checks, and a goto without implicit exceptions. }
program ObjectChecks;
{$mode objfpc}{$H+}{$goto on}{$modeswitch nonlocalgoto}
uses SysUtils;
type
  TShape = class
    procedure Plain;
    procedure Draw; virtual;
    class procedure Describe; virtual;
  end;
  TShapeClass = class of TShape;
var
  Shape: TShape;
  ShapeClass: TShapeClass;
  Index: Integer;

procedure TShape.Plain;
begin
  Write('plain');
end;

procedure TShape.Draw;
begin
end;

class procedure TShape.Describe;
begin
end;

{$implicitexceptions off}
procedure JumpOut;
label Done;

  procedure Leave;
  var
    Text: string;
  begin
    Text := 'leaving';
    WriteLn(Text);
    goto Done;
  end;

begin
  Leave;
  WriteLn('not reached');
Done:
end;
{$implicitexceptions on}

begin
  for Index := 1 to 7 do
  begin
    try
      case Index of
        1: Shape.Draw;
        {$R+}
        2: Shape.Plain;
        3: Shape.Draw;
        4: ShapeClass.Describe;
        5: Shape.Destroy;
        6: Shape.Free;
        {$R-}{$objectchecks on}
        7: Shape.Draw;
      end;
    except
      Write(ExceptObject.ClassName);
    end;
    WriteLn;
  end;
  JumpOut;
end.
