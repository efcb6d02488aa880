{ Files by name and by handle, directories, and other programs. }
{$mode objfpc}{$H+}
uses SysUtils;

var
  Handle: THandle;
  Numbers: array[1..4] of Longint = (1, 2, 3, 4);
  Found: TSearchRec;
  Count: Integer;
  Start: QWord;
  Moment: TDateTime;
begin
  WriteLn(ForceDirectories('top/inner/'), DirectoryExists('top/inner'), FileExists('top'), CreateDir('top'), FileExists(''), DirectoryExists(''));
  Handle := FileCreate('top/data.bin');
  WriteLn(FileWrite(Handle, Numbers, SizeOf(Numbers)), ' ', FileSeek(Handle, -8, fsFromEnd), ' ', FileRead(Handle, Numbers, 16), ' ', Numbers[1]);
  WriteLn(FileTruncate(Handle, 6), FileSeek(Handle, -1, fsFromBeginning));
  FileClose(Handle);
  Handle := FileOpen('top/data.bin', fmOpenRead or fmShareDenyNone);
  WriteLn(FileWrite(Handle, Numbers, 1), ' ', GetLastOSError, ' ', FileOpen('none', fmOpenRead), ' ', SysErrorMessage(GetLastOSError));
  FileClose(Handle);
  FileClose(FileCreate('top/.hidden'));
  Moment := EncodeDate(2020, 6, 7) + EncodeTime(8, 9, 10, 0);
  WriteLn(FileSetDate('top/data.bin', DateTimeToFileDate(Moment)), ' ', DateTimeToStr(FileDateToDateTime(FileAge('top/data.bin'))), ' ', FileAge('none'));
  WriteLn(FileGetAttr('top'), ' ', FileGetAttr('top/data.bin'), ' ', FileGetAttr('top/.hidden'), ' ', FileGetAttr('none'));
  if FindFirst('top/d*.b?n', faAnyFile, Found) = 0 then
    WriteLn(Found.Name, ' ', Found.Size, ' ', Found.Attr, ' ', FindNext(Found));
  FindClose(Found);
  Count := 0;
  if FindFirst('top/*', faDirectory, Found) = 0 then
    repeat
      Inc(Count);
    until FindNext(Found) <> 0;
  FindClose(Found);
  WriteLn(Count, ' ', FileSearch('data.bin', 'none:top'), ' ', SetCurrentDir('top'), ExtractFileName(GetCurrentDir), ' ',
    RenameFile('data.bin', 'other.bin'), DeleteFile('data.bin'), DeleteFile('other.bin'), DeleteFile('.hidden'), DeleteFile('inner'));
  WriteLn(RemoveDir('inner'), SetCurrentDir('..'), RemoveDir('top'), RemoveDir('top'));
  WriteLn(ExecuteProcess('/bin/sh', ['-c', 'exit 3']), GetEnvironmentVariable('PATH') <> '');
  Start := GetTickCount64;
  Sleep(20);
  WriteLn(GetTickCount64 - Start >= 19);
end.
