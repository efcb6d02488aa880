{ Leaves a line in the buffer of log.txt, prints its process ID, and echoes a line of input. }
program WaitForInput;
var
  Log: Text;
  Line: string;
begin
  Assign(Log, 'log.txt');
  Rewrite(Log);
  WriteLn(Log, 'buffered');
  WriteLn(GetProcessID);
  ReadLn(Line);
  WriteLn(Line);
end.
