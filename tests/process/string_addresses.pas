{ Converts the addresses of 200 MB of short-lived strings and arrays to numbers. }
{$mode objfpc}{$H+}
function CountIndent(const Line: string): Integer;
var
  Cursor: PChar;
begin
  Cursor := PChar(Line);
  while Cursor^ = ' ' do
    Inc(Cursor);
  Result := PtrUInt(Cursor) - PtrUInt(PChar(Line));
end;

function MeasureElement: Integer;
var
  Numbers: array of Integer;
begin
  SetLength(Numbers, 250);
  Result := PtrUInt(@Numbers[1]) - PtrUInt(@Numbers[0]);
end;

var
  Kept: string;
  Address: PtrUInt;
  Index, Total: Integer;
begin
  Kept := StringOfChar('k', 4);
  Address := PtrUInt(PChar(Kept));
  Total := 0;
  for Index := 1 to 100000 do
    Inc(Total, CountIndent('   ' + StringOfChar('x', 1000)) + MeasureElement);
  WriteLn(Total, ' ', PChar(Address));
end.
