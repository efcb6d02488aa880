{ Files by name and by handle, and directories. Failure is a result, not an exception. }

type
  { A file that FindFirst or FindNext found. }
  TSearchRec = record
  private
    FDirectory, FPattern, FNames: string;
    FNext: SizeInt;
    FAttributeMask: Longint;
    function GetTimeStamp: TDateTime;
  public
    Time: Longint;
    Size: Int64;
    Attr: Longint;
    Name: string;
    property TimeStamp: TDateTime read GetTimeStamp;
  end;
  TRawByteSearchRec = TSearchRec;

const
  faReadOnly = $01;
  faHidden = $02;
  faSysFile = $04;
  faVolumeId = $08;
  faDirectory = $10;
  faArchive = $20;
  faNormal = $80;
  faSymLink = $400;
  faAnyFile = $1FF;

  fmOpenRead = $00;
  fmOpenWrite = $01;
  fmOpenReadWrite = $02;
  fmShareCompat = $00;
  fmShareExclusive = $10;
  fmShareDenyWrite = $20;
  fmShareDenyRead = $30;
  fmShareDenyNone = $40;

  fsFromBeginning = 0;
  fsFromCurrent = 1;
  fsFromEnd = 2;
  feInvalidHandle = THandle(-1);

{ Returns a handle, or feInvalidHandle. It locks the file: shared for fmShareDenyWrite and fmShareDenyNone, and
  exclusively for fmShareExclusive and fmShareCompat. }
function FileOpen(const FileName: string; Mode: Integer): THandle;
{ Creates or empties a file, and returns a handle or feInvalidHandle. }
function FileCreate(const FileName: string; Rights: Integer = 0): THandle;
{ The same, with the lock of FileOpen. A file that cannot be locked is not emptied. }
function FileCreate(const FileName: string; ShareMode, Rights: Integer): THandle;
{ Returns how many bytes were read, or -1. }
function FileRead(Handle: THandle; out Buffer; Count: Longint): Longint;
{ Returns how many bytes were written, or -1. }
function FileWrite(Handle: THandle; const Buffer; Count: Longint): Longint;
{ Returns the new position, or -1. }
function FileSeek(Handle: THandle; Offset: Int64; Origin: Longint): Int64;
{ Gives the file this size. }
function FileTruncate(Handle: THandle; Size: Int64): Boolean;
{ Closes the file and frees its handle. }
procedure FileClose(Handle: THandle);
{ The fa bits of a file, or -1. }
function FileGetAttr(const FileName: string): Longint;
{ Whether there is such a file, other than a directory. }
function FileExists(const FileName: string; FollowLink: Boolean = True): Boolean;
{ Whether there is such a directory. }
function DirectoryExists(const Directory: string; FollowLink: Boolean = True): Boolean;
{ Whether the file cannot be written. }
function FileIsReadOnly(const FileName: string): Boolean;
{ When the file was last written, for FileDateToDateTime; -1 if there is none. }
function FileAge(const FileName: string): Longint; overload;
function FileAge(const FileName: string; out Written: TDateTime): Boolean; overload;
{ Returns 0 on success. }
function FileSetDate(const FileName: string; Age: Longint): Longint;
{ Deletes a file, and returns True on success. }
function DeleteFile(const FileName: string): Boolean;
{ Renames or moves a file, and returns True on success. }
function RenameFile(const OldName, NewName: string): Boolean;
{ Looks in the current directory, then in those of the list; empty if the file is in none. }
function FileSearch(const Name, Directories: string): string;

{ The directory that relative names start from. }
function GetCurrentDir: string;
{ Changes the current directory, and returns True on success. }
function SetCurrentDir(const Directory: string): Boolean;
{ Creates a directory, and returns True on success. }
function CreateDir(const Directory: string): Boolean;
{ Removes an empty directory. }
function RemoveDir(const Directory: string): Boolean;
{ Creates a directory and those above it that are missing. }
function ForceDirectories(const Directory: string): Boolean;
{ The free bytes on the current disk, which is drive 0. }
function DiskFree(Drive: Byte): Int64;
{ The size in bytes of the current disk, which is drive 0. }
function DiskSize(Drive: Byte): Int64;
{ The directory for temporary files, with a slash at its end. }
function GetTempDir(Global: Boolean = False): string;
{ A name that no file has yet. }
function GetTempFileName(const Directory: string = ''; const Prefix: string = ''): string;
{ The home directory, with a slash at its end. }
function GetUserDir: string;

{ Starts a search for names with * and ?. Attr adds directories and hidden files. Returns 0 for a match. }
function FindFirst(const Path: string; Attr: Longint; out SearchRec: TSearchRec): Longint;
{ Returns 0 for another match. }
function FindNext(var SearchRec: TSearchRec): Longint;
{ Ends a search. }
procedure FindClose(var SearchRec: TSearchRec);
