{ A property whose getter is a method may be a statement. }
program property_as_statement;
{$mode objfpc}
type
  TCounter = class
    function GetNext: Integer;
    property Next: Integer read GetNext;
  end;
function TCounter.GetNext: Integer; begin WriteLn('read'); Result := 1 end;
begin
  TCounter.Create.Next;
end.
