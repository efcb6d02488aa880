{ What the modes objfpc and delphi add to System. }
unit ObjPas;

{$mode fpc}{$modeswitch class}

interface

type
  { -2147483648..2147483647 }
  Integer = Longint;
  PInteger = ^Integer;
  PString = PAnsiString;

  generic IEnumerator<T> = interface
    function GetCurrent: T;
    function MoveNext: Boolean;
    procedure Reset;
    property Current: T read GetCurrent;
  end;

  generic IEnumerable<T> = interface
    function GetEnumerator: specialize IEnumerator<T>;
  end;

const
  { The largest Integer. }
  MaxInt = MaxLongint;

{ Gives F the name of a file. The empty name stands for standard input or output. }
procedure AssignFile(var F: Text; const Name: AnsiString); external 'pasj.rt.FileSystem' name 'assign';
procedure AssignFile(var F: TypedFile; const Name: AnsiString); external 'pasj.rt.FileSystem' name 'assign';
procedure AssignFile(var F: file; const Name: AnsiString); external 'pasj.rt.FileSystem' name 'assign';
{ Writes out what is buffered and closes the file. }
procedure CloseFile(var F: Text); iocheck; external 'pasj.rt.FileSystem' name 'close';
procedure CloseFile(var F: TypedFile); iocheck; external 'pasj.rt.FileSystem' name 'close';
procedure CloseFile(var F: file); iocheck; external 'pasj.rt.FileSystem' name 'close';
{ A command-line argument, counted from 1; the program's own path for 0. }
function ParamStr(Index: Longint): AnsiString; external 'pasj.rt.Host' name 'getArgument';

implementation

end.
