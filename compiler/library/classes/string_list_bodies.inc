function CompareListed(List: TStringList; Index1, Index2: Integer): Integer;
begin
  Result := List.DoCompareText(List.FStrings[Index1], List.FStrings[Index2]);
end;

function ComputeGrownCapacity(Capacity: Integer): Integer;
begin
  if Capacity = 0 then
    Result := 4
  else if Capacity < 256 then
    Result := 4 * Capacity
  else
    Result := Capacity + Capacity div 4;
end;

function TStringList.GetSorted: Boolean;
begin
  Result := FSortStyle <> sslNone;
end;

procedure TStringList.SetSorted(Value: Boolean);
begin
  if Value then
    SetSortStyle(sslAuto)
  else
    SetSortStyle(sslNone);
end;

procedure TStringList.SetSortStyle(Value: TStringsSortStyle);
begin
  if Value = sslAuto then
    Sort;
  FSortStyle := Value;
end;

procedure TStringList.SetCaseSensitive(Value: Boolean);
begin
  if Value = FCaseSensitive then
    Exit;
  FCaseSensitive := Value;
  if FSortStyle = sslAuto then
    SortAll(@CompareListed);
end;

procedure TStringList.RaiseIfSorted;
begin
  if FSortStyle = sslAuto then
    Error('Operation not allowed on sorted list', 0);
end;

procedure TStringList.FreeItems;
var
  I: Integer;
begin
  if FOwnsObjects then
    for I := 0 to High(FObjects) do
      FObjects[I].Free;
  FStrings := nil;
  FObjects := nil;
  FCapacity := 0;
end;

function TStringList.Partition(Left, Right: Integer; Compare: TStringListSortCompare): Integer;
begin
  { Free Pascal draws the pivot from Random, which shows in later numbers and among equal strings. }
  Result := Left + Random(Right - Left);
  while Left < Right do
  begin
    while (Left < Result) and (Compare(Self, Left, Result) <= 0) do
      Inc(Left);
    while (Right > Result) and (Compare(Self, Right, Result) > 0) do
      Dec(Right);
    ExchangeItems(Left, Right);
    if (Result = Left) or (Result = Right) then
      Result := Left + Right - Result;
  end;
end;

procedure TStringList.SortRange(Left, Right: Integer; Compare: TStringListSortCompare);
var
  Pivot: Integer;
begin
  while Right - Left > 1 do
  begin
    Pivot := Partition(Left, Right, Compare);
    SortRange(Left, Pivot - 1, Compare);
    Left := Pivot + 1;
  end;
  if (Left < Right) and (Compare(Self, Left, Right) > 0) then
    ExchangeItems(Left, Right);
end;

procedure TStringList.SortAll(Compare: TStringListSortCompare);
begin
  if Count < 2 then
    Exit;
  Changing;
  SortRange(0, Count - 1, Compare);
  Changed;
end;

procedure TStringList.CheckIndex(Index: Integer);
begin
  if (Index < 0) or (Index >= Length(FStrings)) then
    Error('List index (%d) out of bounds', Index);
end;

procedure TStringList.ExchangeItems(Index1, Index2: Integer);
var
  S: string;
  Obj: TObject;
begin
  S := FStrings[Index1];
  FStrings[Index1] := FStrings[Index2];
  FStrings[Index2] := S;
  Obj := FObjects[Index1];
  FObjects[Index1] := FObjects[Index2];
  FObjects[Index2] := Obj;
end;

procedure TStringList.Changed;
begin
  if (UpdateCount = 0) and Assigned(FOnChange) then
    FOnChange(Self);
end;

procedure TStringList.Changing;
begin
  if (UpdateCount = 0) and Assigned(FOnChanging) then
    FOnChanging(Self);
end;

function TStringList.Get(Index: Integer): string;
begin
  CheckIndex(Index);
  Result := FStrings[Index];
end;

function TStringList.GetCount: Integer;
begin
  Result := Length(FStrings);
end;

function TStringList.GetCapacity: Integer;
begin
  Result := FCapacity;
end;

procedure TStringList.SetCapacity(NewCapacity: Integer);
begin
  if NewCapacity < 0 then
    Error('List capacity (%d) exceeded.', NewCapacity);
  while Count > NewCapacity do
    Delete(Count - 1);
  FCapacity := NewCapacity;
end;

function TStringList.GetObject(Index: Integer): TObject;
begin
  CheckIndex(Index);
  Result := FObjects[Index];
end;

procedure TStringList.Put(Index: Integer; const S: string);
begin
  RaiseIfSorted;
  CheckIndex(Index);
  Changing;
  FStrings[Index] := S;
  Changed;
end;

procedure TStringList.PutObject(Index: Integer; AObject: TObject);
begin
  CheckIndex(Index);
  Changing;
  FObjects[Index] := AObject;
  Changed;
end;

procedure TStringList.SetUpdateState(Updating: Boolean);
begin
  if Updating then
    Changing
  else
    Changed;
end;

procedure TStringList.InsertItem(Index: Integer; const S: string);
begin
  Changing;
  if Length(FStrings) = FCapacity then
    FCapacity := ComputeGrownCapacity(FCapacity);
  if Index = Length(FStrings) then
  begin
    SetLength(FStrings, Index + 1);
    SetLength(FObjects, Index + 1);
    FStrings[Index] := S;
  end
  else
  begin
    System.Insert(S, FStrings, Index);
    System.Insert(TObject(nil), FObjects, Index);
  end;
  Changed;
end;

function TStringList.DoCompareText(const S1, S2: string): PtrInt;
begin
  Result := CompareStrings(S1, S2);
end;

function TStringList.CompareStrings(const S1, S2: string): Integer;
begin
  if FCaseSensitive then
    Result := AnsiCompareStr(S1, S2)
  else if FUseLocale then
    Result := AnsiCompareText(S1, S2)
  else
    Result := CompareText(S1, S2);
end;

constructor TStringList.Create;
begin
  inherited Create;
  FUseLocale := True;
end;

destructor TStringList.Destroy;
begin
  FreeItems;
  inherited Destroy;
end;

function TStringList.Add(const S: string): Integer;
begin
  Result := Length(FStrings);
  if (FSortStyle = sslAuto) and Find(S, Result) then
    case FDuplicates of
      dupIgnore: Exit;
      dupError: Error('String list does not allow duplicates', 0);
    end;
  InsertItem(Result, S);
end;

procedure TStringList.Clear;
begin
  if Count = 0 then
    Exit;
  Changing;
  FreeItems;
  Changed;
end;

procedure TStringList.Delete(Index: Integer);
begin
  CheckIndex(Index);
  Changing;
  if FOwnsObjects then
    FObjects[Index].Free;
  System.Delete(FStrings, Index, 1);
  System.Delete(FObjects, Index, 1);
  Changed;
end;

procedure TStringList.Exchange(Index1, Index2: Integer);
begin
  CheckIndex(Index1);
  CheckIndex(Index2);
  Changing;
  ExchangeItems(Index1, Index2);
  Changed;
end;

function TStringList.Find(const S: string; out Index: Integer): Boolean;
var
  Limit, Middle: Integer;
  Order: PtrInt;
begin
  if not Sorted then
    raise EListError.Create('Cannot use find on unsorted list');
  Result := False;
  Index := 0;
  Limit := Length(FStrings);
  while Index < Limit do
  begin
    Middle := (Index + Limit - 1) div 2;
    Order := DoCompareText(S, FStrings[Middle]);
    Result := Result or (Order = 0);
    if Order > 0 then
      Index := Middle + 1
    else
      Limit := Middle;
  end;
end;

function TStringList.IndexOf(const S: string): Integer;
begin
  if not Sorted then
    Result := inherited IndexOf(S)
  else if not Find(S, Result) then
    Result := -1;
end;

procedure TStringList.Insert(Index: Integer; const S: string);
begin
  RaiseIfSorted;
  if Index <> Count then
    CheckIndex(Index);
  InsertItem(Index, S);
end;

procedure TStringList.Sort;
begin
  CustomSort(@CompareListed);
end;

procedure TStringList.CustomSort(Compare: TStringListSortCompare);
begin
  if FSortStyle <> sslAuto then
    SortAll(Compare);
end;
