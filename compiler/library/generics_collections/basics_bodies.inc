procedure __RequireInRange(Condition: Boolean);
begin
  if not Condition then
    raise EArgumentOutOfRangeException.Create('Argument out of range');
end;

function TEnumerator<T>.MoveNext: Boolean;
begin
  Result := DoMoveNext;
end;

function TEnumerable<T>.GetEnumerator: TEnumerator<T>;
begin
  Result := DoGetEnumerator;
end;

function TEnumerable<T>.ToArray: TArray<T>;
var
  Item: T;
  Items: TArray<T>;
begin
  Items := nil;
  for Item in Self do
  begin
    SetLength(Items, Length(Items) + 1);
    Items[High(Items)] := Item;
  end;
  Result := Items;
end;

constructor TPair<TKey, TValue>.Create(const AKey: TKey; const AValue: TValue);
begin
  Key := AKey;
  Value := AValue;
end;

class procedure TArrayHelper<T>.SortRange(var Values: array of T; Left, Right: SizeInt; const Comparer: IComparer<T>);
var
  I, J: SizeInt;
  Pivot, Item: T;
begin
  while Left < Right do
  begin
    I := Left;
    J := Right;
    Pivot := Values[(Left + Right) div 2];
    repeat
      while Comparer.Compare(Values[I], Pivot) < 0 do
        Inc(I);
      while Comparer.Compare(Values[J], Pivot) > 0 do
        Dec(J);
      if I <= J then
      begin
        Item := Values[I];
        Values[I] := Values[J];
        Values[J] := Item;
        Inc(I);
        Dec(J);
      end;
    until I > J;
    SortRange(Values, Left, J, Comparer);
    Left := I;
  end;
end;

class procedure TArrayHelper<T>.Sort(var Values: array of T);
begin
  Sort(Values, TComparer<T>.Default);
end;

class procedure TArrayHelper<T>.Sort(var Values: array of T; const Comparer: IComparer<T>);
begin
  SortRange(Values, 0, High(Values), Comparer);
end;

class procedure TArrayHelper<T>.Sort(var Values: array of T; const Comparer: IComparer<T>; Index, Count: SizeInt);
begin
  SortRange(Values, Index, Index + Count - 1, Comparer);
end;

class function TArrayHelper<T>.BinarySearch(const Values: array of T; const Item: T; out FoundIndex: SizeInt): Boolean;
begin
  Result := BinarySearch(Values, Item, FoundIndex, TComparer<T>.Default);
end;

class function TArrayHelper<T>.BinarySearch(const Values: array of T; const Item: T; out FoundIndex: SizeInt;
  const Comparer: IComparer<T>): Boolean;
begin
  Result := BinarySearch(Values, Item, FoundIndex, Comparer, 0, Length(Values));
end;

class function TArrayHelper<T>.BinarySearch(const Values: array of T; const Item: T; out FoundIndex: SizeInt;
  const Comparer: IComparer<T>; Index, Count: SizeInt): Boolean;
var
  Last, Middle: SizeInt;
  Comparison: Integer;
begin
  Last := Index + Count - 1;
  while Index <= Last do
  begin
    Middle := (Index + Last) div 2;
    Comparison := Comparer.Compare(Values[Middle], Item);
    if Comparison = 0 then
    begin
      FoundIndex := Middle;
      Exit(True);
    end;
    if Comparison < 0 then
      Index := Middle + 1
    else
      Last := Middle - 1;
  end;
  FoundIndex := -1;
  Result := False;
end;
