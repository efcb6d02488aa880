function TSlotView<T>.DoGetEnumerator: TEnumerator<T>;
begin
  Result := TSlotEnumerator<T>.Create(Self);
end;

function TSlotEnumerator<T>.DoGetCurrent: T;
begin
  Result := FView.ItemAt(FSlot);
end;

function TSlotEnumerator<T>.DoMoveNext: Boolean;
begin
  FSlot := FView.SlotAfter(FSlot);
  Result := FSlot >= 0;
end;

constructor TSlotEnumerator<T>.Create(View: TSlotView<T>);
begin
  FView := View;
  FSlot := -1;
end;

function TSlots.After(Slot: SizeInt): SizeInt;
begin
  Result := Slot + 1;
  while (Result < Length(Hashes)) and (Hashes[Result] = 0) do
    Inc(Result);
  if Result >= Length(Hashes) then
    Result := -1;
end;

function TSlotColumn<T>.SlotAfter(Slot: SizeInt): SizeInt;
begin
  Result := FSlots.After(Slot);
end;

function TSlotColumn<T>.ItemAt(Slot: SizeInt): T;
begin
  Result := FItems[Slot];
end;

function TSlotColumn<T>.GetCount: SizeInt;
begin
  Result := FSlots.Count;
end;

constructor TSlotColumn<T>.Create(Slots: TSlots);
begin
  FSlots := Slots;
end;

function TDictionary<TKey, TValue>.HashOf(const Key: TKey): Longint;
begin
  if FComparer = nil then
    Result := Longint(__Hash(Key, SizeOf(TKey))) or Low(Longint)
  else
    Result := Longint(FComparer.GetHashCode(Key)) or Low(Longint);
end;

function TDictionary<TKey, TValue>.Matches(const Left, Right: TKey): Boolean;
begin
  if FComparer = nil then
    Result := __Same(Left, Right, SizeOf(TKey))
  else
    Result := FComparer.Equals(Left, Right);
end;

function TDictionary<TKey, TValue>.Find(const Key: TKey; Hash: Longint): Longint;
var
  Mask: Longint;
begin
  Mask := Capacity - 1;
  Result := Hash and Mask;
  while (FSlots.Hashes[Result] <> 0) and
    not ((FSlots.Hashes[Result] = Hash) and Matches(FKeys.FItems[Result], Key)) do
    Result := (Result + 1) and Mask;
end;

function TDictionary<TKey, TValue>.FindSlot(const Key: TKey): Longint;
begin
  if FSlots.Count = 0 then
    Exit(-1);
  Result := Find(Key, HashOf(Key));
  if FSlots.Hashes[Result] = 0 then
    Result := -1;
end;

procedure TDictionary<TKey, TValue>.Fill(Slot, Hash: Longint; const Key: TKey; const Value: TValue);
begin
  FSlots.Hashes[Slot] := Hash;
  FKeys.FItems[Slot] := Key;
  FValues.FItems[Slot] := Value;
end;

procedure TDictionary<TKey, TValue>.Allocate(Size: SizeInt);
begin
  FSlots.Hashes := nil;
  FKeys.FItems := nil;
  FValues.FItems := nil;
  SetLength(FSlots.Hashes, Size);
  SetLength(FKeys.FItems, Size);
  SetLength(FValues.FItems, Size);
end;

function TDictionary<TKey, TValue>.GetCapacity: SizeInt;
begin
  Result := Length(FSlots.Hashes);
end;

procedure TDictionary<TKey, TValue>.SetCapacity(MinCapacity: SizeInt);
var
  OldHashes: array of Longint;
  OldKeys: TArray<TKey>;
  OldValues: TArray<TValue>;
  Size, I: SizeInt;
begin
  __RequireInRange(MinCapacity >= FSlots.Count);
  Size := 8 * Ord(MinCapacity > 0);
  while (Size < MinCapacity) or ((Size > 0) and (Size = FSlots.Count)) do
    Size := 2 * Size;
  OldHashes := FSlots.Hashes;
  OldKeys := FKeys.FItems;
  OldValues := FValues.FItems;
  Allocate(Size);
  for I := 0 to High(OldHashes) do
    if OldHashes[I] <> 0 then
      Fill(Find(OldKeys[I], OldHashes[I]), OldHashes[I], OldKeys[I], OldValues[I]);
end;

function TDictionary<TKey, TValue>.Take(Slot: Longint; Action: TCollectionNotification): TDictionaryPair;
var
  Next, Mask: Longint;
begin
  Result := ItemAt(Slot);
  Mask := Capacity - 1;
  Next := (Slot + 1) and Mask;
  while FSlots.Hashes[Next] <> 0 do
  begin
    if (Next - FSlots.Hashes[Next]) and Mask >= (Next - Slot) and Mask then
    begin
      Fill(Slot, FSlots.Hashes[Next], FKeys.FItems[Next], FValues.FItems[Next]);
      Slot := Next;
    end;
    Next := (Next + 1) and Mask;
  end;
  Fill(Slot, 0, Default(TKey), Default(TValue));
  Dec(FSlots.Count);
  KeyNotify(Result.Key, Action);
  ValueNotify(Result.Value, Action);
end;

procedure TDictionary<TKey, TValue>.Replace(Slot: Longint; const Value: TValue);
var
  Old: TValue;
begin
  Old := FValues.FItems[Slot];
  FValues.FItems[Slot] := Value;
  ValueNotify(Old, cnRemoved);
  ValueNotify(Value, cnAdded);
end;

function TDictionary<TKey, TValue>.GetItem(const Key: TKey): TValue;
begin
  if not TryGetValue(Key, Result) then
    raise EListError.Create('Dictionary key does not exist');
end;

procedure TDictionary<TKey, TValue>.SetItem(const Key: TKey; const Value: TValue);
var
  Slot: Longint;
begin
  Slot := FindSlot(Key);
  if Slot < 0 then
    raise EListError.Create('Item not found');
  Replace(Slot, Value);
end;

function TDictionary<TKey, TValue>.SlotAfter(Slot: SizeInt): SizeInt;
begin
  Result := FSlots.After(Slot);
end;

function TDictionary<TKey, TValue>.ItemAt(Slot: SizeInt): TDictionaryPair;
begin
  Result.Key := FKeys.FItems[Slot];
  Result.Value := FValues.FItems[Slot];
end;

function TDictionary<TKey, TValue>.GetCount: SizeInt;
begin
  Result := FSlots.Count;
end;

procedure TDictionary<TKey, TValue>.KeyNotify(constref Key: TKey; Action: TCollectionNotification);
begin
  if Assigned(FOnKeyNotify) then
    FOnKeyNotify(Self, Key, Action);
end;

procedure TDictionary<TKey, TValue>.ValueNotify(constref Value: TValue; Action: TCollectionNotification);
begin
  if Assigned(FOnValueNotify) then
    FOnValueNotify(Self, Value, Action);
end;

constructor TDictionary<TKey, TValue>.Create;
begin
  Create(0, nil);
end;

constructor TDictionary<TKey, TValue>.Create(ACapacity: SizeInt);
begin
  Create(ACapacity, nil);
end;

constructor TDictionary<TKey, TValue>.Create(const Comparer: IEqualityComparer<TKey>);
begin
  Create(0, Comparer);
end;

constructor TDictionary<TKey, TValue>.Create(ACapacity: SizeInt; const Comparer: IEqualityComparer<TKey>);
begin
  FSlots := TSlots.Create;
  FKeys := TKeyCollection.Create(FSlots);
  FValues := TValueCollection.Create(FSlots);
  FComparer := Comparer;
  Capacity := ACapacity;
end;

constructor TDictionary<TKey, TValue>.Create(Collection: TEnumerable<TDictionaryPair>);
var
  Pair: TDictionaryPair;
begin
  Create(0, nil);
  for Pair in Collection do
    Add(Pair);
end;

destructor TDictionary<TKey, TValue>.Destroy;
begin
  if FSlots <> nil then
    Clear;
  inherited Destroy;
end;

procedure TDictionary<TKey, TValue>.Add(const Key: TKey; const Value: TValue);
begin
  if not TryAdd(Key, Value) then
    raise EListError.Create('Duplicates not allowed in dictionary');
end;

procedure TDictionary<TKey, TValue>.Add(const Pair: TDictionaryPair);
begin
  Add(Pair.Key, Pair.Value);
end;

function TDictionary<TKey, TValue>.TryAdd(const Key: TKey; const Value: TValue): Boolean;
var
  Hash, Slot: Longint;
begin
  if (4 * FSlots.Count >= 3 * Capacity) and not ContainsKey(Key) then
    Capacity := Capacity + 1;
  Hash := HashOf(Key);
  Slot := Find(Key, Hash);
  Result := FSlots.Hashes[Slot] = 0;
  if not Result then
    Exit;
  Fill(Slot, Hash, Key, Value);
  Inc(FSlots.Count);
  KeyNotify(Key, cnAdded);
  ValueNotify(Value, cnAdded);
end;

procedure TDictionary<TKey, TValue>.AddOrSetValue(const Key: TKey; const Value: TValue);
var
  Slot: Longint;
begin
  Slot := FindSlot(Key);
  if Slot < 0 then
    Add(Key, Value)
  else
    Replace(Slot, Value);
end;

procedure TDictionary<TKey, TValue>.Clear;
var
  OldHashes: array of Longint;
  OldKeys: TArray<TKey>;
  OldValues: TArray<TValue>;
  I: SizeInt;
begin
  OldHashes := FSlots.Hashes;
  OldKeys := FKeys.FItems;
  OldValues := FValues.FItems;
  FSlots.Count := 0;
  Allocate(0);
  for I := 0 to High(OldHashes) do
    if OldHashes[I] <> 0 then
    begin
      KeyNotify(OldKeys[I], cnRemoved);
      ValueNotify(OldValues[I], cnRemoved);
    end;
end;

function TDictionary<TKey, TValue>.ContainsKey(const Key: TKey): Boolean;
begin
  Result := FindSlot(Key) >= 0;
end;

function TDictionary<TKey, TValue>.ContainsValue(const Value: TValue): Boolean;
var
  Candidate: TValue;
begin
  for Candidate in FValues do
    if __Same(Candidate, Value, SizeOf(TValue)) then
      Exit(True);
  Result := False;
end;

function TDictionary<TKey, TValue>.ExtractPair(const Key: TKey): TDictionaryPair;
begin
  Result := Default(TDictionaryPair);
  if ContainsKey(Key) then
    Result := Take(FindSlot(Key), cnExtracted);
end;

procedure TDictionary<TKey, TValue>.Remove(const Key: TKey);
var
  Slot: Longint;
begin
  Slot := FindSlot(Key);
  if Slot >= 0 then
    Take(Slot, cnRemoved);
end;

procedure TDictionary<TKey, TValue>.TrimExcess;
begin
  Capacity := Count + 1;
end;

function TDictionary<TKey, TValue>.TryGetValue(const Key: TKey; out Value: TValue): Boolean;
var
  Slot: Longint;
begin
  Slot := FindSlot(Key);
  Result := Slot >= 0;
  if Result then
    Value := FValues.FItems[Slot]
  else
    Value := Default(TValue);
end;

procedure TObjectDictionary<TKey, TValue>.KeyNotify(constref Key: TKey; Action: TCollectionNotification);
begin
  inherited KeyNotify(Key, Action);
  if (doOwnsKeys in FOwnerships) and (Action = cnRemoved) then
    TObject(Pointer(@Key)^).Free;
end;

procedure TObjectDictionary<TKey, TValue>.ValueNotify(constref Value: TValue; Action: TCollectionNotification);
begin
  inherited ValueNotify(Value, Action);
  if (doOwnsValues in FOwnerships) and (Action = cnRemoved) then
    TObject(Pointer(@Value)^).Free;
end;

constructor TObjectDictionary<TKey, TValue>.Create(Ownerships: TDictionaryOwnerships; ACapacity: SizeInt);
begin
  inherited Create(ACapacity);
  FOwnerships := Ownerships;
end;

constructor TObjectDictionary<TKey, TValue>.Create(Ownerships: TDictionaryOwnerships;
  const Comparer: IEqualityComparer<TKey>);
begin
  inherited Create(Comparer);
  FOwnerships := Ownerships;
end;

function THashSet<T>.GetCount: SizeInt;
begin
  Result := FTable.Count;
end;

function THashSet<T>.DoGetEnumerator: TEnumerator<T>;
begin
  Result := FTable.Keys.GetEnumerator;
end;

constructor THashSet<T>.Create;
begin
  FTable := TDictionary<T, Boolean>.Create;
end;

constructor THashSet<T>.Create(const Comparer: IEqualityComparer<T>);
begin
  FTable := TDictionary<T, Boolean>.Create(Comparer);
end;

constructor THashSet<T>.Create(Collection: TEnumerable<T>);
begin
  Create;
  AddRange(Collection.ToArray);
end;

destructor THashSet<T>.Destroy;
begin
  FTable.Free;
  inherited Destroy;
end;

function THashSet<T>.Add(const Item: T): Boolean;
begin
  Result := FTable.TryAdd(Item, True);
end;

function THashSet<T>.AddRange(const Values: array of T): Boolean;
var
  I: SizeInt;
begin
  Result := True;
  for I := 0 to High(Values) do
    Result := Add(Values[I]) and Result;
end;

function THashSet<T>.Remove(const Item: T): Boolean;
begin
  Result := Contains(Item);
  FTable.Remove(Item);
end;

function THashSet<T>.Contains(const Item: T): Boolean;
begin
  Result := FTable.ContainsKey(Item);
end;

procedure THashSet<T>.Clear;
begin
  FTable.Clear;
end;

procedure THashSet<T>.UnionWith(Other: THashSet<T>);
begin
  AddRange(Other.ToArray);
end;

procedure THashSet<T>.IntersectWith(Other: THashSet<T>);
var
  Item: T;
begin
  for Item in ToArray do
    if not Other.Contains(Item) then
      Remove(Item);
end;

procedure THashSet<T>.ExceptWith(Other: THashSet<T>);
var
  Item: T;
begin
  for Item in Other.ToArray do
    Remove(Item);
end;

procedure THashSet<T>.SymmetricExceptWith(Other: THashSet<T>);
var
  Item: T;
begin
  for Item in Other.ToArray do
    if not Remove(Item) then
      Add(Item);
end;
