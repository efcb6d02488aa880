{ The portable part of Turbo Pascal's unit: clock, directories, paths, environment and programs. }
unit Dos;

{$mode objfpc}

interface

const
  FileNameLen = 255;

  { The attributes of a file. }
  ReadOnly = $01;
  Hidden = $02;
  SysFile = $04;
  VolumeID = $08;
  Directory = $10;
  Archive = $20;
  AnyFile = $3F;

type
  ComStr = string[FileNameLen];
  PathStr = string[FileNameLen];
  DirStr = string[FileNameLen];
  NameStr = string[FileNameLen];
  ExtStr = string[FileNameLen];

  DateTime = packed record
    Year, Month, Day, Hour, Min, Sec: Word;
  end;

  { A file that FindFirst or FindNext has found. }
  SearchRec = record
    Attr: Byte;
    { Packed; see UnpackTime. }
    Time: Longint;
    Size: Longint;
    Name: string[FileNameLen];
    { The state of the search. }
    SearchPath, Pattern, Remaining: AnsiString;
    AttributeMask: Word;
  end;

threadvar
  { The result of the last routine of this unit that can fail; 0 for success. }
  DosError: SmallInt;

{ Today's date. The day of the week is 0 on a Sunday. }
procedure GetDate(var Year, Month, Day, DayOfWeek: Word);
{ The time of day. }
procedure GetTime(var Hour, Minute, Second, Hundredths: Word);
{ Milliseconds since a fixed moment, for measuring time. }
function GetMsCount: Int64; external 'java.lang.System' name 'currentTimeMillis';
{ The day of the week, from 0 for Sunday. }
function WeekDay(Year, Month, Day: Longint): Longint;
{ Packs a date and time into the form that files have, in steps of two seconds. }
procedure PackTime(var Parts: DateTime; var Time: Longint);
{ The reverse of PackTime. }
procedure UnpackTime(Time: Longint; var Parts: DateTime);

{ Finds the first file that matches Path, which may end in a name with * and ?. Hidden files,
  system files and directories count only if Attr has their bit. DosError is 18 if none is left. }
procedure FindFirst(const Path: PathStr; Attr: Word; var Search: SearchRec);
{ Finds the next file of a search. }
procedure FindNext(var Search: SearchRec);
{ Ends a search. }
procedure FindClose(var Search: SearchRec);
{ The attributes of the file that F is assigned to. }
procedure GetFAttr(var F: Text; var Attr: Word);
procedure GetFAttr(var F: TypedFile; var Attr: Word);
procedure GetFAttr(var F: file; var Attr: Word);
{ When F was last written, packed. }
procedure GetFTime(var F: Text; var Time: Longint);
procedure GetFTime(var F: TypedFile; var Time: Longint);
procedure GetFTime(var F: file; var Time: Longint);
{ Sets when F was last written. }
procedure SetFTime(var F: Text; Time: Longint);
procedure SetFTime(var F: TypedFile; Time: Longint);
procedure SetFTime(var F: file; Time: Longint);
{ The free bytes on a drive, where 0 is that of the current directory; -1 for any other. }
function DiskFree(Drive: Byte): Int64; external 'pasj.rt.Dos' name 'getDiskFree';
{ The size of a drive, numbered as for DiskFree. }
function DiskSize(Drive: Byte): Int64; external 'pasj.rt.Dos' name 'getDiskSize';

{ Splits a path into its directory with the closing slash, its name, and its extension with the dot. }
procedure FSplit(Path: PathStr; var Dir: DirStr; var Name: NameStr; var Ext: ExtStr);
{ The absolute form of a path, without ~, . and .. in it. }
function FExpand(const Path: PathStr): PathStr;
{ Looks for a file in the current directory, and then in each of a list. Empty if it is in none. }
function FSearch(const Name: PathStr; const Directories: AnsiString): PathStr;

{ The value of an environment variable; empty if there is none. }
function GetEnv(const Name: ShortString): ShortString;
{ The number of environment variables. }
function EnvCount: Longint; external 'pasj.rt.Dos' name 'getVariableCount';
{ An environment variable as NAME=VALUE, counted from 1. }
function EnvStr(Index: Longint): ShortString;
{ Runs a program and waits for it. DosError reports whether it could be started. }
procedure Exec(const Path: PathStr; const Arguments: ComStr);
{ The exit code of the last program that Exec ran. }
function DosExitCode: Word;
{ Has no effect outside DOS, where it goes around Exec. }
procedure SwapVectors;

implementation

const
  PathNotFound = 3;
  InvalidHandle = 6;
  NotStarted = 8;
  NoMoreFiles = 18;
  { The exit code that a shell gives, too. }
  CannotStart = 127;
  FirstYear = 1980;

threadvar
  LastExitCode: Word;

function Now: Int64; external 'pasj.rt.Dos' name 'getLocalTime';
function ListDirectory(const Path: AnsiString): AnsiString; external 'pasj.rt.Dos' name 'listDirectory';
function GetFileName(var F: Text): AnsiString; external 'pasj.rt.Dos' name 'getFileName';
function GetFileName(var F: TypedFile): AnsiString; external 'pasj.rt.Dos' name 'getFileName';
function GetFileName(var F: file): AnsiString; external 'pasj.rt.Dos' name 'getFileName';
function GetAttributes(const Path: AnsiString): Longint; external 'pasj.rt.Dos' name 'getAttributes';
function SizeOfFile(const Path: AnsiString): Int64; external 'pasj.rt.Dos' name 'getSize';
function TimeOf(const Path: AnsiString): Longint; external 'pasj.rt.Dos' name 'getTime';
function SetTimeOf(const Path: AnsiString; Time: Longint): Boolean; external 'pasj.rt.Dos' name 'setTime';
function Execute(const Path, Arguments: AnsiString): Longint; external 'pasj.rt.Processes' name 'execute';
function Variable(const Name: AnsiString): AnsiString; external 'pasj.rt.Dos' name 'getVariable';
function GetVariableEntry(Index: Longint): AnsiString; external 'pasj.rt.Dos' name 'getVariableEntry';

procedure Report(Succeeded: Boolean; Failure: SmallInt);
begin
  if Succeeded then
    DosError := 0
  else
    DosError := Failure;
end;

{ Removes and returns what comes before the first separator. }
function PopItem(var List: AnsiString; Separator: Char): AnsiString;
begin
  Result := Copy(List, 1, Pos(Separator, List + Separator) - 1);
  Delete(List, 1, Length(Result) + 1);
end;

function WithSlashes(const Path: AnsiString): AnsiString;
var
  I: Longint;
begin
  Result := Path;
  for I := 1 to Length(Path) do
    if Path[I] = '\' then
      Result[I] := '/';
end;

function LastPos(C: Char; const S: AnsiString): Longint;
begin
  Result := Length(S);
  while (Result > 0) and (S[Result] <> C) do
    Dec(Result);
end;

function Matches(const Pattern, Name: AnsiString): Boolean;
begin
  if Pattern = '' then
    Result := Name = ''
  else if Pattern[1] = '*' then
    Result := Matches(Copy(Pattern, 2, MaxInt), Name) or
      (Name <> '') and Matches(Pattern, Copy(Name, 2, MaxInt))
  else
    Result := (Name <> '') and ((Pattern[1] = '?') or (Pattern[1] = Name[1])) and
      Matches(Copy(Pattern, 2, MaxInt), Copy(Name, 2, MaxInt));
end;

function AttributesOrZero(const Path: AnsiString): Word;
begin
  Report(GetAttributes(Path) >= 0, PathNotFound);
  if DosError = 0 then
    Result := GetAttributes(Path)
  else
    Result := 0;
end;

function TimeOrZero(const Path: AnsiString): Longint;
begin
  Report(GetAttributes(Path) >= 0, InvalidHandle);
  if DosError = 0 then
    Result := TimeOf(Path)
  else
    Result := 0;
end;

procedure GetDate(var Year, Month, Day, DayOfWeek: Word);
var
  Digits: Int64;
begin
  Digits := Now div 100000000;
  Year := Digits div 10000;
  Month := Digits div 100 mod 100;
  Day := Digits mod 100;
  DayOfWeek := WeekDay(Year, Month, Day);
end;

procedure GetTime(var Hour, Minute, Second, Hundredths: Word);
var
  Digits: Int64;
begin
  Digits := Now;
  Hour := Digits div 1000000 mod 100;
  Minute := Digits div 10000 mod 100;
  Second := Digits div 100 mod 100;
  Hundredths := Digits mod 100;
end;

function WeekDay(Year, Month, Day: Longint): Longint;
begin
  { Counting from March puts the leap day at the end of the year. }
  if Month < 3 then
  begin
    Inc(Month, 12);
    Dec(Year);
  end;
  Result := (Day + 13 * (Month + 1) div 5 + Year + Year div 4 - Year div 100 + Year div 400 + 6) mod 7;
end;

procedure PackTime(var Parts: DateTime; var Time: Longint);
begin
  Time := (Parts.Year - FirstYear) shl 25 + Parts.Month shl 21 + Parts.Day shl 16 +
    Parts.Hour shl 11 + Parts.Min shl 5 + Parts.Sec div 2;
end;

procedure UnpackTime(Time: Longint; var Parts: DateTime);
begin
  Parts.Year := Time shr 25 + FirstYear;
  Parts.Month := Time shr 21 and 15;
  Parts.Day := Time shr 16 and 31;
  Parts.Hour := Time shr 11 and 31;
  Parts.Min := Time shr 5 and 63;
  Parts.Sec := Time and 31 * 2;
end;

procedure FindFirst(const Path: PathStr; Attr: Word; var Search: SearchRec);
var
  FullPath: AnsiString;
begin
  FullPath := WithSlashes(Path);
  Search.SearchPath := Copy(FullPath, 1, LastPos('/', FullPath));
  Search.Pattern := Copy(FullPath, Length(Search.SearchPath) + 1, MaxInt);
  Search.AttributeMask := Attr or Archive or ReadOnly;
  Search.Remaining := ListDirectory(Search.SearchPath + '.');
  FindNext(Search);
  if Path = '' then
    DosError := PathNotFound;
end;

procedure FindNext(var Search: SearchRec);
var
  Name: AnsiString;
  Attr: Longint;
begin
  DosError := NoMoreFiles;
  while (Search.Remaining <> '') and (DosError <> 0) do
  begin
    Name := PopItem(Search.Remaining, '/');
    if not Matches(Search.Pattern, Name) then
      Continue;
    Attr := GetAttributes(Search.SearchPath + Name);
    if Attr and not Longint(Search.AttributeMask) <> 0 then
      Continue;
    Search.Name := Name;
    Search.Attr := Attr;
    Search.Size := SizeOfFile(Search.SearchPath + Name);
    Search.Time := TimeOf(Search.SearchPath + Name);
    DosError := 0;
  end;
end;

procedure FindClose(var Search: SearchRec);
begin
  Search.Remaining := '';
end;

procedure GetFAttr(var F: Text; var Attr: Word);
begin
  Attr := AttributesOrZero(GetFileName(F));
end;

procedure GetFAttr(var F: TypedFile; var Attr: Word);
begin
  Attr := AttributesOrZero(GetFileName(F));
end;

procedure GetFAttr(var F: file; var Attr: Word);
begin
  Attr := AttributesOrZero(GetFileName(F));
end;

procedure GetFTime(var F: Text; var Time: Longint);
begin
  Time := TimeOrZero(GetFileName(F));
end;

procedure GetFTime(var F: TypedFile; var Time: Longint);
begin
  Time := TimeOrZero(GetFileName(F));
end;

procedure GetFTime(var F: file; var Time: Longint);
begin
  Time := TimeOrZero(GetFileName(F));
end;

procedure SetFTime(var F: Text; Time: Longint);
begin
  Report(SetTimeOf(GetFileName(F), Time), PathNotFound);
end;

procedure SetFTime(var F: TypedFile; Time: Longint);
begin
  Report(SetTimeOf(GetFileName(F), Time), PathNotFound);
end;

procedure SetFTime(var F: file; Time: Longint);
begin
  Report(SetTimeOf(GetFileName(F), Time), PathNotFound);
end;

procedure FSplit(Path: PathStr; var Dir: DirStr; var Name: NameStr; var Ext: ExtStr);
var
  Dot: Longint;
begin
  Path := WithSlashes(Path);
  Dir := Copy(Path, 1, LastPos('/', Path));
  Delete(Path, 1, Length(Dir));
  Dot := LastPos('.', Path);
  if Dot = 0 then
    Dot := Length(Path) + 1;
  Name := Copy(Path, 1, Dot - 1);
  Ext := Copy(Path, Dot, MaxInt);
end;

function FExpand(const Path: PathStr): PathStr;
var
  Rest, Item, Current: AnsiString;
  EndsInSlash: Boolean;
begin
  Rest := WithSlashes(Path);
  if Copy(Rest + '/', 1, 2) = '~/' then
    Rest := Variable('HOME') + Copy(Rest, 2, MaxInt);
  GetDir(0, Current);
  if Copy(Rest, 1, 1) <> '/' then
    Rest := Current + '/' + Rest;
  EndsInSlash := Rest[Length(Rest)] = '/';
  Result := '';
  while Rest <> '' do
  begin
    Item := PopItem(Rest, '/');
    if Item = '..' then
      Result := Copy(Result, 1, LastPos('/', Result) - 1)
    else if (Item <> '') and (Item <> '.') then
      Result := Result + '/' + Item;
  end;
  if EndsInSlash or (Result = '') then
    Result := Result + '/';
end;

function FSearch(const Name: PathStr; const Directories: AnsiString): PathStr;
var
  Rest, Group: AnsiString;
begin
  Rest := WithSlashes(Directories);
  Group := '';
  Result := Name;
  while GetAttributes(Result) and Directory <> 0 do
  begin
    if Rest + Group = '' then
      Exit('');
    if Group = '' then
      Group := PopItem(Rest, ';');
    Result := PopItem(Group, PathSeparator);
    if LastPos('/', Result) < Length(Result) then
      Result := Result + '/';
    Result := Result + Name;
  end;
end;

function GetEnv(const Name: ShortString): ShortString;
begin
  Result := Variable(Name);
end;

function EnvStr(Index: Longint): ShortString;
begin
  Result := GetVariableEntry(Index);
end;

procedure Exec(const Path: PathStr; const Arguments: ComStr);
var
  Code: Longint;
begin
  Code := Execute(Path, Arguments);
  Report(Code <> CannotStart, NotStarted);
  LastExitCode := Code;
end;

function DosExitCode: Word;
begin
  Result := LastExitCode;
end;

procedure SwapVectors;
begin
end;

end.
