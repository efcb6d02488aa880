{ The same edits on each kind of string, with positions in and out of range. }
program StringRoutines;
{$mode objfpc}
var
  Short: string[8];
  Ansi, Other: AnsiString;
  Wide: UnicodeString;
  Numbers, Saved: array of Integer;
  I, Number: Integer;
begin
  for I := -1 to 8 do
  begin
    Short := 'banana';
    Ansi := Short;
    Other := Ansi;
    Wide := UnicodeString(Ansi);
    Write(Copy(Short, I, 3), ' ', Copy(Ansi, I, 3), ' ', Pos('an', Short, I), Pos('a', Ansi, I), ' ');
    Insert('XYZ', Short, I);
    Insert(Ansi, Ansi, I);
    Insert('XYZ', Wide, I);
    Write(Short, ' ', Ansi, ' ', Wide, ' ');
    Delete(Short, I, 4);
    Delete(Ansi, I, 4);
    Delete(Wide, I, 4);
    Write(Short, ' ', Ansi, ' ', Wide, ' ', Other, ' ');
    Numbers := [1, 2, 3, 4, 5];
    Saved := Copy(Numbers, I, 2);
    Delete(Numbers, I, 2);
    Insert(Saved, Numbers, 1);
    for Number in Numbers do
      Write(Number);
    WriteLn;
  end;
  WriteLn(UpCase(Other), LowerCase('MiXed'), UpCase('q'), StringOfChar('-', 3), Space(2), Pos('', Other));
  SetString(Ansi, PChar(Other) + 1, 3);
  WriteLn(Ansi, ' ', StrPas(PChar(Ansi)), ' ', Length(UTF8Encode(WideChar($20AC) + Wide)));
end.
