function TFPGListEnumerator.GetCurrent: T;
begin
  Result := FList.Get(FIndex);
end;

constructor TFPGListEnumerator.Create(List: TFPSList);
begin
  FList := TStore(List);
  FIndex := -1;
end;

function TFPGListEnumerator.MoveNext: Boolean;
begin
  Inc(FIndex);
  Result := FIndex < FList.Count;
end;

function TFPGList.Order(Index1, Index2: Integer): Integer;
begin
  Result := FOnCompare(FItems[Index1], FItems[Index2]);
end;

procedure TFPGList.Replacing(Index: Integer);
begin
end;

procedure TFPGList.Put(Index: Integer; const Item: T);
begin
  CheckIndex(Index);
  if not (FItems[Index] = Item) then
    Replacing(Index);
  FItems[Index] := Item;
end;

function TFPGList.GetFirst: T;
begin
  Result := Default(T);
  if FCount > 0 then
    Result := FItems[0];
end;

procedure TFPGList.SetFirst(const Item: T);
begin
  Put(0, Item);
end;

function TFPGList.GetLast: T;
begin
  Result := Default(T);
  if FCount > 0 then
    Result := FItems[FCount - 1];
end;

procedure TFPGList.SetLast(const Item: T);
begin
  Put(FCount - 1, Item);
end;

function TFPGList.Add(const Item: T): Integer;
begin
  Result := FCount;
  Insert(Result, Item);
end;

procedure TFPGList.AddList(Source: TFPGList);
var
  I: Integer;
begin
  for I := 0 to Source.Count - 1 do
    Add(Source[I]);
end;

procedure TFPGList.Assign(Source: TFPGList);
begin
  Clear;
  AddList(Source);
end;

function TFPGList.Extract(const Item: T): T;
var
  Index: Integer;
begin
  Index := IndexOf(Item);
  if Index < 0 then
    Exit(Default(T));
  Result := FItems[Index];
  FItems[Index] := Default(T);
  Delete(Index);
end;

function TFPGList.GetEnumerator: TFPGListEnumeratorSpec;
begin
  Result := TFPGListEnumeratorSpec.Create(Self);
end;

function TFPGList.IndexOf(const Item: T): Integer;
var
  I: Integer;
begin
  for I := 0 to FCount - 1 do
    if FItems[I] = Item then
      Exit(I);
  Result := -1;
end;

procedure TFPGList.Insert(Index: Integer; const Item: T);
begin
  Open(Index);
  FItems[Index] := Item;
end;

function TFPGList.Remove(const Item: T): Integer;
begin
  Result := IndexOf(Item);
  if Result >= 0 then
    Delete(Result);
end;

procedure TFPGList.Sort(Compare: TCompareFunc);
begin
  FOnCompare := Compare;
  SortRange(0, FCount - 1);
end;

procedure TFPGObjectList.Replacing(Index: Integer);
begin
  if FFreeObjects then
    FItems[Index].Free;
end;

procedure TFPGObjectList.Drop(Index: Integer);
begin
  Replacing(Index);
  inherited Drop(Index);
end;

constructor TFPGObjectList.Create(AFreeObjects: Boolean);
begin
  FFreeObjects := AFreeObjects;
end;
