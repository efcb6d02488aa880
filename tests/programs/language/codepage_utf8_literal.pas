{ A literal of a UTF-8 source is stored in an AnsiString as UTF-8. }
{$mode objfpc}{$H+}{$codepage utf8}
var Greeting: string;
begin
  Greeting := 'Привет é';
  WriteLn(Greeting);
  WriteLn(Length(Greeting))
end.
