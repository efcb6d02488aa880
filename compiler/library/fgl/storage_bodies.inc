procedure TFPSList.CheckIndex(Index: Integer);
begin
  if (Index < 0) or (Index >= FCount) then
    Error('List index (%d) out of bounds', Index);
end;

procedure TFPSList.SetCapacity(NewCapacity: Integer);
begin
  if (NewCapacity < FCount) or (NewCapacity > MaxListSize) then
    Error('List capacity (%d) exceeded.', NewCapacity);
  Resize(NewCapacity);
end;

procedure TFPSList.SetCount(NewCount: Integer);
var
  I: Integer;
begin
  if (NewCount < 0) or (NewCount > MaxListSize) then
    Error('List count (%d) out of bounds.', NewCount);
  if NewCount > Capacity then
    Resize(NewCount);
  for I := NewCount to FCount - 1 do
    Drop(I);
  FCount := NewCount;
end;

procedure TFPSList.Open(Index: Integer);
begin
  if Index <> FCount then
    CheckIndex(Index);
  if FCount = Capacity then
    Resize(FCount + 4 + 4 * Ord(FCount > 3) + 8 * Ord(FCount > 8) + FCount div 4 * Ord(FCount > 127));
  Inc(FCount);
  Rotate(FCount - 1, Index);
end;

procedure TFPSList.SortRange(Left, Right: Integer);
var
  I, J, Pivot: Integer;
begin
  while Left < Right do
  begin
    I := Left;
    J := Right;
    Pivot := (Left + Right) div 2;
    repeat
      while Order(Pivot, I) > 0 do
        Inc(I);
      while Order(Pivot, J) < 0 do
        Dec(J);
      if I <= J then
      begin
        Swap(I, J);
        if (Pivot = I) or (Pivot = J) then
          Pivot := I + J - Pivot;
        Inc(I);
        Dec(J);
      end;
    until I > J;
    SortRange(Left, J);
    Left := I;
  end;
end;

destructor TFPSList.Destroy;
begin
  Clear;
  inherited Destroy;
end;

class procedure TFPSList.Error(const Msg: string; Data: PtrInt);
begin
  raise EListError.CreateFmt(Msg, [Data]);
end;

procedure TFPSList.Clear;
begin
  SetCount(0);
  Resize(0);
end;

procedure TFPSList.Delete(Index: Integer);
begin
  CheckIndex(Index);
  Drop(Index);
  Rotate(Index, FCount - 1);
  Dec(FCount);
  if (Capacity > 256) and (FCount < Capacity div 4) then
    Resize(Capacity div 2);
end;

procedure TFPSList.DeleteRange(First, Last: Integer);
var
  I: Integer;
begin
  CheckIndex(First);
  CheckIndex(Last);
  for I := First to Last do
    Delete(First);
end;

procedure TFPSList.Exchange(Index1, Index2: Integer);
begin
  CheckIndex(Index1);
  CheckIndex(Index2);
  Swap(Index1, Index2);
end;

procedure TFPSList.Move(CurIndex, NewIndex: Integer);
begin
  CheckIndex(CurIndex);
  CheckIndex(NewIndex);
  Rotate(CurIndex, NewIndex);
end;

function TFPGStore.GetCapacity: Integer;
begin
  Result := Length(FItems);
end;

procedure TFPGStore.Resize(NewCapacity: Integer);
begin
  SetLength(FItems, NewCapacity);
end;

procedure TFPGStore.Drop(Index: Integer);
begin
  FItems[Index] := Default(T);
end;

procedure TFPGStore.Swap(Index1, Index2: Integer);
var
  Item: T;
begin
  Item := FItems[Index1];
  FItems[Index1] := FItems[Index2];
  FItems[Index2] := Item;
end;

procedure TFPGStore.Rotate(From, Target: Integer);
var
  Item: T;
  I: Integer;
begin
  if From = Target then
    Exit;
  Item := FItems[From];
  for I := From to Target - 1 do
    FItems[I] := FItems[I + 1];
  for I := From downto Target + 1 do
    FItems[I] := FItems[I - 1];
  FItems[Target] := Item;
end;

function TFPGStore.Get(Index: Integer): T;
begin
  CheckIndex(Index);
  Result := FItems[Index];
end;
