{ A large array of records with short strings, ordered by a Shell sort through Swap. }
program Register;

const
  Count = 250000;

type
  TPupil = record
    surname: string[15];
    initials: string[2];
    form: 1..11;
    marks: array[1..5] of Byte;
  end;

var
  pupils: array[1..Count] of TPupil;
  seed: Int64;

function Draw(limit: Integer): Integer;
begin
  seed := seed * 16807 mod 2147483647;
  Draw := seed mod limit;
end;

procedure Swap(var a, b: TPupil);
var
  t: TPupil;
begin
  t := a;
  a := b;
  b := t;
end;

function FullName(var pupil: TPupil): string;
begin
  FullName := pupil.surname + ' ' + pupil.initials;
end;

var
  i, j, gap, check: Longint;

begin
  seed := 11;
  for i := 1 to Count do
    with pupils[i] do
    begin
      surname := Chr(Ord('A') + Draw(26));
      for j := 1 to 3 + Draw(8) do
        surname := surname + Chr(Ord('a') + Draw(6));
      initials := Chr(Ord('A') + Draw(26)) + '.';
      form := 1 + Draw(11);
      for j := 1 to 5 do
        marks[j] := 2 + Draw(4);
    end;
  gap := 88573;
  while gap > 0 do
  begin
    for i := gap + 1 to Count do
    begin
      j := i;
      while (j > gap) and (FullName(pupils[j - gap]) > FullName(pupils[j])) do
      begin
        Swap(pupils[j - gap], pupils[j]);
        Dec(j, gap);
      end;
    end;
    gap := gap div 3;
  end;
  check := 0;
  for i := 1 to Count do
    check := (check * 13 + pupils[i].form * pupils[i].marks[i mod 5 + 1]) mod 1000003;
  WriteLn(FullName(pupils[Count div 2]), ' ', check);
end.
