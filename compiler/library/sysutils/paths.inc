{ File names as text. AllowDirectorySeparators says what counts as a slash. }

const
  PathDelim = DirectorySeparator;
  DriveDelim = DriveSeparator;
  PathSep = PathSeparator;
  MAX_PATH = MaxPathLen;

{ Whether Path[Index] separates directories. }
function IsPathDelimiter(const Path: string; Index: Integer): Boolean;
{ The directories of a name, with the last slash. }
function ExtractFilePath(const FileName: string): string;
{ The directories of a name, without the last slash. }
function ExtractFileDir(const FileName: string): string;
{ A name without its directories. }
function ExtractFileName(const FileName: string): string;
{ The extension with its dot. A dot that starts the name begins none. }
function ExtractFileExt(const FileName: string): string;
{ The server and share of a network path; there are no drive letters. }
function ExtractFileDrive(const FileName: string): string;
{ The name with another extension, which brings its own dot. }
function ChangeFileExt(const FileName, Extension: string): string;
{ Path with a slash at its end. }
function IncludeTrailingPathDelimiter(const Path: string): string;
{ The same as IncludeTrailingPathDelimiter. }
function IncludeTrailingBackslash(const Path: string): string;
{ Path without a slash at its end. }
function ExcludeTrailingPathDelimiter(const Path: string): string;
{ The same as ExcludeTrailingPathDelimiter. }
function ExcludeTrailingBackslash(const Path: string): string;
{ Path with a slash at its start. }
function IncludeLeadingPathDelimiter(const Path: string): string;
{ Path without a slash at its start. }
function ExcludeLeadingPathDelimiter(const Path: string): string;
{ The parts with one slash between each two. }
function ConcatPaths(const Paths: array of string): string;
{ The name with slashes for its backslashes. }
function SetDirSeparators(const FileName: string): string;
{ As SetDirSeparators, in place. }
procedure DoDirSeparators(var FileName: string);
{ Whether the names are equal, case included. }
function SameFileName(const A, B: string): Boolean;
{ Compares names as CompareStr does. }
function AnsiCompareFileName(const A, B: string): SizeInt;
{ The absolute name, without . and .. in it. }
function ExpandFileName(const FileName: string): string;
{ The relative path to DestName from the directory of BaseName. }
function ExtractRelativePath(const BaseName, DestName: string): string;
