program SplitPointers;

function CountCharacters(Start: PChar): Longint;
var
  Cursor, Captured: PChar;

  function GetCapturedCharacter: Char;
  begin
    GetCapturedCharacter := Captured^;
  end;

begin
  Cursor := Start;
  while Cursor^ <> #0 do
    Inc(Cursor);
  Captured := Cursor - 1;
  WriteLn(GetCapturedCharacter);
  CountCharacters := Cursor - Start;
end;

begin
  WriteLn(CountCharacters('pointer'));
end.
