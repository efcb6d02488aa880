{ Prints the codes of the keys up to Escape, and then reads a number. }
program Keys;

uses
  Crt, Graph;

var
  Driver, Mode, Number: Smallint;
  Key: Char;

begin
  InitGraph(Driver, Mode, '');
  WriteLn(StdErr, KeyPressed, '?');
  Flush(StdErr);
  repeat
  until KeyPressed;
  repeat
    Key := ReadKey;
    Write(StdErr, Ord(Key), ' ');
  until Key = #27;
  ReadLn(Number);
  WriteLn(StdErr, 'and ', Number);
end.
