{ Overloads of a class and of its ancestor compete when the argument is narrowed. }
program overload_inherited_narrowing;
{$mode objfpc}
type
  TGrid = class procedure Resize(count: Word); overload; end;
  TColumn = class(TGrid) procedure Resize(count: Byte); overload; end;
procedure TGrid.Resize(count: Word); begin WriteLn('TGrid Word ', count) end;
procedure TColumn.Resize(count: Byte); begin WriteLn('TColumn Byte ', count) end;
var column: TColumn; count: LongInt;
begin
  column := TColumn.Create;
  count := 300;
  column.Resize(count)
end.
