function CompareItems(const A, B; Count: Int64; Size: Longint): Int64; external 'pasj.rt.Memory' name 'compare';
function IndexOfItem(const Buffer; Count, Value: Int64; Size: Longint): Int64; external 'pasj.rt.Memory' name 'indexOf';

function CompareByte(const A, B; Count: SizeInt): SizeInt;
begin
  Result := CompareItems(A, B, Count, SizeOf(Byte));
end;

function CompareChar(const A, B; Count: SizeInt): SizeInt;
begin
  Result := CompareItems(A, B, Count, SizeOf(Char));
end;

function CompareWord(const A, B; Count: SizeInt): SizeInt;
begin
  Result := CompareItems(A, B, Count, SizeOf(Word));
end;

function CompareDWord(const A, B; Count: SizeInt): SizeInt;
begin
  Result := CompareItems(A, B, Count, SizeOf(DWord));
end;

function IndexByte(const Buffer; Count: SizeInt; Value: Byte): SizeInt;
begin
  Result := IndexOfItem(Buffer, Count, Value, SizeOf(Byte));
end;

function IndexChar(const Buffer; Count: SizeInt; Value: Char): SizeInt;
begin
  Result := IndexOfItem(Buffer, Count, Ord(Value), SizeOf(Char));
end;

function IndexWord(const Buffer; Count: SizeInt; Value: Word): SizeInt;
begin
  Result := IndexOfItem(Buffer, Count, Value, SizeOf(Word));
end;

function IndexDWord(const Buffer; Count: SizeInt; Value: DWord): SizeInt;
begin
  Result := IndexOfItem(Buffer, Count, Value, SizeOf(DWord));
end;

function IndexQWord(const Buffer; Count: SizeInt; Value: QWord): SizeInt;
begin
  Result := IndexOfItem(Buffer, Count, Int64(Value), SizeOf(QWord));
end;

function AllocMem(Size: PtrUInt): Pointer;
begin
  Result := __GetMem(Int64(Size), nil);
end;

procedure FreeMem(P: Pointer; Size: PtrUInt);
begin
  __Dispose(P);
end;

function Align(Value, Alignment: PtrUInt): PtrUInt;
begin
  Result := (Value + Alignment - 1) div Alignment * Alignment;
end;

function Align(Address: Pointer; Alignment: PtrUInt): Pointer;
begin
  Result := Address + (Align(PtrUInt(Address), Alignment) - PtrUInt(Address));
end;
