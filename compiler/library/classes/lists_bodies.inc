constructor TFPListEnumerator.Create(List: TFPList);
begin
  FList := List;
  FIndex := -1;
end;

function TFPListEnumerator.GetCurrent: Pointer;
begin
  Result := FList[FIndex];
end;

function TFPListEnumerator.MoveNext: Boolean;
begin
  Inc(FIndex);
  Result := FIndex < FList.Count;
end;

function TFPList.GetCount: Integer;
begin
  Result := Length(FItems);
end;

function TFPList.GetCapacity: Integer;
begin
  Result := FCapacity;
end;

procedure TFPList.GrowCapacity;
const
  Mebi = 1024 * 1024;
begin
  if FCapacity <= 8 then
    Inc(FCapacity, 4)
  else if FCapacity <= 128 then
    Inc(FCapacity, 16)
  else if FCapacity <= 8 * Mebi then
    Inc(FCapacity, FCapacity div 4)
  else if FCapacity <= 128 * Mebi then
    Inc(FCapacity, FCapacity div 8)
  else
    Inc(FCapacity, 16 * Mebi);
end;

function TFPList.GetList: PPointerList;
begin
  Result := nil;
  if Count > 0 then
    Result := PPointerList(@FItems[0]);
end;

procedure TFPList.CheckIndex(Index: Integer);
begin
  if (Index < 0) or (Index >= Length(FItems)) then
    Error('List index (%d) out of bounds', Index);
end;

procedure TFPList.SortRange(Left, Right: Integer; Compare: TListSortCompare);
var
  I, J: Integer;
  Pivot: Pointer;
begin
  while Left < Right do
  begin
    I := Left;
    J := Right;
    Pivot := FItems[(Left + Right) div 2];
    repeat
      while Compare(Pivot, FItems[I]) > 0 do
        Inc(I);
      while Compare(Pivot, FItems[J]) < 0 do
        Dec(J);
      if I <= J then
      begin
        Exchange(I, J);
        Inc(I);
        Dec(J);
      end;
    until I > J;
    SortRange(Left, J, Compare);
    Left := I;
  end;
end;

function TFPList.Get(Index: Integer): Pointer;
begin
  CheckIndex(Index);
  Result := FItems[Index];
end;

procedure TFPList.Put(Index: Integer; Item: Pointer);
begin
  CheckIndex(Index);
  FItems[Index] := Item;
end;

procedure TFPList.SetCapacity(NewCapacity: Integer);
begin
  if (NewCapacity < Count) or (NewCapacity > MaxListSize) then
    Error('List capacity (%d) exceeded.', NewCapacity);
  FCapacity := NewCapacity;
end;

procedure TFPList.SetCount(NewCount: Integer);
begin
  if (NewCount < 0) or (NewCount > MaxListSize) then
    Error('List count (%d) out of bounds.', NewCount);
  SetLength(FItems, NewCount);
  if FCapacity < NewCount then
    FCapacity := NewCount;
end;

class procedure TFPList.Error(const Msg: string; Data: PtrInt);
begin
  raise EListError.CreateFmt(Msg, [Data]);
end;

function TFPList.Add(Item: Pointer): Integer;
begin
  Result := Length(FItems);
  if Result = FCapacity then
    GrowCapacity;
  SetLength(FItems, Result + 1);
  FItems[Result] := Item;
end;

procedure TFPList.AddList(Source: TFPList);
begin
  FItems := Concat(FItems, Source.FItems);
  if FCapacity < Count then
    FCapacity := Count;
end;

procedure TFPList.Assign(Source: TFPList);
begin
  FItems := Copy(Source.FItems, 0, Source.Count);
  FCapacity := 0;
  while FCapacity < Count do
    GrowCapacity;
end;

procedure TFPList.Clear;
begin
  FItems := nil;
  FCapacity := 0;
end;

procedure TFPList.Delete(Index: Integer);
begin
  CheckIndex(Index);
  System.Delete(FItems, Index, 1);
  if (FCapacity > 256) and (Count < FCapacity div 4) then
    FCapacity := FCapacity div 2;
end;

procedure TFPList.Exchange(Index1, Index2: Integer);
var
  Item: Pointer;
begin
  Item := Get(Index1);
  FItems[Index1] := Get(Index2);
  FItems[Index2] := Item;
end;

function TFPList.Extract(Item: Pointer): Pointer;
begin
  Result := nil;
  if Remove(Item) >= 0 then
    Result := Item;
end;

function TFPList.First: Pointer;
begin
  Result := nil;
  if Count > 0 then
    Result := FItems[0];
end;

function TFPList.Last: Pointer;
begin
  Result := nil;
  if Count > 0 then
    Result := FItems[Count - 1];
end;

function TFPList.GetEnumerator: TFPListEnumerator;
begin
  Result := TFPListEnumerator.Create(Self);
end;

function TFPList.IndexOf(Item: Pointer): Integer;
var
  I: Integer;
begin
  for I := 0 to High(FItems) do
    if FItems[I] = Item then
      Exit(I);
  Result := -1;
end;

procedure TFPList.Insert(Index: Integer; Item: Pointer);
begin
  if Index <> Count then
    CheckIndex(Index);
  if Count = FCapacity then
    GrowCapacity;
  System.Insert(Item, FItems, Index);
end;

procedure TFPList.Move(CurIndex, NewIndex: Integer);
var
  Item: Pointer;
begin
  Item := Get(CurIndex);
  CheckIndex(NewIndex);
  System.Delete(FItems, CurIndex, 1);
  System.Insert(Item, FItems, NewIndex);
end;

function TFPList.Remove(Item: Pointer): Integer;
begin
  Result := IndexOf(Item);
  if Result >= 0 then
    Delete(Result);
end;

procedure TFPList.Pack;
var
  I, KeptCount: Integer;
begin
  KeptCount := 0;
  for I := 0 to High(FItems) do
    if FItems[I] <> nil then
    begin
      FItems[KeptCount] := FItems[I];
      Inc(KeptCount);
    end;
  SetLength(FItems, KeptCount);
end;

procedure TFPList.Sort(Compare: TListSortCompare);
begin
  SortRange(0, Count - 1, Compare);
end;

procedure TFPList.ForEachCall(Callback: TListCallback; Argument: Pointer);
var
  I: Integer;
begin
  for I := 0 to Count - 1 do
    if FItems[I] <> nil then
      Callback(FItems[I], Argument);
end;

procedure TFPList.ForEachCall(Callback: TListStaticCallback; Argument: Pointer);
var
  I: Integer;
begin
  for I := 0 to Count - 1 do
    if FItems[I] <> nil then
      Callback(FItems[I], Argument);
end;

procedure TList.NotifyIfAssigned(Item: Pointer; Action: TListNotification);
begin
  if Item <> nil then
    Notify(Item, Action);
end;

function TList.Get(Index: Integer): Pointer;
begin
  Result := FList[Index];
end;

procedure TList.Put(Index: Integer; Item: Pointer);
var
  Old: Pointer;
begin
  Old := FList[Index];
  FList[Index] := Item;
  NotifyIfAssigned(Old, lnDeleted);
  NotifyIfAssigned(Item, lnAdded);
end;

procedure TList.Notify(Ptr: Pointer; Action: TListNotification);
begin
end;

function TList.GetCapacity: Integer;
begin
  Result := FList.Capacity;
end;

procedure TList.SetCapacity(NewCapacity: Integer);
begin
  FList.Capacity := NewCapacity;
end;

function TList.GetCount: Integer;
begin
  Result := FList.Count;
end;

procedure TList.SetCount(NewCount: Integer);
begin
  while (NewCount >= 0) and (Count > NewCount) do
    Delete(Count - 1);
  FList.Count := NewCount;
end;

constructor TList.Create;
begin
  FList := TFPList.Create;
end;

destructor TList.Destroy;
begin
  if FList <> nil then
    Clear;
  FList.Free;
  inherited Destroy;
end;

class procedure TList.Error(const Msg: string; Data: PtrInt);
begin
  TFPList.Error(Msg, Data);
end;

function TList.Add(Item: Pointer): Integer;
begin
  Result := FList.Add(Item);
  NotifyIfAssigned(Item, lnAdded);
end;

procedure TList.AddList(List: TList);
var
  I: Integer;
begin
  if Capacity < Count + List.Count then
    Capacity := Count + List.Count;
  for I := 0 to List.Count - 1 do
    Add(List[I]);
end;

procedure TList.Assign(List: TList);
var
  I: Integer;
begin
  Clear;
  for I := 0 to List.Count - 1 do
    Add(List[I]);
end;

procedure TList.Clear;
begin
  SetCount(0);
end;

procedure TList.Delete(Index: Integer);
var
  Old: Pointer;
begin
  Old := FList[Index];
  FList.Delete(Index);
  NotifyIfAssigned(Old, lnDeleted);
end;

procedure TList.Exchange(Index1, Index2: Integer);
begin
  FList.Exchange(Index1, Index2);
end;

function TList.Extract(Item: Pointer): Pointer;
begin
  Result := FList.Extract(Item);
  NotifyIfAssigned(Result, lnExtracted);
end;

function TList.First: Pointer;
begin
  Result := FList.First;
end;

function TList.Last: Pointer;
begin
  Result := FList.Last;
end;

function TList.GetEnumerator: TListEnumerator;
begin
  Result := FList.GetEnumerator;
end;

function TList.IndexOf(Item: Pointer): Integer;
begin
  Result := FList.IndexOf(Item);
end;

procedure TList.Insert(Index: Integer; Item: Pointer);
begin
  FList.Insert(Index, Item);
  NotifyIfAssigned(Item, lnAdded);
end;

procedure TList.Move(CurIndex, NewIndex: Integer);
begin
  FList.Move(CurIndex, NewIndex);
end;

function TList.Remove(Item: Pointer): Integer;
begin
  Result := IndexOf(Item);
  if Result >= 0 then
    Delete(Result);
end;

procedure TList.Pack;
begin
  FList.Pack;
end;

procedure TList.Sort(Compare: TListSortCompare);
begin
  FList.Sort(Compare);
end;

function TInterfaceListEnumerator.GetCurrent: IUnknown;
begin
  Result := IUnknown(inherited GetCurrent);
end;

function TInterfaceList.Get(Index: Integer): IUnknown;
begin
  Result := IUnknown(FList[Index]);
end;

procedure TInterfaceList.Put(Index: Integer; Item: IUnknown);
var
  Old: Pointer;
begin
  Old := FList[Index];
  __AddRef(Item);
  FList[Index] := Pointer(Item);
  __Release(IUnknown(Old));
end;

function TInterfaceList.GetCount: Integer;
begin
  Result := FList.Count;
end;

constructor TInterfaceList.Create;
begin
  FList := TFPList.Create;
end;

destructor TInterfaceList.Destroy;
begin
  Clear;
  FList.Free;
  inherited Destroy;
end;

function TInterfaceList.Add(Item: IUnknown): Integer;
begin
  Result := Count;
  Insert(Result, Item);
end;

procedure TInterfaceList.Clear;
var
  I: Integer;
begin
  for I := 0 to Count - 1 do
    Put(I, nil);
  FList.Clear;
end;

procedure TInterfaceList.Delete(Index: Integer);
begin
  Put(Index, nil);
  FList.Delete(Index);
end;

procedure TInterfaceList.Exchange(Index1, Index2: Integer);
begin
  FList.Exchange(Index1, Index2);
end;

function TInterfaceList.First: IUnknown;
begin
  Result := Get(0);
end;

function TInterfaceList.Last: IUnknown;
begin
  Result := Get(Count - 1);
end;

function TInterfaceList.GetEnumerator: TInterfaceListEnumerator;
begin
  Result := TInterfaceListEnumerator.Create(FList);
end;

function TInterfaceList.IndexOf(const Item: IUnknown): Integer;
begin
  Result := FList.IndexOf(Pointer(Item));
end;

procedure TInterfaceList.Insert(Index: Integer; Item: IUnknown);
begin
  FList.Insert(Index, nil);
  Put(Index, Item);
end;

function TInterfaceList.Remove(Item: IUnknown): Integer;
begin
  Result := IndexOf(Item);
  if Result >= 0 then
    Delete(Result);
end;
