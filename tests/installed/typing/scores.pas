program Scores;
const
  Max = 10;
  Grades: array[1..2] of string = (
    'low', 'high'
  );
type
  TEntry = record
    score: Integer;
  end;
var
  entry: TEntry;

{ Returns the index in Grades. }
function Rate(score: Integer): Integer;
begin
  if score < Max then
    Rate := 1
  else
    Rate := 2
end;

begin
  entry.score := 0;
  repeat
    entry.score := entry.score + Max
  until entry.score >= Max;
  with entry do
    WriteLn('It''s ', Grades[Rate(score)]);
  writeln
end.
