function TCollectionItem.GetIndex: Integer;
begin
  Result := -1;
  if FCollection <> nil then
    Result := FCollection.FItems.IndexOf(Pointer(Self));
end;

procedure TCollectionItem.SetCollection(Value: TCollection);
begin
  if Value = FCollection then
    Exit;
  if FCollection <> nil then
    FCollection.RemoveItem(Self);
  if Value <> nil then
    Value.InsertItem(Self);
end;

procedure TCollectionItem.Changed(AllItems: Boolean);
begin
  if (FCollection = nil) or (FCollection.FUpdateCount > 0) then
    Exit;
  if AllItems then
    FCollection.Update(nil)
  else
    FCollection.Update(Self);
end;

function TCollectionItem.GetOwner: TPersistent;
begin
  Result := FCollection;
end;

function TCollectionItem.GetDisplayName: string;
begin
  Result := ClassName;
end;

procedure TCollectionItem.SetDisplayName(const Value: string);
begin
  Changed(False);
end;

procedure TCollectionItem.SetIndex(Value: Integer);
begin
  if (FCollection = nil) or (Value = Index) then
    Exit;
  FCollection.FItems.Move(Index, Value);
  Changed(True);
end;

constructor TCollectionItem.Create(ACollection: TCollection);
begin
  SetCollection(ACollection);
end;

destructor TCollectionItem.Destroy;
begin
  SetCollection(nil);
  inherited Destroy;
end;

function TCollectionEnumerator.GetCurrent: TCollectionItem;
begin
  Result := TCollectionItem(inherited GetCurrent);
end;

function TCollection.GetCount: Integer;
begin
  Result := FItems.Count;
end;

procedure TCollection.InsertItem(Item: TCollectionItem);
begin
  FItems.Add(Pointer(Item));
  Item.FCollection := Self;
  Item.FID := FNextID;
  Inc(FNextID);
  Notify(Item, cnAdded);
  Changed;
end;

procedure TCollection.RemoveItem(Item: TCollectionItem);
begin
  Notify(Item, cnExtracting);
  FItems.Remove(Pointer(Item));
  Item.FCollection := nil;
  Changed;
end;

procedure TCollection.Changed;
begin
  if FUpdateCount = 0 then
    Update(nil);
end;

function TCollection.GetItem(Index: Integer): TCollectionItem;
begin
  Result := TCollectionItem(FItems[Index]);
end;

procedure TCollection.SetItem(Index: Integer; Value: TCollectionItem);
begin
  GetItem(Index).Assign(Value);
end;

procedure TCollection.Notify(Item: TCollectionItem; Action: TCollectionNotification);
begin
end;

procedure TCollection.Update(Item: TCollectionItem);
begin
end;

constructor TCollection.Create(AItemClass: TCollectionItemClass);
begin
  FItemClass := AItemClass;
  FItems := TFPList.Create;
end;

destructor TCollection.Destroy;
begin
  FUpdateCount := 1;
  if FItems <> nil then
    Clear;
  FItems.Free;
  inherited Destroy;
end;

function TCollection.Owner: TPersistent;
begin
  Result := GetOwner;
end;

function TCollection.Add: TCollectionItem;
begin
  Result := FItemClass.Create(Self);
end;

function TCollection.Insert(Index: Integer): TCollectionItem;
begin
  Result := Add;
  Result.Index := Index;
end;

procedure TCollection.Assign(Source: TPersistent);
var
  I: Integer;
begin
  if not (Source is TCollection) then
  begin
    inherited Assign(Source);
    Exit;
  end;
  Clear;
  for I := 0 to TCollection(Source).Count - 1 do
    Add.Assign(TCollection(Source).Items[I]);
end;

procedure TCollection.BeginUpdate;
begin
  Inc(FUpdateCount);
end;

procedure TCollection.EndUpdate;
begin
  if FUpdateCount > 0 then
    Dec(FUpdateCount);
  Changed;
end;

procedure TCollection.Clear;
begin
  if Count = 0 then
    Exit;
  BeginUpdate;
  try
    while Count > 0 do
      Items[Count - 1].Free;
  finally
    EndUpdate;
  end;
end;

procedure TCollection.Delete(Index: Integer);
begin
  Notify(Items[Index], cnDeleting);
  Items[Index].Free;
end;

procedure TCollection.Exchange(Index1, Index2: Integer);
begin
  FItems.Exchange(Index1, Index2);
end;

function TCollection.FindItemID(ID: Integer): TCollectionItem;
var
  I: Integer;
begin
  for I := 0 to Count - 1 do
    if Items[I].ID = ID then
      Exit(Items[I]);
  Result := nil;
end;

function TCollection.GetEnumerator: TCollectionEnumerator;
begin
  Result := TCollectionEnumerator.Create(FItems);
end;

function TOwnedCollection.GetOwner: TPersistent;
begin
  Result := FOwner;
end;

constructor TOwnedCollection.Create(AOwner: TPersistent; AItemClass: TCollectionItemClass);
begin
  FOwner := AOwner;
  inherited Create(AItemClass);
end;

function TComponentEnumerator.GetCurrent: TComponent;
begin
  Result := TComponent(inherited GetCurrent);
end;

function TComponent.GetComponent(Index: Integer): TComponent;
begin
  Result := nil;
  if ComponentCount > 0 then
    Result := TComponent(FComponents[Index]);
end;

function TComponent.GetComponentCount: Integer;
begin
  Result := FComponents.Count;
end;

function TComponent.GetComponentIndex: Integer;
begin
  Result := -1;
  if FOwner <> nil then
    Result := FOwner.FComponents.IndexOf(Pointer(Self));
end;

function TComponent.GetOwner: TPersistent;
begin
  Result := FOwner;
end;

procedure TComponent.Notification(AComponent: TComponent; Operation: TOperation);
var
  I: Integer;
begin
  if Operation = opRemove then
    RemoveFreeNotification(AComponent);
  for I := ComponentCount - 1 downto 0 do
    if I < ComponentCount then
      Components[I].Notification(AComponent, Operation);
end;

procedure TComponent.SetName(const NewName: TComponentName);
begin
  if (NewName <> '') and not IsValidIdent(NewName) then
    raise EComponentError.CreateFmt('"%s" is not a valid component name', [NewName]);
  if (FOwner <> nil) and not SameText(FName, NewName) and (FOwner.FindComponent(NewName) <> nil) then
    raise EComponentError.CreateFmt('Duplicate name: A component named "%s" already exists', [NewName]);
  FName := NewName;
end;

procedure TComponent.Loaded;
begin
  Exclude(FComponentState, csLoading);
end;

class function TComponent.NewInstance: TObject;
begin
  Result := inherited NewInstance;
  TComponent(Result).FComponents := TFPList.Create;
  TComponent(Result).FObservers := TFPList.Create;
end;

constructor TComponent.Create(AOwner: TComponent);
begin
  if AOwner <> nil then
    AOwner.InsertComponent(Self);
end;

destructor TComponent.Destroy;
var
  Observer: TComponent;
begin
  Destroying;
  while FObservers.Count > 0 do
  begin
    Observer := TComponent(FObservers.Extract(FObservers.Last));
    Observer.Notification(Self, opRemove);
  end;
  DestroyComponents;
  if FOwner <> nil then
    FOwner.RemoveComponent(Self);
  inherited Destroy;
end;

procedure TComponent.BeforeDestruction;
begin
  Destroying;
end;

procedure TComponent.DestroyComponents;
var
  Owned: TComponent;
begin
  while ComponentCount > 0 do
  begin
    Owned := Components[ComponentCount - 1];
    FComponents.Delete(ComponentCount - 1);
    Owned.FOwner := nil;
    Owned.Free;
  end;
end;

procedure TComponent.Destroying;
var
  I: Integer;
begin
  if csDestroying in FComponentState then
    Exit;
  Include(FComponentState, csDestroying);
  for I := 0 to ComponentCount - 1 do
    Components[I].Destroying;
end;

function TComponent.FindComponent(const AName: string): TComponent;
var
  I: Integer;
begin
  for I := 0 to ComponentCount - 1 do
    if (AName <> '') and SameText(Components[I].Name, AName) then
      Exit(Components[I]);
  Result := nil;
end;

procedure TComponent.FreeNotification(AComponent: TComponent);
begin
  if FObservers.IndexOf(Pointer(AComponent)) >= 0 then
    Exit;
  FObservers.Add(Pointer(AComponent));
  AComponent.FreeNotification(Self);
end;

procedure TComponent.RemoveFreeNotification(AComponent: TComponent);
begin
  FObservers.Remove(Pointer(AComponent));
  AComponent.FObservers.Remove(Pointer(Self));
end;

function TComponent.GetEnumerator: TComponentEnumerator;
begin
  Result := TComponentEnumerator.Create(FComponents);
end;

function TComponent.GetNamePath: string;
begin
  Result := FName;
end;

procedure TComponent.InsertComponent(AComponent: TComponent);
begin
  if AComponent.FOwner <> nil then
    AComponent.FOwner.RemoveComponent(AComponent);
  FComponents.Add(Pointer(AComponent));
  AComponent.FOwner := Self;
  Notification(AComponent, opInsert);
end;

procedure TComponent.RemoveComponent(AComponent: TComponent);
begin
  Notification(AComponent, opRemove);
  FComponents.Remove(Pointer(AComponent));
  AComponent.FOwner := nil;
end;
