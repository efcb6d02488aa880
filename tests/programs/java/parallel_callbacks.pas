{ Java's threads run Pascal code at once, and their output stays in order. fpc rejects Java's classes. }
program ParallelCallbacks;
{$mode objfpc}{$H+}
uses java.lang;
threadvar
  OwnCount: Integer;
var
  IsStarted, Stop: Boolean;

procedure RunWorker;
begin
  Inc(OwnCount);
  Write('worker ', OwnCount, ', ');
  IsStarted := True;
  while not Stop do ;
  WriteLn('worker again');
end;

var
  Worker: Thread;
begin
  OwnCount := 10;
  Write('main, ');
  Worker := Thread.Create(@RunWorker);
  Worker.start;
  while not IsStarted do ;
  Write('main ', OwnCount, ', ');
  Thread.sleep(100);
  Stop := True;
  Worker.join;
  WriteLn('end');
end.
