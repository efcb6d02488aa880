{ A typed file holds the bytes that native code writes. }
program TypedFiles;
type
  TEntry = record
    Flag: Boolean;
    Count: Longint;
    Name: string[5];
    Weights: array[1..2] of Double;
    Tags: set of 0..20;
  end;
var
  Entries: file of TEntry;
  Raw: file;
  Entry: TEntry;
  Bytes: array[0..255] of Byte;
  I, Count: Longint;
begin
  Assign(Entries, 'typed_files.tmp');
  Rewrite(Entries);
  for I := 1 to 4 do
  begin
    FillChar(Entry, SizeOf(Entry), 0);
    Entry.Flag := Odd(I);
    Entry.Count := -I;
    Entry.Name := Copy('abcde', 1, I);
    Entry.Weights[2] := I / 4;
    Entry.Tags := [I, 20];
    Write(Entries, Entry);
  end;
  Seek(Entries, 3);
  Truncate(Entries);
  Seek(Entries, 1);
  Read(Entries, Entry);
  WriteLn(FileSize(Entries), ' ', FilePos(Entries), ' ', Eof(Entries), ' ', Entry.Name,
    Entry.Weights[2]:5:2);
  Close(Entries);

  Assign(Raw, 'typed_files.tmp');
  Reset(Raw, 1);
  BlockRead(Raw, Bytes, SizeOf(Bytes), Count);
  Close(Raw);
  Erase(Raw);
  for I := 0 to Count - 1 do
  begin
    Write(HexStr(Bytes[I], 2));
    if (I + 1) mod SizeOf(TEntry) = 0 then
      WriteLn;
  end;
end.
