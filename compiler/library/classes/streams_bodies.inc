const
  ChunkSize = $10000;

function TStream.GetPosition: Int64;
begin
  Result := Seek(Int64(0), soCurrent);
end;

procedure TStream.SetPosition(const NewPosition: Int64);
begin
  Seek(NewPosition, soBeginning);
end;

function TStream.GetSize: Int64;
var
  Saved: Int64;
begin
  Saved := Seek(Int64(0), soCurrent);
  Result := Seek(Int64(0), soEnd);
  Seek(Saved, soBeginning);
end;

procedure TStream.SetSize64(const NewSize: Int64);
begin
  SetSize(NewSize);
end;

procedure TStream.SetSize(NewSize: Longint);
begin
end;

procedure TStream.SetSize(const NewSize: Int64);
begin
  SetSize(Longint(NewSize));
end;

function TStream.Read(var Buffer; Count: Longint): Longint;
begin
  Result := 0;
  raise EStreamError.CreateFmt('Reading from %s is not supported', [ClassName]);
end;

function TStream.Write(const Buffer; Count: Longint): Longint;
begin
  Result := 0;
  raise EStreamError.CreateFmt('Writing to %s is not supported', [ClassName]);
end;

function TStream.Seek(Offset: Longint; Origin: Word): Longint;
begin
  Result := Seek(Int64(Offset), TSeekOrigin(Origin));
end;

function TStream.Seek(const Offset: Int64; Origin: TSeekOrigin): Int64;
begin
  if FSeeking then
    raise EStreamError.CreateFmt('%s.Seek not implemented', [ClassName]);
  FSeeking := True;
  try
    Result := Seek(Longint(Offset), Word(Ord(Origin)));
  finally
    FSeeking := False;
  end;
end;

procedure TStream.ReadBuffer(var Buffer; Count: Longint);
var
  Done, BytesRead: Longint;
begin
  Done := 0;
  while Done < Count do
  begin
    BytesRead := Read((PByte(@Buffer) + Done)^, Count - Done);
    if BytesRead <= 0 then
      raise EReadError.Create('Stream read error');
    Inc(Done, BytesRead);
  end;
end;

procedure TStream.WriteBuffer(const Buffer; Count: Longint);
var
  Done, Put: Longint;
begin
  Done := 0;
  while Done < Count do
  begin
    Put := Write((PByte(@Buffer) + Done)^, Count - Done);
    if Put <= 0 then
      raise EWriteError.Create('Stream write error');
    Inc(Done, Put);
  end;
end;

function TStream.CopyFrom(Source: TStream; Count: Int64): Int64;
var
  Chunk: TBytes;
  BytesRead: Longint;
begin
  Chunk := nil;
  SetLength(Chunk, ChunkSize);
  if Count = 0 then
    Source.Position := 0;
  Result := 0;
  repeat
    BytesRead := ChunkSize;
    if (Count <> 0) and (Count - Result < BytesRead) then
      BytesRead := Count - Result;
    if Count = 0 then
      BytesRead := Source.Read(Chunk[0], BytesRead)
    else
      Source.ReadBuffer(Chunk[0], BytesRead);
    if BytesRead <= 0 then
      Exit;
    WriteBuffer(Chunk[0], BytesRead);
    Inc(Result, BytesRead);
  until Result = Count;
end;

function TStream.ReadByte: Byte;
begin
  Result := 0;
  ReadBuffer(Result, SizeOf(Result));
end;

function TStream.ReadWord: Word;
begin
  Result := 0;
  ReadBuffer(Result, SizeOf(Result));
end;

function TStream.ReadDWord: Cardinal;
begin
  Result := 0;
  ReadBuffer(Result, SizeOf(Result));
end;

function TStream.ReadQWord: QWord;
begin
  Result := 0;
  ReadBuffer(Result, SizeOf(Result));
end;

function TStream.ReadAnsiString: string;
begin
  Result := StringOfChar(#0, Longint(ReadDWord));
  ReadBuffer(PChar(Result)^, Length(Result));
end;

procedure TStream.WriteByte(Value: Byte);
begin
  WriteBuffer(Value, SizeOf(Value));
end;

procedure TStream.WriteWord(Value: Word);
begin
  WriteBuffer(Value, SizeOf(Value));
end;

procedure TStream.WriteDWord(Value: Cardinal);
begin
  WriteBuffer(Value, SizeOf(Value));
end;

procedure TStream.WriteQWord(Value: QWord);
begin
  WriteBuffer(Value, SizeOf(Value));
end;

procedure TStream.WriteAnsiString(const S: string);
begin
  WriteDWord(Length(S));
  WriteBuffer(PChar(S)^, Length(S));
end;

procedure THandleStream.SetSize(NewSize: Longint);
begin
  SetSize(Int64(NewSize));
end;

procedure THandleStream.SetSize(const NewSize: Int64);
begin
  if not FileTruncate(FHandle, NewSize) then
    raise EInOutError.Create('Error setting stream size');
end;

constructor THandleStream.Create(AHandle: THandle);
begin
  FHandle := AHandle;
end;

function THandleStream.Read(var Buffer; Count: Longint): Longint;
begin
  Result := FileRead(FHandle, Buffer, Count);
  if Result < 0 then
    Result := 0;
end;

function THandleStream.Write(const Buffer; Count: Longint): Longint;
begin
  Result := FileWrite(FHandle, Buffer, Count);
  if Result < 0 then
    Result := 0;
end;

function THandleStream.Seek(const Offset: Int64; Origin: TSeekOrigin): Int64;
begin
  Result := FileSeek(FHandle, Offset, Ord(Origin));
end;

constructor TFileStream.Create(const AFileName: string; Mode: Word; Rights: Cardinal);
begin
  FFileName := AFileName;
  if Mode and fmCreate <> 0 then
    FHandle := FileCreate(AFileName, Mode, Rights)
  else
    FHandle := FileOpen(AFileName, Mode);
  if FHandle <> feInvalidHandle then
    Exit;
  if Mode and fmCreate <> 0 then
    raise EFCreateError.CreateFmt('Unable to create file "%s": %s', [AFileName, SysErrorMessage(GetLastOSError)]);
  raise EFOpenError.CreateFmt('Unable to open file "%s": %s', [AFileName, SysErrorMessage(GetLastOSError)]);
end;

destructor TFileStream.Destroy;
begin
  FileClose(FHandle);
  inherited Destroy;
end;

function TCustomMemoryStream.GetMemory: Pointer;
begin
  Result := nil;
  if FBytes <> nil then
    Result := @FBytes[0];
end;

function TCustomMemoryStream.GetSize: Int64;
begin
  Result := FSize;
end;

function TCustomMemoryStream.GetPosition: Int64;
begin
  Result := FPosition;
end;

function TCustomMemoryStream.Read(var Buffer; Count: Longint): Longint;
begin
  if (FPosition < 0) or (FPosition >= FSize) or (Count <= 0) then
    Exit(0);
  Result := Count;
  if Result > FSize - FPosition then
    Result := FSize - FPosition;
  Move(FBytes[FPosition], Buffer, Result);
  Inc(FPosition, Result);
end;

function TCustomMemoryStream.Seek(const Offset: Int64; Origin: TSeekOrigin): Int64;
begin
  case Origin of
    soBeginning: FPosition := Offset;
    soCurrent: Inc(FPosition, Offset);
    soEnd: FPosition := FSize + Offset;
  end;
  Result := FPosition;
end;

procedure TCustomMemoryStream.SaveToStream(Stream: TStream);
begin
  if FSize > 0 then
    Stream.WriteBuffer(FBytes[0], FSize);
end;

procedure TCustomMemoryStream.SaveToFile(const FileName: string);
var
  Stream: TStream;
begin
  Stream := TFileStream.Create(FileName, fmCreate);
  try
    SaveToStream(Stream);
  finally
    Stream.Free;
  end;
end;

function TMemoryStream.GetCapacity: PtrInt;
begin
  Result := Length(FBytes);
end;

procedure TMemoryStream.SetCapacity(NewCapacity: PtrInt);
const
  BlockSize = 4096;
begin
  if (NewCapacity > Capacity) and (NewCapacity < Capacity + Capacity div 4) then
    NewCapacity := Capacity + Capacity div 4;
  SetLength(FBytes, Align(NewCapacity, BlockSize));
end;

procedure TMemoryStream.Clear;
begin
  SetSize(Int64(0));
end;

procedure TMemoryStream.LoadFromStream(Stream: TStream);
begin
  Stream.Position := 0;
  SetSize(Stream.Size);
  if FSize > 0 then
    Stream.ReadBuffer(FBytes[0], FSize);
end;

procedure TMemoryStream.LoadFromFile(const FileName: string);
var
  Stream: TStream;
begin
  Stream := TFileStream.Create(FileName, fmOpenRead or fmShareDenyWrite);
  try
    LoadFromStream(Stream);
  finally
    Stream.Free;
  end;
end;

procedure TMemoryStream.SetSize(const NewSize: Int64);
begin
  Capacity := NewSize;
  FSize := NewSize;
  if FPosition > FSize then
    FPosition := FSize;
end;

function TMemoryStream.Write(const Buffer; Count: Longint): Longint;
begin
  if (FPosition < 0) or (Count <= 0) then
    Exit(0);
  if FPosition + Count > Capacity then
    Capacity := FPosition + Count;
  Move(Buffer, FBytes[FPosition], Count);
  Inc(FPosition, Count);
  if FPosition > FSize then
    FSize := FPosition;
  Result := Count;
end;

constructor TBytesStream.Create(const ABytes: TBytes);
begin
  FBytes := ABytes;
  FSize := Length(ABytes);
end;

function TStringStream.GetDataString: string;
begin
  SetString(Result, PChar(Memory), FSize);
end;

constructor TStringStream.Create(const S: string);
begin
  inherited Create(BytesOf(S));
end;

function TStringStream.ReadString(Count: Longint): string;
begin
  Result := StringOfChar(#0, Count);
  SetLength(Result, Read(PChar(Result)^, Count));
end;

procedure TStringStream.WriteString(const S: string);
begin
  WriteBuffer(PChar(S)^, Length(S));
end;
