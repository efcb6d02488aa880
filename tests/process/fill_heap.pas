{ Fills the heap with small blocks that stay reachable. }
program FillHeap;
{$mode objfpc}
{$ifdef HANDLED}uses SysUtils;{$endif}
type
  PCell = ^TCell;
  TCell = record Previous: PCell end;
var
  Last: PCell;

procedure AppendCell;
var
  Cell: PCell;
begin
  New(Cell);
  Cell^.Previous := Last;
  Last := Cell;
end;

begin
  WriteLn('allocating');
  try
    repeat AppendCell until False;
  except
    WriteLn(ExceptObject.ClassName);
  end;
end.
