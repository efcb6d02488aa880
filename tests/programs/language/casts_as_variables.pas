{ Casts that stand for a variable, and casts that cut a value short. }
program CastsAsVariables;
{$mode objfpc}{$H+}
uses Math;

type
  TShort = string[4];
  PPair = ^TPair;
  TPair = record a, b: Word end;
  TGrid = class
    cells: array[1..2, 'a'..'b'] of TPair;
    property Corner: Word read cells[2, 'b'].b write cells[2]['b'].b;
  end;
  TInner = class helper for TGrid
    function ToString: string;
  end;

function TInner.ToString: string;
begin
  Result := 'helped ' + inherited ToString;
end;

var
  pairs: array of TPair;
  p: PPair;
  s, t: string;
  short: ShortString;
  grid: TGrid;
  x: Double;

begin
  SetLength(pairs, 3);
  pairs[2].a := 7;
  pairs[1].a := 5;
  p := @pairs[0];
  Inc(PtrUInt(p), 2 * SizeOf(TPair));
  Write(p^.a, ' ');
  PtrUInt(p) := PtrUInt(p) - SizeOf(TPair);
  WriteLn(p^.a, ' ', Pointer(@pairs[2]) - Pointer(@pairs[0]));
  t := 'text';
  Pointer(s) := Pointer(t);
  Write(s, ' ');
  Pointer(s) := nil;
  Pointer(pairs) := nil;
  WriteLn(Length(s), Length(pairs), t);
  short := 'abcdefg';
  WriteLn(TShort(short), ' ', TShort(t + t));
  grid := TGrid.Create;
  grid.Corner := 9;
  WriteLn(grid.Corner, grid.cells[2, 'b'].b, ' ', grid.ToString);
  x := 7.5;
  WriteLn(x mod 2:0:2, ' ', -x mod 2.5:0:2);
end.
