{ Sets: counts the solutions of a sudoku with few clues, by backtracking. }
program Sudoku;

const
  Clues = '.....6....59.....82....8....45........3........6..3.54...325..6..................';
  Enough = 500000;

type
  Digit = 1..9;
  Digits = set of Digit;

var
  board: array[0..8, 0..8] of 0..9;
  inRow, inColumn: array[0..8] of Digits;
  inBox: array[0..2, 0..2] of Digits;
  solutions, tries: Longint;

procedure Put(r, c: Integer; d: Digit);
begin
  board[r, c] := d;
  inRow[r] := inRow[r] + [d];
  inColumn[c] := inColumn[c] + [d];
  inBox[r div 3, c div 3] := inBox[r div 3, c div 3] + [d];
end;

procedure Solve(cell: Integer);
var
  r, c: Integer;
  d: Digit;
  free: Digits;
begin
  r := cell div 9;
  c := cell mod 9;
  if cell = 81 then
    Inc(solutions)
  else if board[r, c] <> 0 then
    Solve(cell + 1)
  else
  begin
    free := [1..9] - inRow[r] - inColumn[c] - inBox[r div 3, c div 3];
    for d := 1 to 9 do
      if (d in free) and (solutions < Enough) then
      begin
        Inc(tries);
        Put(r, c, d);
        Solve(cell + 1);
        board[r, c] := 0;
        Exclude(inRow[r], d);
        Exclude(inColumn[c], d);
        Exclude(inBox[r div 3, c div 3], d);
      end;
  end;
end;

var
  i: Integer;

begin
  for i := 0 to 80 do
    if Clues[i + 1] in ['1'..'9'] then
      Put(i div 9, i mod 9, Ord(Clues[i + 1]) - Ord('0'));
  Solve(0);
  WriteLn(solutions, ' ', tries);
end.
