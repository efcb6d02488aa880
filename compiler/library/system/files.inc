{ Files and directories. A routine marked iocheck stops the program when it fails, unless I/O
  checking is off; IOResult then returns the error code. }

const
  fmClosed = $D7B0;
  fmInput = $D7B1;
  fmOutput = $D7B2;
  fmInOut = $D7B3;

threadvar
  { What Read and ReadLn read from when they are given no file. }
  Input: Text; external 'pasj.rt.Io' name 'input';
  { What Write and WriteLn write to when they are given no file. }
  Output: Text; external 'pasj.rt.Io' name 'output';
  { Standard output, with a buffer apart from that of Output. }
  StdOut: Text; external 'pasj.rt.Io' name 'stdOut';
  { Standard error. }
  StdErr: Text; external 'pasj.rt.Io' name 'stdErr';
  { Standard error. }
  ErrOutput: Text; external 'pasj.rt.Io' name 'errOutput';
  { The pending IOResult. While it is not 0, file operations do nothing. }
  InOutRes: Word; external 'pasj.rt.Io' name 'inOutRes';

var
  { How Reset opens a typed or untyped file: 0 to read, 1 to write, 2 for both. }
  FileMode: Byte; external 'pasj.rt.Io' name 'fileMode';
  { The characters that SysUtils takes for the end of a directory's name. }
  AllowDirectorySeparators: set of Char = ['/', '\'];
  AllowDriveSeparators: set of Char = [];
  { How lines end in the text files that are assigned from now on. }
  DefaultTextLineBreakStyle: TTextLineBreakStyle; external 'pasj.rt.FileSystem' name 'lineBreakStyle';

{ The error code of the last file operation, or 0. Reading it clears it. }
function IOResult: Word; external 'pasj.rt.Io' name 'consumeResult';

{ Gives F the name of a file. The empty name stands for standard input or output. }
procedure Assign(var F: Text; const Name: AnsiString); external 'pasj.rt.FileSystem' name 'assign';
procedure Assign(var F: TypedFile; const Name: AnsiString); external 'pasj.rt.FileSystem' name 'assign';
procedure Assign(var F: file; const Name: AnsiString); external 'pasj.rt.FileSystem' name 'assign';
{ Opens an existing file at its start. }
procedure Reset(var F: Text); iocheck; external 'pasj.rt.FileSystem' name 'reset';
procedure Reset(var F: TypedFile); iocheck; external 'pasj.rt.BinaryFile' name 'reset';
procedure Reset(var F: file); iocheck; external 'pasj.rt.BinaryFile' name 'reset';
procedure Reset(var F: file; RecordSize: Longint); iocheck; external 'pasj.rt.BinaryFile' name 'reset';
{ Creates the file, or empties it, and opens it for writing. }
procedure Rewrite(var F: Text); iocheck; external 'pasj.rt.FileSystem' name 'rewrite';
procedure Rewrite(var F: TypedFile); iocheck; external 'pasj.rt.BinaryFile' name 'rewrite';
procedure Rewrite(var F: file); iocheck; external 'pasj.rt.BinaryFile' name 'rewrite';
procedure Rewrite(var F: file; RecordSize: Longint); iocheck; external 'pasj.rt.BinaryFile' name 'rewrite';
{ Opens an existing text file for writing at its end. }
procedure Append(var F: Text); iocheck; external 'pasj.rt.FileSystem' name 'append';
{ Writes out what is buffered and closes the file. }
procedure Close(var F: Text); iocheck; external 'pasj.rt.FileSystem' name 'close';
procedure Close(var F: TypedFile); iocheck; external 'pasj.rt.FileSystem' name 'close';
procedure Close(var F: file); iocheck; external 'pasj.rt.FileSystem' name 'close';
{ Deletes a file that is not open. }
procedure Erase(var F: Text); iocheck; external 'pasj.rt.FileSystem' name 'erase';
procedure Erase(var F: TypedFile); iocheck; external 'pasj.rt.FileSystem' name 'erase';
procedure Erase(var F: file); iocheck; external 'pasj.rt.FileSystem' name 'erase';
{ Renames a file that is not open. }
procedure Rename(var F: Text; const NewName: AnsiString); iocheck; external 'pasj.rt.FileSystem' name 'rename';
procedure Rename(var F: TypedFile; const NewName: AnsiString); iocheck; external 'pasj.rt.FileSystem' name 'rename';
procedure Rename(var F: file; const NewName: AnsiString); iocheck; external 'pasj.rt.FileSystem' name 'rename';

{ Writes out what is buffered. }
procedure Flush(var F: Text); iocheck; external 'pasj.rt.FileSystem' name 'flush';
{ Whether nothing is left to read in F, or in Input. }
function Eof(var F: Text): Boolean; iocheck; external 'pasj.rt.TextReader' name 'eof';
function Eof: Boolean; iocheck;
function Eof(var F: TypedFile): Boolean; iocheck; external 'pasj.rt.BinaryFile' name 'eof';
function Eof(var F: file): Boolean; iocheck; external 'pasj.rt.BinaryFile' name 'eof';
{ Whether F, or Input, is at the end of a line or of the file. }
function Eoln(var F: Text): Boolean; iocheck; external 'pasj.rt.TextReader' name 'eoln';
function Eoln: Boolean; iocheck;
{ Skips blanks and line ends, and returns whether the file ends there. }
function SeekEof(var F: Text): Boolean; iocheck; external 'pasj.rt.TextReader' name 'seekEof';
function SeekEof: Boolean; iocheck;
{ Skips blanks, and returns whether the line ends there. }
function SeekEoln(var F: Text): Boolean; iocheck; external 'pasj.rt.TextReader' name 'seekEoln';
function SeekEoln: Boolean; iocheck;
{ Sets how many bytes of F are transferred at a time: Size, or else the size of Buffer, which is not used. }
procedure SetTextBuf(var F: Text; var Buffer; Size: SizeInt = 0); external 'pasj.rt.FileSystem' name 'setBlockSize';
{ Sets what WriteLn ends a line of F with. }
procedure SetTextLineEnding(var F: Text; const Ending: AnsiString); external 'pasj.rt.FileSystem' name 'setLineEnding';

{ The number of the next record, from 0. }
function FilePos(var F: TypedFile): Int64; iocheck; external 'pasj.rt.BinaryFile' name 'getPosition';
function FilePos(var F: file): Int64; iocheck; external 'pasj.rt.BinaryFile' name 'getPosition';
{ The number of records in the file. }
function FileSize(var F: TypedFile): Int64; iocheck; external 'pasj.rt.BinaryFile' name 'getSize';
function FileSize(var F: file): Int64; iocheck; external 'pasj.rt.BinaryFile' name 'getSize';
{ Moves to the record with this number, from 0. }
procedure Seek(var F: TypedFile; Position: Int64); iocheck; external 'pasj.rt.BinaryFile' name 'seek';
procedure Seek(var F: file; Position: Int64); iocheck; external 'pasj.rt.BinaryFile' name 'seek';
{ Cuts the file off at the current position. }
procedure Truncate(var F: TypedFile); iocheck; external 'pasj.rt.BinaryFile' name 'truncate';
procedure Truncate(var F: file); iocheck; external 'pasj.rt.BinaryFile' name 'truncate';
{ Reads Count records. Getting fewer is an error, unless Done is there to receive the number. }
procedure BlockRead(var F: file; var Buffer; Count: Int64); iocheck; external 'pasj.rt.BinaryFile' name 'blockReadAll';
procedure BlockRead(var F: file; var Buffer; Count: Int64; out Done: Int64); iocheck;
procedure BlockRead(var F: file; var Buffer; Count: Int64; out Done: Longint); iocheck;
procedure BlockRead(var F: file; var Buffer; Count: Int64; out Done: Cardinal); iocheck;
procedure BlockRead(var F: file; var Buffer; Count: Int64; out Done: Word); iocheck;
procedure BlockRead(var F: file; var Buffer; Count: Int64; out Done: SmallInt); iocheck;
{ Writes Count records. Done receives the number written. }
procedure BlockWrite(var F: file; const Buffer; Count: Int64); iocheck; external 'pasj.rt.BinaryFile' name 'blockWriteAll';
procedure BlockWrite(var F: file; const Buffer; Count: Int64; out Done: Int64); iocheck;
procedure BlockWrite(var F: file; const Buffer; Count: Int64; out Done: Longint); iocheck;
procedure BlockWrite(var F: file; const Buffer; Count: Int64; out Done: Cardinal); iocheck;
procedure BlockWrite(var F: file; const Buffer; Count: Int64; out Done: Word); iocheck;
procedure BlockWrite(var F: file; const Buffer; Count: Int64; out Done: SmallInt); iocheck;

{ Creates a directory. }
procedure MkDir(const Path: AnsiString); iocheck; external 'pasj.rt.FileSystem' name 'makeDirectory';
{ Removes an empty directory. }
procedure RmDir(const Path: AnsiString); iocheck; external 'pasj.rt.FileSystem' name 'removeDirectory';
{ Changes the current directory. }
procedure ChDir(const Path: AnsiString); iocheck; external 'pasj.rt.FileSystem' name 'changeDirectory';
{ Gets the current directory. The drive is ignored. }
procedure GetDir(Drive: Byte; var Path: OpenString);
procedure GetDir(Drive: Byte; var Path: AnsiString);
