{ Places eight queens so that none attacks another: backtracking with sets. }
program Queens;

const
  Size = 8;

type
  TLine = 1..Size;

var
  columnOf: array[TLine] of TLine;
  columns, rising, falling: set of 0..2 * Size;
  solutions: Integer;

procedure ShowBoard;
var
  row, column: TLine;
begin
  for row := 1 to Size do
  begin
    for column := 1 to Size do
      if columnOf[row] = column then
        Write(' Q')
      else
        Write(' .');
    WriteLn;
  end;
end;

procedure Place(row: Integer);
var
  column: TLine;
begin
  if row > Size then
  begin
    Inc(solutions);
    if solutions = 1 then
      ShowBoard;
    Exit;
  end;
  for column := 1 to Size do
    if not ((column in columns) or (row + column in rising) or
      (Size + row - column in falling)) then
    begin
      columnOf[row] := column;
      columns := columns + [column];
      rising := rising + [row + column];
      falling := falling + [Size + row - column];
      Place(row + 1);
      columns := columns - [column];
      rising := rising - [row + column];
      falling := falling - [Size + row - column];
    end;
end;

begin
  Place(1);
  WriteLn(solutions, ' solutions');
end.
