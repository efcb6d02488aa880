{ Line editing in ReadLn, and the codes of special keys. }
program Keys;
uses Crt;
var
  Name: string;
  Key: Char;
begin
  ClrScr;
  Write(KeyPressed, ' Name? ');
  ReadLn(Name);
  WriteLn('[', Name, ']');
  repeat
    while not KeyPressed do
      Delay(5);
    Key := ReadKey;
    Write(Ord(Key), ' ');
  until Key = 'q';
  Halt(4);
end.
