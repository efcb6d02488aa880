procedure TObjectList.Notify(Ptr: Pointer; Action: TListNotification);
begin
  if FOwnsObjects and (Action = lnDeleted) then
    TObject(Ptr).Free;
end;

function TObjectList.GetItem(Index: Integer): TObject;
begin
  Result := TObject(Get(Index));
end;

procedure TObjectList.SetItem(Index: Integer; Item: TObject);
begin
  Put(Index, Pointer(Item));
end;

constructor TObjectList.Create(FreeObjects: Boolean);
begin
  inherited Create;
  FOwnsObjects := FreeObjects;
end;

function TObjectList.Add(Item: TObject): Integer;
begin
  Result := inherited Add(Pointer(Item));
end;

function TObjectList.Extract(Item: TObject): TObject;
begin
  Result := TObject(inherited Extract(Pointer(Item)));
end;

function TObjectList.First: TObject;
begin
  Result := TObject(inherited First);
end;

function TObjectList.Last: TObject;
begin
  Result := TObject(inherited Last);
end;

function TObjectList.IndexOf(Item: TObject): Integer;
begin
  Result := inherited IndexOf(Pointer(Item));
end;

procedure TObjectList.Insert(Index: Integer; Item: TObject);
begin
  inherited Insert(Index, Pointer(Item));
end;

function TObjectList.Remove(Item: TObject): Integer;
begin
  Result := inherited Remove(Pointer(Item));
end;

function TObjectList.FindInstanceOf(Cls: TClass; Exact: Boolean; Start: Integer): Integer;
var
  I: Integer;
begin
  for I := Start to Count - 1 do
    if (Items[I].ClassType = Cls) or (not Exact and Items[I].InheritsFrom(Cls)) then
      Exit(I);
  Result := -1;
end;

procedure TFPObjectList.ForEachCall(Callback: TObjectListCallback; Argument: Pointer);
var
  I: Integer;
begin
  for I := 0 to Count - 1 do
    if Items[I] <> nil then
      Callback(Items[I], Argument);
end;

procedure TFPObjectList.ForEachCall(Callback: TObjectListStaticCallback; Argument: Pointer);
var
  I: Integer;
begin
  for I := 0 to Count - 1 do
    if Items[I] <> nil then
      Callback(Items[I], Argument);
end;

function TClassList.GetItem(Index: Integer): TClass;
begin
  Result := TClass(Get(Index));
end;

procedure TClassList.SetItem(Index: Integer; Item: TClass);
begin
  Put(Index, Pointer(Item));
end;

function TClassList.Add(Item: TClass): Integer;
begin
  Result := inherited Add(Pointer(Item));
end;

function TClassList.Extract(Item: TClass): TClass;
begin
  Result := TClass(inherited Extract(Pointer(Item)));
end;

function TClassList.First: TClass;
begin
  Result := TClass(inherited First);
end;

function TClassList.Last: TClass;
begin
  Result := TClass(inherited Last);
end;

function TClassList.IndexOf(Item: TClass): Integer;
begin
  Result := inherited IndexOf(Pointer(Item));
end;

procedure TClassList.Insert(Index: Integer; Item: TClass);
begin
  inherited Insert(Index, Pointer(Item));
end;

function TClassList.Remove(Item: TClass): Integer;
begin
  Result := inherited Remove(Pointer(Item));
end;

function TOrderedList.PeekItem: Pointer;
begin
  Result := FList.Last;
end;

function TOrderedList.PopItem: Pointer;
begin
  Result := PeekItem;
  if Count > 0 then
    FList.Delete(Count - 1);
end;

constructor TOrderedList.Create;
begin
  FList := TList.Create;
end;

destructor TOrderedList.Destroy;
begin
  FList.Free;
  inherited Destroy;
end;

function TOrderedList.Count: Integer;
begin
  Result := FList.Count;
end;

function TOrderedList.AtLeast(ACount: Integer): Boolean;
begin
  Result := Count >= ACount;
end;

function TOrderedList.Push(Item: Pointer): Pointer;
begin
  PushItem(Item);
  Result := Item;
end;

function TOrderedList.Pop: Pointer;
begin
  Result := PopItem;
end;

function TOrderedList.Peek: Pointer;
begin
  Result := PeekItem;
end;

procedure TStack.PushItem(Item: Pointer);
begin
  List.Add(Item);
end;

procedure TQueue.PushItem(Item: Pointer);
begin
  List.Insert(0, Item);
end;

function TObjectStack.Push(Item: TObject): TObject;
begin
  Result := TObject(inherited Push(Pointer(Item)));
end;

function TObjectStack.Pop: TObject;
begin
  Result := TObject(inherited Pop);
end;

function TObjectStack.Peek: TObject;
begin
  Result := TObject(inherited Peek);
end;

function TObjectQueue.Push(Item: TObject): TObject;
begin
  Result := TObject(inherited Push(Pointer(Item)));
end;

function TObjectQueue.Pop: TObject;
begin
  Result := TObject(inherited Pop);
end;

function TObjectQueue.Peek: TObject;
begin
  Result := TObject(inherited Peek);
end;
