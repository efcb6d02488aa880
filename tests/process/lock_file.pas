{ Holds an exclusive lock on a file until its input ends. }
program LockFile;
uses SysUtils;
begin
  if FileCreate('lock', fmShareExclusive, &644) = feInvalidHandle then
    WriteLn('in use')
  else
  begin
    { Closing another handle of the file must not release the lock. }
    FileClose(FileOpen('lock', fmOpenRead));
    WriteLn('locked');
  end;
  ReadLn;
end.
