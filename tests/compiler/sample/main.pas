{$mode objfpc}{$H+}
program Main;
uses Shapes;
{$i limits.inc}
type
  PNode = ^TNode;
  TNode = record
    Next: PNode;
    case Tint: TColour of
      Red: (Size: Real);
      Green, Blue: (Keys: set of 'a'..'z')
  end;
var
  Total: Integer = 0;
  Pair: specialize TPair<Byte>;

procedure Report(const Text: string; var Node: TNode); forward;

function Walk(Node: PNode): Integer;
label 9;
var Steps: Integer;
  procedure Step;
  begin
    Inc(Total, Steps); // seen from outside
    Node := Node^.Next
  end;
begin
  Steps := 0;
  while Node <> nil do
  begin
    if Steps > Most then goto 9 else Report(Names[Node^.Tint], Node^);
    Step
  end;
9: Result := Steps
end;

procedure Report(const Text: string; var Node: TNode);
begin
  with Node do
    case Tint of
      Red: WriteLn(Text, Size:8:2);
    else
      {$ifdef X} Halt; {$else} Keys := Keys + ['k']; {$endif}
    end
end;

begin
  for Total in [1..3] do (* the last *) Pair.A := Total;
  try
    repeat Total += TSquare.Create(2).Area until not (Total < Walk(nil))
  finally
    WriteLn('done')
  end
end.
