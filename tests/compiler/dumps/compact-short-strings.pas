program CompactShortStrings;

procedure Greet(Name: ShortString);
var
  Assigned, ModifiedInPlace, Indexed: ShortString;
begin
  Assigned := 'Hello, ' + Name;
  ModifiedInPlace := Name;
  ModifiedInPlace[1] := '*';
  Indexed := Name;
  WriteLn(Assigned, ModifiedInPlace, Indexed[2]);
end;

begin
  Greet('Niklaus');
end.
