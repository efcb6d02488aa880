function Eof: Boolean;
begin
  Result := Eof(Input);
end;

function Eoln: Boolean;
begin
  Result := Eoln(Input);
end;

function SeekEof: Boolean;
begin
  Result := SeekEof(Input);
end;

function SeekEoln: Boolean;
begin
  Result := SeekEoln(Input);
end;

function ReadRecords(var F: file; var Buffer; Count: Int64): Int64; external 'pasj.rt.BinaryFile' name 'blockRead';
function WriteRecords(var F: file; const Buffer; Count: Int64): Int64; external 'pasj.rt.BinaryFile' name 'blockWrite';

procedure BlockRead(var F: file; var Buffer; Count: Int64; out Done: Int64);
begin
  Done := ReadRecords(F, Buffer, Count);
end;

procedure BlockRead(var F: file; var Buffer; Count: Int64; out Done: Longint);
begin
  Done := ReadRecords(F, Buffer, Count);
end;

procedure BlockRead(var F: file; var Buffer; Count: Int64; out Done: Cardinal);
begin
  Done := ReadRecords(F, Buffer, Count);
end;

procedure BlockRead(var F: file; var Buffer; Count: Int64; out Done: Word);
begin
  Done := ReadRecords(F, Buffer, Count);
end;

procedure BlockRead(var F: file; var Buffer; Count: Int64; out Done: SmallInt);
begin
  Done := ReadRecords(F, Buffer, Count);
end;

procedure BlockWrite(var F: file; const Buffer; Count: Int64; out Done: Int64);
begin
  Done := WriteRecords(F, Buffer, Count);
end;

procedure BlockWrite(var F: file; const Buffer; Count: Int64; out Done: Longint);
begin
  Done := WriteRecords(F, Buffer, Count);
end;

procedure BlockWrite(var F: file; const Buffer; Count: Int64; out Done: Cardinal);
begin
  Done := WriteRecords(F, Buffer, Count);
end;

procedure BlockWrite(var F: file; const Buffer; Count: Int64; out Done: Word);
begin
  Done := WriteRecords(F, Buffer, Count);
end;

procedure BlockWrite(var F: file; const Buffer; Count: Int64; out Done: SmallInt);
begin
  Done := WriteRecords(F, Buffer, Count);
end;

function CurrentDirectory: AnsiString; external 'pasj.rt.FileSystem' name 'getCurrentDirectory';

procedure GetDir(Drive: Byte; var Path: OpenString);
begin
  Path := CurrentDirectory;
end;

procedure GetDir(Drive: Byte; var Path: AnsiString);
begin
  Path := CurrentDirectory;
end;
