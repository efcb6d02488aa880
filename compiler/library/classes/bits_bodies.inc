procedure TBits.CheckIndex(Index: Longint);
begin
  if Index < 0 then
    raise EBitsError.CreateFmt('Invalid bit index : %d', [Index]);
end;

function TBits.GetSize: Longint;
begin
  Result := Length(FBits);
end;

procedure TBits.SetSize(Value: Longint);
begin
  CheckIndex(Value);
  SetLength(FBits, Value);
end;

procedure TBits.SetBit(Index: Longint; Value: Boolean);
begin
  CheckIndex(Index);
  Grow(Index + 1);
  FBits[Index] := Value;
end;

function TBits.IsBitSet(Index: Longint): Boolean;
begin
  Result := (Index < Size) and FBits[Index];
end;

function TBits.Search(From, Step: Longint): Longint;
begin
  Result := From;
  while (Result >= 0) and (Result < Size) and (FBits[Result] <> FSearchState) do
    Inc(Result, Step);
  if Result >= Size then
    Result := -1;
  FSearchIndex := Result;
end;

constructor TBits.Create(ASize: Longint);
begin
  FSearchIndex := -1;
  Grow(ASize);
end;

function TBits.Get(Index: Longint): Boolean;
begin
  if (Index < 0) or (Index >= Size) then
    raise EBitsError.CreateFmt('Invalid bit index : %d', [Index]);
  Result := FBits[Index];
end;

procedure TBits.SetOn(Index: Longint);
begin
  SetBit(Index, True);
end;

procedure TBits.Clear(Index: Longint);
begin
  SetBit(Index, False);
end;

procedure TBits.ClearAll;
var
  I: Longint;
begin
  for I := 0 to Size - 1 do
    FBits[I] := False;
end;

procedure TBits.Grow(NewSize: Longint);
begin
  if NewSize > Size then
    Size := NewSize;
end;

procedure TBits.CopyBits(Other: TBits);
begin
  FBits := Copy(Other.FBits, 0, Other.Size);
end;

procedure TBits.AndBits(Other: TBits);
var
  I: Longint;
begin
  for I := 0 to Size - 1 do
    FBits[I] := FBits[I] and Other.IsBitSet(I);
end;

procedure TBits.OrBits(Other: TBits);
var
  I: Longint;
begin
  Grow(Other.Size);
  for I := 0 to Other.Size - 1 do
    FBits[I] := FBits[I] or Other.FBits[I];
end;

procedure TBits.XorBits(Other: TBits);
var
  I: Longint;
begin
  Grow(Other.Size);
  for I := 0 to Other.Size - 1 do
    FBits[I] := FBits[I] xor Other.FBits[I];
end;

procedure TBits.NotBits(Other: TBits);
var
  I: Longint;
begin
  for I := 0 to Size - 1 do
    FBits[I] := FBits[I] xor Other.IsBitSet(I);
end;

function TBits.Equals(Obj: TObject): Boolean;
var
  I: Longint;
begin
  if not (Obj is TBits) then
    Exit(False);
  for I := 0 to Size + TBits(Obj).Size - 1 do
    if IsBitSet(I) <> TBits(Obj).IsBitSet(I) then
      Exit(False);
  Result := True;
end;

function TBits.FindFirstBit(State: Boolean): Longint;
begin
  FSearchState := State;
  Result := Search(0, 1);
end;

function TBits.FindNextBit: Longint;
begin
  Result := -1;
  if FSearchIndex >= 0 then
    Result := Search(FSearchIndex + 1, 1);
end;

function TBits.FindPrevBit: Longint;
begin
  Result := -1;
  if FSearchIndex >= 0 then
    Result := Search(FSearchIndex - 1, -1);
end;

procedure TBits.SetIndex(Index: Longint);
begin
  FSearchIndex := Index;
end;

function TBits.OpenBit: Longint;
begin
  Result := 0;
  while IsBitSet(Result) do
    Inc(Result);
end;
