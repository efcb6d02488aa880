function TSearchRec.GetTimeStamp: TDateTime;
begin
  Result := FileDateToDateTime(Time);
end;

{ Returns Handle, or closes it if it cannot be locked as the share mode in Mode requires. }
function LockHandle(Handle: THandle; Mode: Integer): THandle;
const
  ShareModeBits = $70;
var
  ShareMode: Integer;
begin
  Result := Handle;
  ShareMode := Mode and ShareModeBits;
  if (Handle <> feInvalidHandle) and not ((ShareMode in [fmShareCompat..fmShareDenyWrite, fmShareDenyNone]) and
    HostLock(Handle, ShareMode <= fmShareExclusive)) then
  begin
    HostClose(Handle);
    Result := feInvalidHandle;
  end;
end;

function FileOpen(const FileName: string; Mode: Integer): THandle;
begin
  Result := LockHandle(HostOpen(FileName, Mode and 3), Mode);
end;

function FileCreate(const FileName: string; Rights: Integer): THandle;
begin
  Result := HostCreate(FileName, True);
end;

function FileCreate(const FileName: string; ShareMode, Rights: Integer): THandle;
begin
  Result := LockHandle(HostCreate(FileName, False), ShareMode);
  if Result <> feInvalidHandle then
    HostTruncate(Result, 0);
end;

function FileRead(Handle: THandle; out Buffer; Count: Longint): Longint;
begin
  Result := HostRead(Handle, Buffer, Count);
end;

function FileWrite(Handle: THandle; const Buffer; Count: Longint): Longint;
begin
  Result := HostWrite(Handle, Buffer, Count);
end;

function FileSeek(Handle: THandle; Offset: Int64; Origin: Longint): Int64;
begin
  Result := HostSeek(Handle, Offset, Origin);
end;

function FileTruncate(Handle: THandle; Size: Int64): Boolean;
begin
  Result := HostTruncate(Handle, Size);
end;

procedure FileClose(Handle: THandle);
begin
  HostClose(Handle);
end;

function FileGetAttr(const FileName: string): Longint;
begin
  Result := HostAttributes(FileName);
  if Result >= 0 then
    Result := Result or faArchive;
end;

function FileExists(const FileName: string; FollowLink: Boolean): Boolean;
begin
  Result := HostAttributes(FileName) and faDirectory = 0;
end;

function DirectoryExists(const Directory: string; FollowLink: Boolean): Boolean;
begin
  Result := (HostAttributes(Directory) >= 0) and not FileExists(Directory);
end;

function FileIsReadOnly(const FileName: string): Boolean;
begin
  Result := HostAttributes(FileName) and faReadOnly <> 0;
end;

function FileAge(const FileName: string): Longint;
begin
  Result := -1;
  if FileExists(FileName) then
    Result := HostTime(FileName);
end;

function FileAge(const FileName: string; out Written: TDateTime): Boolean;
begin
  Result := FileExists(FileName);
  if Result then
    Written := FileDateToDateTime(HostTime(FileName));
end;

function FileSetDate(const FileName: string; Age: Longint): Longint;
begin
  Result := 0;
  if not HostSetTime(FileName, Age) then
    Result := GetLastOSError;
end;

function DeleteFile(const FileName: string): Boolean;
begin
  Result := HostDelete(FileName);
end;

function RenameFile(const OldName, NewName: string): Boolean;
begin
  Result := HostRename(OldName, NewName);
end;

function FileSearch(const Name, Directories: string): string;
var
  Rest: string;
  Separator: Integer;
begin
  Result := Name;
  Rest := StringReplace(Directories, ';', PathSep, [rfReplaceAll]);
  while not FileExists(Result) do
  begin
    if Rest = '' then
      Exit('');
    Separator := Pos(PathSep, Rest + PathSep);
    if Separator > 1 then
      Result := IncludeTrailingPathDelimiter(Copy(Rest, 1, Separator - 1)) + Name;
    Delete(Rest, 1, Separator);
  end;
end;

function GetCurrentDir: string;
begin
  Result := '';
  GetDir(0, Result);
end;

{$push}{$I-}

function SetCurrentDir(const Directory: string): Boolean;
begin
  ChDir(Directory);
  Result := IOResult = 0;
end;

function CreateDir(const Directory: string): Boolean;
begin
  MkDir(Directory);
  Result := IOResult = 0;
end;

function RemoveDir(const Directory: string): Boolean;
begin
  RmDir(Directory);
  Result := IOResult = 0;
end;

{$pop}

function ForceDirectories(const Directory: string): Boolean;
var
  Path, Above: string;
begin
  if Directory = '' then
    raise EInOutError.Create('Cannot create empty directory');
  Path := ExcludeTrailingPathDelimiter(Directory);
  Above := ExtractFilePath(Path);
  Result := (Path = '') or DirectoryExists(Path) or (((Above = '') or ForceDirectories(Above)) and CreateDir(Path));
end;

function DiskFree(Drive: Byte): Int64;
begin
  Result := HostDiskFree(Drive);
end;

function DiskSize(Drive: Byte): Int64;
begin
  Result := HostDiskSize(Drive);
end;

function GetTempDir(Global: Boolean): string;
begin
  Result := GetEnvironmentVariable('TEMP');
  if Result = '' then
    Result := GetEnvironmentVariable('TMP');
  if Result = '' then
    Result := GetEnvironmentVariable('TMPDIR');
  if Result = '' then
    Result := '/tmp';
  Result := IncludeTrailingPathDelimiter(Result);
end;

function GetTempFileName(const Directory: string; const Prefix: string): string;
var
  Number: Integer;
begin
  Number := 0;
  repeat
    Result := IncludeTrailingPathDelimiter(BoolToStr(Directory = '', GetTempDir, Directory)) +
      BoolToStr(Prefix = '', 'TMP', Prefix) + ZeroPadded(IntToStr(Number), 5) + '.tmp';
    Inc(Number);
  until HostAttributes(Result) < 0;
end;

function GetUserDir: string;
begin
  Result := IncludeTrailingPathDelimiter(GetEnvironmentVariable('HOME'));
end;

function MatchesPattern(const Name, Pattern: string): Boolean;
var
  InName, InPattern, Star, StarEnd: Integer;
begin
  InName := 1;
  InPattern := 1;
  Star := 0;
  StarEnd := 0;
  while InName <= Length(Name) do
    if Skipped('*', Pattern, InPattern) then
    begin
      Star := InPattern;
      StarEnd := InName;
    end
    else if Skipped('?', Pattern, InPattern) or Skipped(Name[InName], Pattern, InPattern) then
      Inc(InName)
    else if Star = 0 then
      Exit(False)
    else
    begin
      Inc(StarEnd);
      InName := StarEnd;
      InPattern := Star;
    end;
  while Skipped('*', Pattern, InPattern) do
    ;
  Result := InPattern > Length(Pattern);
end;

function FindFirst(const Path: string; Attr: Longint; out SearchRec: TSearchRec): Longint;
begin
  SearchRec.FDirectory := ExtractFilePath(Path);
  SearchRec.FPattern := ExtractFileName(Path);
  SearchRec.FNames := HostNames(SearchRec.FDirectory + '.');
  SearchRec.FNext := 1;
  SearchRec.FAttributeMask := Attr or faArchive or faReadOnly;
  Result := FindNext(SearchRec);
end;

function FindNext(var SearchRec: TSearchRec): Longint;
var
  Name: string;
  Attr: Longint;
begin
  while SearchRec.FNext <= Length(SearchRec.FNames) do
  begin
    Name := Copy(SearchRec.FNames, SearchRec.FNext, Pos('/', SearchRec.FNames, SearchRec.FNext) - SearchRec.FNext);
    Inc(SearchRec.FNext, Length(Name) + 1);
    if not MatchesPattern(Name, SearchRec.FPattern) then
      Continue;
    Attr := FileGetAttr(SearchRec.FDirectory + Name);
    if (Name = '.') or (Name = '..') then
      Attr := Attr and not faHidden;
    if Attr and not SearchRec.FAttributeMask = 0 then
    begin
      SearchRec.Name := Name;
      SearchRec.Attr := Attr;
      SearchRec.Size := HostSize(SearchRec.FDirectory + Name);
      SearchRec.Time := HostTime(SearchRec.FDirectory + Name);
      Exit(0);
    end;
  end;
  Result := -1;
end;

procedure FindClose(var SearchRec: TSearchRec);
begin
  SearchRec.FNames := '';
end;
