{ The error code of each way to misuse a file or directory. }
program IoResults;
{$I-}
var
  T: Text;
  Numbers: file of Longint;
  Raw: file;
  Buffer: array[1..128] of Byte;
  Number: Longint;
  C: Char;

procedure Report(const What: string);
var
  Code: Word;
begin
  Code := IOResult;
  WriteLn(What, ': ', Code);
end;

begin
  Reset(Numbers); Report('unassigned');
  Assign(T, 'io_results.tmp');
  Reset(T); Report('missing');
  Append(T); Report('append to missing');
  Write(T, 1); Report('write to closed');
  Rewrite(T);
  Read(T, C); Report('read from output');
  Erase(T); Report('erase open');
  Reset(T);
  Write(T, 1); Report('write to input');
  Close(T);
  Close(T); Report('close twice');
  Assign(Numbers, 'io_results.tmp');
  Rewrite(Numbers);
  Number := 1;
  Write(Numbers, Number);
  Read(Numbers, Number); Report('read past the end');
  Seek(Numbers, -1); Report('negative seek');
  FileMode := 0;
  Reset(Numbers);
  Write(Numbers, Number); Report('write to read-only');
  Close(Numbers);
  Assign(Raw, 'io_results.tmp');
  Reset(Raw);
  BlockRead(Raw, Buffer, 1); Report('short block');
  Close(Raw);
  MkDir('io_results.dir'); Report('make');
  MkDir('io_results.dir'); Report('make again');
  Rename(Raw, 'io_results.dir/moved'); Report('rename');
  RmDir('io_results.dir'); Report('remove full');
  ChDir('io_results.dir'); Report('enter');
  Assign(Raw, 'moved');
  Erase(Raw); Report('erase inside');
  ChDir('missing'); Report('enter missing');
  ChDir('..');
  RmDir('io_results.dir'); Report('remove');
  {$I+}
  Reset(T);
end.
