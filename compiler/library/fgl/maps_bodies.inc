procedure TFPGMap.Resize(NewCapacity: Integer);
begin
  inherited Resize(NewCapacity);
  SetLength(FData, NewCapacity);
end;

procedure TFPGMap.Replacing(Index: Integer);
begin
end;

procedure TFPGMap.Drop(Index: Integer);
begin
  Replacing(Index);
  inherited Drop(Index);
  FData[Index] := Default(TData);
end;

procedure TFPGMap.Swap(Index1, Index2: Integer);
var
  Item: TData;
begin
  inherited Swap(Index1, Index2);
  Item := FData[Index1];
  FData[Index1] := FData[Index2];
  FData[Index2] := Item;
end;

procedure TFPGMap.Rotate(From, Target: Integer);
var
  Item: TData;
  I: Integer;
begin
  inherited Rotate(From, Target);
  Item := FData[From];
  for I := From to Target - 1 do
    FData[I] := FData[I + 1];
  for I := From downto Target + 1 do
    FData[I] := FData[I - 1];
  FData[Target] := Item;
end;

function TFPGMap.CompareKeys(const Key1, Key2: TKey): Integer;
begin
  if Assigned(FOnKeyCompare) then
    Result := FOnKeyCompare(Key1, Key2)
  else if Key1 < Key2 then
    Result := -1
  else if Key1 > Key2 then
    Result := 1
  else
    Result := 0;
end;

function TFPGMap.Order(Index1, Index2: Integer): Integer;
begin
  Result := CompareKeys(FItems[Index1], FItems[Index2]);
end;

procedure TFPGMap.RaiseIfSorted;
begin
  if FSorted then
    Error('Operation not allowed on sorted list', 0);
end;

procedure TFPGMap.SetSorted(Value: Boolean);
begin
  if Value and not FSorted then
    Sort;
  FSorted := Value;
end;

function TFPGMap.GetKey(Index: Integer): TKey;
begin
  Result := Get(Index);
end;

procedure TFPGMap.PutKey(Index: Integer; const NewKey: TKey);
begin
  RaiseIfSorted;
  CheckIndex(Index);
  FItems[Index] := NewKey;
end;

function TFPGMap.GetData(Index: Integer): TData;
begin
  CheckIndex(Index);
  Result := FData[Index];
end;

procedure TFPGMap.PutData(Index: Integer; const NewData: TData);
begin
  CheckIndex(Index);
  Replacing(Index);
  FData[Index] := NewData;
end;

function TFPGMap.GetKeyData(const AKey: TKey): TData;
begin
  if not TryGetData(AKey, Result) then
    raise EListError.Create('Map key does not exist');
end;

procedure TFPGMap.PutKeyData(const AKey: TKey; const NewData: TData);
var
  Index: Integer;
begin
  Index := IndexOf(AKey);
  if Index < 0 then
    Add(AKey, NewData)
  else
    PutData(Index, NewData);
end;

function TFPGMap.Add(const AKey: TKey): Integer;
begin
  Result := FCount;
  if FSorted and Find(AKey, Result) then
    case FDuplicates of
      dupIgnore: Exit;
      dupError: Error('Duplicates not allowed in this list ($0%x)', 0);
    end;
  Open(Result);
  FItems[Result] := AKey;
end;

function TFPGMap.Add(const AKey: TKey; const AData: TData): Integer;
begin
  Result := Add(AKey);
  PutData(Result, AData);
end;

procedure TFPGMap.AddOrSetData(const AKey: TKey; const AData: TData);
begin
  PutKeyData(AKey, AData);
end;

function TFPGMap.Find(const AKey: TKey; out Index: Integer): Boolean;
var
  Limit, Middle, Comparison: Integer;
begin
  if not FSorted then
    raise EListError.Create('Cannot use find on unsorted list');
  Result := False;
  Index := 0;
  Limit := FCount;
  while Index < Limit do
  begin
    Middle := (Index + Limit - 1) div 2;
    Comparison := CompareKeys(FItems[Middle], AKey);
    Result := Result or (Comparison = 0);
    if Comparison < 0 then
      Index := Middle + 1
    else
      Limit := Middle;
  end;
end;

function TFPGMap.IndexOf(const AKey: TKey): Integer;
begin
  if FSorted then
  begin
    if not Find(AKey, Result) then
      Result := -1;
    Exit;
  end;
  Result := 0;
  while (Result < FCount) and (CompareKeys(FItems[Result], AKey) <> 0) do
    Inc(Result);
  if Result = FCount then
    Result := -1;
end;

function TFPGMap.IndexOfData(const AData: TData): Integer;
var
  I: Integer;
begin
  for I := 0 to FCount - 1 do
    if Assigned(FOnDataCompare) then
    begin
      if FOnDataCompare(FData[I], AData) = 0 then
        Exit(I);
    end
    else if CompareByte(FData[I], AData, SizeOf(TData)) = 0 then
      Exit(I);
  Result := -1;
end;

procedure TFPGMap.InsertKey(Index: Integer; const AKey: TKey);
begin
  RaiseIfSorted;
  Open(Index);
  FItems[Index] := AKey;
end;

procedure TFPGMap.InsertKeyData(Index: Integer; const AKey: TKey; const AData: TData);
begin
  InsertKey(Index, AKey);
  FData[Index] := AData;
end;

function TFPGMap.Remove(const AKey: TKey): Integer;
begin
  Result := IndexOf(AKey);
  if Result >= 0 then
    Delete(Result);
end;

procedure TFPGMap.Sort;
begin
  SortRange(0, FCount - 1);
end;

function TFPGMap.TryGetData(const AKey: TKey; out AData: TData): Boolean;
var
  Index: Integer;
begin
  Index := IndexOf(AKey);
  Result := Index >= 0;
  if Result then
    AData := FData[Index]
  else
    AData := Default(TData);
end;

procedure TFPGMapObject.Replacing(Index: Integer);
begin
  if FFreeObjects then
    FData[Index].Free;
end;

constructor TFPGMapObject.Create(AFreeObjects: Boolean);
begin
  FFreeObjects := AFreeObjects;
end;
