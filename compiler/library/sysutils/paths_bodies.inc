function LastSeparator(const Path: string): Integer;
begin
  Result := Length(Path);
  while (Result > 0) and not IsPathDelimiter(Path, Result) do
    Dec(Result);
end;

function IsPathDelimiter(const Path: string; Index: Integer): Boolean;
begin
  Result := (Index > 0) and (Index <= Length(Path)) and (Path[Index] in AllowDirectorySeparators);
end;

function ExtractFilePath(const FileName: string): string;
begin
  Result := Copy(FileName, 1, LastSeparator(FileName));
end;

function ExtractFileDir(const FileName: string): string;
begin
  Result := ExtractFilePath(FileName);
  if (Length(Result) > 1) and not IsPathDelimiter(Result, Length(Result) - 1) then
    SetLength(Result, Length(Result) - 1);
end;

function ExtractFileName(const FileName: string): string;
begin
  Result := Copy(FileName, LastSeparator(FileName) + 1, Length(FileName));
end;

function ExtractFileExt(const FileName: string): string;
var
  Dot: Integer;
begin
  Dot := LastDelimiter('.', FileName);
  if Dot > LastSeparator(FileName) + 1 then
    Result := Copy(FileName, Dot, Length(FileName))
  else
    Result := '';
end;

function ExtractFileDrive(const FileName: string): string;
var
  Last, Passed: Integer;
begin
  if (Length(FileName) >= 2) and (FileName[2] in AllowDriveSeparators) then
    Exit(Copy(FileName, 1, 2));
  if not (IsPathDelimiter(FileName, 1) and IsPathDelimiter(FileName, 2)) then
    Exit('');
  Last := 2;
  Passed := 0;
  while Last < Length(FileName) do
  begin
    Inc(Passed, Ord(IsPathDelimiter(FileName, Last + 1)));
    if Passed = 2 then
      Break;
    Inc(Last);
  end;
  Result := Copy(FileName, 1, Last);
end;

function ChangeFileExt(const FileName, Extension: string): string;
begin
  Result := Copy(FileName, 1, Length(FileName) - Length(ExtractFileExt(FileName))) + Extension;
end;

function IncludeTrailingPathDelimiter(const Path: string): string;
begin
  Result := Path;
  if not IsPathDelimiter(Path, Length(Path)) then
    Result := Path + PathDelim;
end;

function IncludeTrailingBackslash(const Path: string): string;
begin
  Result := IncludeTrailingPathDelimiter(Path);
end;

function ExcludeTrailingPathDelimiter(const Path: string): string;
begin
  Result := Copy(Path, 1, Length(Path) - Ord(IsPathDelimiter(Path, Length(Path))));
end;

function ExcludeTrailingBackslash(const Path: string): string;
begin
  Result := ExcludeTrailingPathDelimiter(Path);
end;

function IncludeLeadingPathDelimiter(const Path: string): string;
begin
  Result := Path;
  if not IsPathDelimiter(Path, 1) then
    Result := PathDelim + Path;
end;

function ExcludeLeadingPathDelimiter(const Path: string): string;
begin
  Result := Copy(Path, 1 + Ord(IsPathDelimiter(Path, 1)), Length(Path));
end;

function ConcatPaths(const Paths: array of string): string;
var
  I: Integer;
begin
  Result := '';
  for I := 0 to High(Paths) do
    if I = 0 then
      Result := Paths[0]
    else
      Result := IncludeTrailingPathDelimiter(Result) + ExcludeLeadingPathDelimiter(Paths[I]);
end;

function SetDirSeparators(const FileName: string): string;
var
  I: Integer;
begin
  Result := FileName;
  for I := 1 to Length(FileName) do
    if IsPathDelimiter(FileName, I) then
      Result[I] := PathDelim;
end;

procedure DoDirSeparators(var FileName: string);
begin
  FileName := SetDirSeparators(FileName);
end;

function SameFileName(const A, B: string): Boolean;
begin
  Result := A = B;
end;

function AnsiCompareFileName(const A, B: string): SizeInt;
begin
  Result := CompareStr(A, B);
end;

function ExpandFileName(const FileName: string): string;
var
  Rest, Part: string;
  Slash: Integer;
  IsDirectory: Boolean;
begin
  Rest := SetDirSeparators(FileName);
  if (Rest = '~') or (Copy(Rest, 1, 2) = '~/') then
    Rest := GetEnvironmentVariable('HOME') + Copy(Rest, 2, Length(Rest))
  else if not IsPathDelimiter(Rest, 1) then
    Rest := GetCurrentDir + PathDelim + Rest;
  IsDirectory := IsPathDelimiter(Rest, Length(Rest));
  Result := '';
  while Rest <> '' do
  begin
    Slash := Pos(PathDelim, Rest + PathDelim);
    Part := Copy(Rest, 1, Slash - 1);
    Delete(Rest, 1, Slash);
    if Part = '..' then
      Result := ExcludeTrailingPathDelimiter(ExtractFilePath(Result))
    else if (Part <> '') and (Part <> '.') then
      Result := Result + PathDelim + Part;
  end;
  if IsDirectory or (Result = '') then
    Result := Result + PathDelim;
end;

function ExtractRelativePath(const BaseName, DestName: string): string;
var
  Base, Dest: string;
  Position, Shared: Integer;
begin
  Base := SetDirSeparators(ExtractFilePath(BaseName));
  Dest := SetDirSeparators(DestName);
  { Free Pascal treats the text before the first slash as a drive, and ignores it. }
  Delete(Base, 1, Pos(PathDelim, Base));
  Delete(Dest, 1, Pos(PathDelim, Dest));
  Shared := 0;
  Position := 1;
  while (Position <= Shorter(Base, Dest)) and (Base[Position] = Dest[Position]) do
  begin
    if Base[Position] = PathDelim then
      Shared := Position;
    Inc(Position);
  end;
  Result := '';
  for Position := Shared + 1 to Length(Base) do
    if Base[Position] = PathDelim then
      Result := Result + '..' + PathDelim;
  Result := Result + Copy(Dest, Shared + 1, Length(Dest));
end;
