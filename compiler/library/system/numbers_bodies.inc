function Lo(X: Byte): Byte;
begin
  Result := X and $F;
end;

function Lo(X: SmallInt): Byte;
begin
  Result := Byte(X);
end;

function Lo(X: Word): Byte;
begin
  Result := Byte(X);
end;

function Lo(X: Longint): Word;
begin
  Result := Word(X);
end;

function Lo(X: DWord): Word;
begin
  Result := Word(X);
end;

function Lo(X: Int64): DWord;
begin
  Result := DWord(X);
end;

function Lo(X: QWord): DWord;
begin
  Result := DWord(X);
end;

function Hi(X: Byte): Byte;
begin
  Result := X shr 4;
end;

function Hi(X: SmallInt): Byte;
begin
  Result := Byte(X shr 8);
end;

function Hi(X: Word): Byte;
begin
  Result := Byte(X shr 8);
end;

function Hi(X: Longint): Word;
begin
  Result := Word(X shr 16);
end;

function Hi(X: DWord): Word;
begin
  Result := Word(X shr 16);
end;

function Hi(X: Int64): DWord;
begin
  Result := DWord(X shr 32);
end;

function Hi(X: QWord): DWord;
begin
  Result := DWord(X shr 32);
end;

function Swap(X: Longint): Longint;
begin
  Result := Longint(RolDWord(DWord(X), 16));
end;

function Swap(X: DWord): DWord;
begin
  Result := RolDWord(X, 16);
end;

function Swap(X: Int64): Int64;
begin
  Result := Int64(RolQWord(QWord(X), 32));
end;

function Swap(X: QWord): QWord;
begin
  Result := RolQWord(X, 32);
end;
