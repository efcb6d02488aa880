function TCustomList<T>.DoGetEnumerator: TEnumerator<T>;
begin
  Result := TCustomListEnumerator<T>.Create(Self);
end;

procedure TCustomList<T>.Notify(constref Item: T; Action: TCollectionNotification);
begin
  if Assigned(FOnNotify) then
    FOnNotify(Self, Item, Action);
end;

function TCustomList<T>.GetItem(Index: SizeInt): T;
begin
  __RequireInRange((Index >= 0) and (Index < FCount));
  Result := FItems[FFirst + Index];
end;

procedure TCustomList<T>.Reallocate(NewLength: SizeInt);
begin
  System.Delete(FItems, 0, FFirst);
  FFirst := 0;
  SetLength(FItems, NewLength);
end;

procedure TCustomList<T>.SetCapacity(NewCapacity: SizeInt);
begin
  while FCount > NewCapacity do
    Take(FCount - 1, cnRemoved);
  Reallocate(NewCapacity);
  FCapacity := NewCapacity;
  FDequeuedCount := 0;
end;

procedure TCustomList<T>.InsertItem(Index: SizeInt; const Item: T);
var
  I: SizeInt;
begin
  __RequireInRange((Index >= 0) and (Index <= FCount));
  if FFirst + FCount = Length(FItems) then
    Reallocate(FCount + FCount div 2 + 4);
  if FDequeuedCount + FCount = FCapacity then
    if FCapacity < 4 then
      FCapacity := 4
    else
      Inc(FCapacity, FCapacity div 2);
  for I := FFirst + FCount downto FFirst + Index + 1 do
    FItems[I] := FItems[I - 1];
  FItems[FFirst + Index] := Item;
  Inc(FCount);
  Notify(Item, cnAdded);
end;

function TCustomList<T>.Take(Index: SizeInt; Action: TCollectionNotification): T;
var
  I: SizeInt;
begin
  Result := GetItem(Index);
  Dec(FCount);
  for I := FFirst + Index to FFirst + FCount - 1 do
    FItems[I] := FItems[I + 1];
  FItems[FFirst + FCount] := Default(T);
  Notify(Result, Action);
end;

destructor TCustomList<T>.Destroy;
begin
  Clear;
  inherited Destroy;
end;

procedure TCustomList<T>.Clear;
var
  Item: T;
  Old: TArray<T>;
begin
  Old := ToArray;
  FItems := nil;
  FFirst := 0;
  FCount := 0;
  FDequeuedCount := 0;
  for Item in Old do
    Notify(Item, cnRemoved);
end;

function TCustomList<T>.ToArray: TArray<T>;
begin
  Result := Copy(FItems, FFirst, FCount);
end;

procedure TCustomList<T>.TrimExcess;
begin
  SetCapacity(FCount);
end;

function TCustomListEnumerator<T>.DoGetCurrent: T;
begin
  Result := FList.GetItem(FIndex);
end;

function TCustomListEnumerator<T>.DoMoveNext: Boolean;
begin
  Inc(FIndex);
  Result := FIndex < FList.Count;
end;

constructor TCustomListEnumerator<T>.Create(List: TCustomList<T>);
begin
  FList := List;
  FIndex := -1;
end;

function TList<T>.Matches(const Left, Right: T): Boolean;
begin
  if FComparer = nil then
    Result := __Same(Left, Right, SizeOf(T))
  else
    Result := FComparer.Compare(Left, Right) = 0;
end;

function TList<T>.Order: IComparer<T>;
begin
  Result := FComparer;
  if Result = nil then
    Result := TComparer<T>.Default;
end;

procedure TList<T>.SetItem(Index: SizeInt; const Item: T);
begin
  Notify(GetItem(Index), cnRemoved);
  FItems[Index] := Item;
  Notify(Item, cnAdded);
end;

procedure TList<T>.SetCount(NewCount: SizeInt);
begin
  __RequireInRange(NewCount >= 0);
  if NewCount < FCount then
    DeleteRange(NewCount, FCount - NewCount);
  if NewCount > Capacity then
    Capacity := NewCount
  else if NewCount > Length(FItems) then
    Reallocate(NewCount);
  FCount := NewCount;
end;

procedure TList<T>.Clear;
begin
  inherited Clear;
  FCapacity := 0;
end;

constructor TList<T>.Create;
begin
end;

constructor TList<T>.Create(const Comparer: IComparer<T>);
begin
  FComparer := Comparer;
end;

constructor TList<T>.Create(Collection: TEnumerable<T>);
begin
  AddRange(Collection);
end;

function TList<T>.Add(const Item: T): SizeInt;
begin
  Result := FCount;
  InsertItem(Result, Item);
end;

procedure TList<T>.AddRange(const Values: array of T);
begin
  InsertRange(FCount, Values);
end;

procedure TList<T>.AddRange(Collection: TEnumerable<T>);
begin
  InsertRange(FCount, Collection);
end;

procedure TList<T>.Insert(Index: SizeInt; const Item: T);
begin
  InsertItem(Index, Item);
end;

procedure TList<T>.InsertRange(Index: SizeInt; const Values: array of T);
var
  I: SizeInt;
begin
  for I := 0 to High(Values) do
    InsertItem(Index + I, Values[I]);
end;

procedure TList<T>.InsertRange(Index: SizeInt; Collection: TEnumerable<T>);
begin
  InsertRange(Index, Collection.ToArray);
end;

procedure TList<T>.Delete(Index: SizeInt);
begin
  Take(Index, cnRemoved);
end;

procedure TList<T>.DeleteRange(Index, ACount: SizeInt);
var
  Item: T;
  Old: TArray<T>;
begin
  __RequireInRange((Index >= 0) and (ACount >= 0) and (Index + ACount <= FCount));
  Old := Copy(FItems, Index, ACount);
  System.Delete(FItems, Index, ACount);
  Dec(FCount, ACount);
  for Item in Old do
    Notify(Item, cnRemoved);
end;

function TList<T>.Remove(const Item: T): SizeInt;
begin
  Result := IndexOf(Item);
  if Result >= 0 then
    Delete(Result);
end;

function TList<T>.Extract(const Item: T): T;
begin
  Result := Default(T);
  if Contains(Item) then
    Result := ExtractIndex(IndexOf(Item));
end;

function TList<T>.ExtractIndex(Index: SizeInt): T;
begin
  Result := Take(Index, cnExtracted);
end;

procedure TList<T>.Exchange(Index1, Index2: SizeInt);
var
  Item: T;
begin
  Item := GetItem(Index1);
  FItems[Index1] := GetItem(Index2);
  FItems[Index2] := Item;
end;

procedure TList<T>.Move(Index, NewIndex: SizeInt);
var
  I: SizeInt;
begin
  __RequireInRange((NewIndex >= 0) and (NewIndex < FCount));
  for I := Index to NewIndex - 1 do
    Exchange(I, I + 1);
  for I := Index downto NewIndex + 1 do
    Exchange(I, I - 1);
end;

function TList<T>.First: T;
begin
  Result := GetItem(0);
end;

function TList<T>.Last: T;
begin
  Result := GetItem(FCount - 1);
end;

function TList<T>.Contains(const Item: T): Boolean;
begin
  Result := IndexOf(Item) >= 0;
end;

function TList<T>.IndexOf(const Item: T): SizeInt;
var
  I: SizeInt;
begin
  for I := 0 to FCount - 1 do
    if Matches(FItems[I], Item) then
      Exit(I);
  Result := -1;
end;

function TList<T>.LastIndexOf(const Item: T): SizeInt;
begin
  Result := FCount - 1;
  while (Result >= 0) and not Matches(FItems[Result], Item) do
    Dec(Result);
end;

procedure TList<T>.Reverse;
var
  I: SizeInt;
begin
  for I := 0 to FCount div 2 - 1 do
    Exchange(I, FCount - 1 - I);
end;

procedure TList<T>.Sort;
begin
  Sort(Order);
end;

procedure TList<T>.Sort(const Comparer: IComparer<T>);
begin
  TArrayHelper<T>.Sort(FItems, Comparer, 0, FCount);
end;

function TList<T>.BinarySearch(const Item: T; out Index: SizeInt): Boolean;
begin
  Result := BinarySearch(Item, Index, Order);
end;

function TList<T>.BinarySearch(const Item: T; out Index: SizeInt; const Comparer: IComparer<T>): Boolean;
begin
  Result := TArrayHelper<T>.BinarySearch(FItems, Item, Index, Comparer, 0, FCount);
end;

function TQueue<T>.RemoveFirst(Action: TCollectionNotification): T;
begin
  Result := GetItem(0);
  FItems[FFirst] := Default(T);
  Inc(FFirst);
  Dec(FCount);
  Inc(FDequeuedCount);
  if FCount = 0 then
    FDequeuedCount := 0;
  Notify(Result, Action);
end;

constructor TQueue<T>.Create;
begin
end;

constructor TQueue<T>.Create(Collection: TEnumerable<T>);
var
  Item: T;
begin
  for Item in Collection do
    InsertItem(FCount, Item);
end;

procedure TQueue<T>.Enqueue(const Item: T);
begin
  InsertItem(FCount, Item);
end;

function TQueue<T>.Dequeue: T;
begin
  Result := RemoveFirst(cnRemoved);
end;

function TQueue<T>.Extract: T;
begin
  Result := RemoveFirst(cnExtracted);
end;

function TQueue<T>.Peek: T;
begin
  Result := GetItem(0);
end;

constructor TStack<T>.Create;
begin
end;

constructor TStack<T>.Create(Collection: TEnumerable<T>);
var
  Item: T;
begin
  for Item in Collection do
    InsertItem(FCount, Item);
end;

procedure TStack<T>.Clear;
begin
  while FCount > 0 do
    Pop;
end;

procedure TStack<T>.Push(const Item: T);
begin
  InsertItem(FCount, Item);
end;

function TStack<T>.Pop: T;
begin
  Result := Take(FCount - 1, cnRemoved);
end;

function TStack<T>.Extract: T;
begin
  Result := Take(FCount - 1, cnExtracted);
end;

function TStack<T>.Peek: T;
begin
  Result := GetItem(FCount - 1);
end;

procedure TObjectList<T>.Notify(constref Item: T; Action: TCollectionNotification);
begin
  inherited Notify(Item, Action);
  if FOwnsObjects and (Action = cnRemoved) then
    TObject(Item).Free;
end;

constructor TObjectList<T>.Create;
begin
  FOwnsObjects := True;
end;

constructor TObjectList<T>.Create(AOwnsObjects: Boolean);
begin
  FOwnsObjects := AOwnsObjects;
end;

constructor TObjectList<T>.Create(const Comparer: IComparer<T>; AOwnsObjects: Boolean);
begin
  inherited Create(Comparer);
  FOwnsObjects := AOwnsObjects;
end;

procedure TObjectQueue<T>.Notify(constref Item: T; Action: TCollectionNotification);
begin
  inherited Notify(Item, Action);
  if FOwnsObjects and (Action = cnRemoved) then
    TObject(Item).Free;
end;

constructor TObjectQueue<T>.Create;
begin
  FOwnsObjects := True;
end;

constructor TObjectQueue<T>.Create(AOwnsObjects: Boolean);
begin
  FOwnsObjects := AOwnsObjects;
end;

procedure TObjectStack<T>.Notify(constref Item: T; Action: TCollectionNotification);
begin
  inherited Notify(Item, Action);
  if FOwnsObjects and (Action = cnRemoved) then
    TObject(Item).Free;
end;

constructor TObjectStack<T>.Create;
begin
  FOwnsObjects := True;
end;

constructor TObjectStack<T>.Create(AOwnsObjects: Boolean);
begin
  FOwnsObjects := AOwnsObjects;
end;
