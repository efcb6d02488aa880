{ What mode iso adds to System, or changes in it. }
unit Iso7185;

{$mode fpc}{$I-}

interface

type
  { -2147483648..2147483647 }
  Integer = Longint;

const
  { The largest Integer. }
  MaxInt = MaxLongint;

{ Opens F for reading at its start. A file without a name is a temporary one. }
procedure Reset(var F: Text); iocheck;
procedure Reset(var F: TypedFile); iocheck;
procedure Reset(var F: Text; const Name: AnsiString); iocheck;
procedure Reset(var F: TypedFile; const Name: AnsiString); iocheck;
{ Empties F and opens it for writing. A file without a name is a temporary one. }
procedure Rewrite(var F: Text); iocheck;
procedure Rewrite(var F: TypedFile); iocheck;
procedure Rewrite(var F: Text; const Name: AnsiString); iocheck;
procedure Rewrite(var F: TypedFile; const Name: AnsiString); iocheck;
{ Moves F^ on to the next element of the file. }
procedure Get(var F: Text); iocheck; external 'pasj.rt.IsoText' name 'get';
procedure Get(var F: TypedFile); iocheck; external 'pasj.rt.BinaryFile' name 'get';
{ Appends F^ to the file. }
procedure Put(var F: Text); iocheck; external 'pasj.rt.IsoText' name 'put';
procedure Put(var F: TypedFile); iocheck; external 'pasj.rt.BinaryFile' name 'put';
{ Ends the current line of F or Output, if it has characters, and writes a form feed. }
procedure Page; iocheck;
procedure Page(var F: Text); iocheck; external 'pasj.rt.IsoText' name 'page';
{ Whether nothing is left to read in F, or in Input. True while F is being written. }
function Eof: Boolean; iocheck;
function Eof(var F: Text): Boolean; iocheck; external 'pasj.rt.IsoText' name 'eof';
function Eof(var F: TypedFile): Boolean; iocheck; external 'pasj.rt.BinaryFile' name 'eof';

implementation

procedure NameIfUnnamed(var F: Text); external 'pasj.rt.FileSystem' name 'nameIfUnnamed';
procedure NameIfUnnamed(var F: TypedFile); external 'pasj.rt.FileSystem' name 'nameIfUnnamed';
procedure CompleteLastLine(var F: Text); external 'pasj.rt.IsoText' name 'completeLastLine';

procedure Reset(var F: Text);
begin
  NameIfUnnamed(F);
  CompleteLastLine(F);
  System.Reset(F);
end;

procedure Reset(var F: TypedFile);
begin
  NameIfUnnamed(F);
  System.Reset(F);
end;

procedure Reset(var F: Text; const Name: AnsiString);
begin
  Assign(F, Name);
  Reset(F);
end;

procedure Reset(var F: TypedFile; const Name: AnsiString);
begin
  Assign(F, Name);
  System.Reset(F);
end;

procedure Rewrite(var F: Text);
begin
  NameIfUnnamed(F);
  System.Rewrite(F);
end;

procedure Rewrite(var F: TypedFile);
begin
  NameIfUnnamed(F);
  System.Rewrite(F);
end;

procedure Rewrite(var F: Text; const Name: AnsiString);
begin
  Assign(F, Name);
  System.Rewrite(F);
end;

procedure Rewrite(var F: TypedFile; const Name: AnsiString);
begin
  Assign(F, Name);
  System.Rewrite(F);
end;

procedure Page;
begin
  Page(Output);
end;

function Eof: Boolean;
begin
  Eof := System.Eof(Input);
end;

initialization
  CompleteLastLine(Input);
end.
