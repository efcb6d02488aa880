{ Uses its arguments, and the variable NAME, as names of files and directories. }
program ByteNames;
{$mode objfpc}{$H+}
uses SysUtils;
var
  Log: Text;
  Numbers: file of Longint;
  Index, Number: Longint;
  Line, Directory: string;
  Entry: TSearchRec;
begin
  Directory := GetEnvironmentVariable('NAME');
  MkDir(Directory);
  ChDir(Directory);
  WriteLn(ExtractFileName(GetCurrentDir));
  for Index := 1 to ParamCount do
  begin
    Assign(Log, ParamStr(Index));
    Rewrite(Log);
    Write(Log, Index);
    Append(Log);
    WriteLn(Log, ParamStr(Index));
    Close(Log);
  end;
  for Index := 1 to ParamCount do
  begin
    Assign(Log, ParamStr(Index));
    Reset(Log);
    ReadLn(Log, Line);
    Close(Log);
    WriteLn(Line);
  end;
  Assign(Numbers, Directory + '.tmp');
  Rewrite(Numbers);
  for Index := 1 to 3 do
    Write(Numbers, Index);
  Seek(Numbers, 1);
  Read(Numbers, Number);
  Truncate(Numbers);
  Close(Numbers);
  Rename(Numbers, Directory + '.dat');
  if FindFirst('*.dat', faAnyFile, Entry) = 0 then
    WriteLn(Entry.Name, ' ', Entry.Size, ' ', Number);
  Erase(Numbers);
  {$I-}
  Reset(Numbers);
  WriteLn(IOResult);
  Flush(Output);
  ExecuteProcess('/bin/cat', [ParamStr(1)]);
end.
