{ The usual primes for hash tables, each about midway between two powers of two. }
function FindPrimeSize(Requested: LongWord): LongWord;
const
  Primes: array[1..22] of LongWord = (53, 97, 193, 389, 769, 1543, 3079, 6151, 12289, 24593, 49157,
    98317, 196613, 393241, 786433, 1572869, 3145739, 6291469, 12582917, 25165843, 50331653, 100663319);
var
  Prime: LongWord;
begin
  for Prime in Primes do
    if Prime >= Requested then
      Exit(Prime);
  Result := Requested;
end;

function TFPHashList.GetCount: Integer;
begin
  Result := Length(FItems);
end;

procedure TFPHashList.CheckIndex(Index: Integer);
begin
  if (Index < 0) or (Index >= Count) then
    TFPList.Error('List index exceeds bounds (%d)', Index);
end;

procedure TFPHashList.Link(Index: Integer);
var
  Bucket: Integer;
begin
  Bucket := RSHash(FNames[Index], Length(FHeads));
  FNext[Index] := FHeads[Bucket];
  FHeads[Bucket] := Index;
end;

procedure TFPHashList.Relink;
var
  I: Integer;
begin
  SetLength(FHeads, 2 * Count + 1);
  SetLength(FNext, Count);
  for I := 0 to High(FHeads) do
    FHeads[I] := -1;
  for I := 0 to Count - 1 do
    Link(I);
end;

function TFPHashList.Get(Index: Integer): Pointer;
begin
  CheckIndex(Index);
  Result := FItems[Index];
end;

procedure TFPHashList.Put(Index: Integer; Item: Pointer);
begin
  CheckIndex(Index);
  FItems[Index] := Item;
end;

function TFPHashList.Add(const Name: ShortString; Item: Pointer): Integer;
begin
  Result := Count;
  SetLength(FNames, Result + 1);
  SetLength(FItems, Result + 1);
  SetLength(FNext, Result + 1);
  FNames[Result] := Name;
  FItems[Result] := Item;
  if Count > Length(FHeads) then
    Relink
  else
    Link(Result);
end;

procedure TFPHashList.Clear;
begin
  FNames := nil;
  FItems := nil;
  Relink;
end;

procedure TFPHashList.Delete(Index: Integer);
begin
  CheckIndex(Index);
  System.Delete(FNames, Index, 1);
  System.Delete(FItems, Index, 1);
  Relink;
end;

function TFPHashList.FindIndexOf(const Name: ShortString): Integer;
var
  Requested: string;
begin
  if Count = 0 then
    Exit(-1);
  Requested := Name;
  Result := FHeads[RSHash(Requested, Length(FHeads))];
  while (Result >= 0) and ((FItems[Result] = nil) or (FNames[Result] <> Requested)) do
    Result := FNext[Result];
end;

function TFPHashList.Find(const Name: ShortString): Pointer;
var
  Index: Integer;
begin
  Index := FindIndexOf(Name);
  Result := nil;
  if Index >= 0 then
    Result := FItems[Index];
end;

function TFPHashList.IndexOf(Item: Pointer): Integer;
var
  I: Integer;
begin
  for I := 0 to Count - 1 do
    if FItems[I] = Item then
      Exit(I);
  Result := -1;
end;

function TFPHashList.NameOfIndex(Index: Integer): ShortString;
begin
  CheckIndex(Index);
  Result := FNames[Index];
end;

function TFPHashList.Remove(Item: Pointer): Integer;
begin
  Result := IndexOf(Item);
  if Result >= 0 then
    Delete(Result);
end;

function TFPHashList.Rename(const OldName, NewName: ShortString): Integer;
begin
  Result := FindIndexOf(OldName);
  if Result < 0 then
    Exit;
  FNames[Result] := NewName;
  Relink;
end;

function TFPHashObjectList.GetCount: Integer;
begin
  Result := FList.Count;
end;

function TFPHashObjectList.GetItem(Index: Integer): TObject;
begin
  Result := TObject(FList[Index]);
end;

procedure TFPHashObjectList.SetItem(Index: Integer; Item: TObject);
begin
  if FOwnsObjects then
    Items[Index].Free;
  FList[Index] := Pointer(Item);
end;

constructor TFPHashObjectList.Create(FreeObjects: Boolean);
begin
  FList := TFPHashList.Create;
  FOwnsObjects := FreeObjects;
end;

destructor TFPHashObjectList.Destroy;
begin
  Clear;
  FList.Free;
  inherited Destroy;
end;

function TFPHashObjectList.Add(const Name: ShortString; Item: TObject): Integer;
begin
  Result := FList.Add(Name, Pointer(Item));
end;

procedure TFPHashObjectList.Clear;
var
  I: Integer;
begin
  for I := 0 to Count - 1 do
    Items[I] := nil;
  FList.Clear;
end;

procedure TFPHashObjectList.Delete(Index: Integer);
begin
  Items[Index] := nil;
  FList.Delete(Index);
end;

function TFPHashObjectList.Find(const Name: ShortString): TObject;
begin
  Result := TObject(FList.Find(Name));
end;

function TFPHashObjectList.FindIndexOf(const Name: ShortString): Integer;
begin
  Result := FList.FindIndexOf(Name);
end;

function TFPHashObjectList.IndexOf(Item: TObject): Integer;
begin
  Result := FList.IndexOf(Pointer(Item));
end;

function TFPHashObjectList.NameOfIndex(Index: Integer): ShortString;
begin
  Result := FList.NameOfIndex(Index);
end;

function TFPHashObjectList.Remove(Item: TObject): Integer;
begin
  Result := IndexOf(Item);
  if Result >= 0 then
    Delete(Result);
end;

function TFPHashObjectList.Rename(const OldName, NewName: ShortString): Integer;
begin
  Result := FList.Rename(OldName, NewName);
end;

constructor THTCustomNode.CreateWith(const AKey: string);
begin
  FKey := AKey;
end;

function TFPCustomHashTable.GetHashTableSize: LongWord;
begin
  Result := Length(FChains);
end;

function TFPCustomHashTable.ChainOf(const Key: string): Integer;
begin
  Result := FHashFunction(Key, Length(FChains));
end;

procedure TFPCustomHashTable.AddNode(Node: THTCustomNode);
var
  Last: THTCustomNode;
begin
  if Find(Node.Key) <> nil then
    raise EDuplicate.CreateFmt('An item with key %s already exists', [Node.Key]);
  Last := FChains[ChainOf(Node.Key)];
  while (Last <> nil) and (Last.FNext <> nil) do
    Last := Last.FNext;
  if Last = nil then
    FChains[ChainOf(Node.Key)] := Node
  else
    Last.FNext := Node;
  Inc(FCount);
end;

procedure TFPCustomHashTable.FreeNode(Node: THTCustomNode);
begin
  Node.Free;
end;

function TFPCustomHashTable.NodeAfter(Node: THTCustomNode): THTCustomNode;
var
  Chain: Integer;
begin
  Result := nil;
  Chain := 0;
  if Node <> nil then
  begin
    Result := Node.FNext;
    Chain := ChainOf(Node.Key) + 1;
  end;
  while (Result = nil) and (Chain < Length(FChains)) do
  begin
    Result := FChains[Chain];
    Inc(Chain);
  end;
end;

constructor TFPCustomHashTable.Create;
begin
  CreateWith(196613, @RSHash);
end;

constructor TFPCustomHashTable.CreateWith(TableSize: LongWord; HashFunction: THashFunction);
begin
  SetLength(FChains, FindPrimeSize(TableSize));
  FHashFunction := HashFunction;
end;

destructor TFPCustomHashTable.Destroy;
begin
  Clear;
  inherited Destroy;
end;

procedure TFPCustomHashTable.Clear;
var
  I: Integer;
begin
  for I := 0 to High(FChains) do
    while FChains[I] <> nil do
      Delete(FChains[I].Key);
end;

procedure TFPCustomHashTable.Delete(const Key: string);
var
  Node, Before: THTCustomNode;
begin
  Node := Find(Key);
  if Node = nil then
    Exit;
  Before := FChains[ChainOf(Key)];
  if Before = Node then
    FChains[ChainOf(Key)] := Node.FNext
  else
  begin
    while Before.FNext <> Node do
      Before := Before.FNext;
    Before.FNext := Node.FNext;
  end;
  Dec(FCount);
  FreeNode(Node);
end;

function TFPCustomHashTable.Find(const Key: string): THTCustomNode;
begin
  Result := FChains[ChainOf(Key)];
  while (Result <> nil) and (Result.FKey <> Key) do
    Result := Result.FNext;
end;

function TFPCustomHashTable.IsEmpty: Boolean;
begin
  Result := FCount = 0;
end;

function TFPDataHashTable.GetData(const Key: string): Pointer;
var
  Node: THTCustomNode;
begin
  Node := Find(Key);
  Result := nil;
  if Node <> nil then
    Result := THTDataNode(Node).Data;
end;

procedure TFPDataHashTable.SetData(const Key: string; Item: Pointer);
var
  Node: THTCustomNode;
begin
  Node := Find(Key);
  if Node = nil then
    Add(Key, Item)
  else
    THTDataNode(Node).Data := Item;
end;

procedure TFPDataHashTable.Add(const Key: string; Item: Pointer);
var
  Node: THTDataNode;
begin
  Node := THTDataNode.CreateWith(Key);
  Node.Data := Item;
  AddNode(Node);
end;

function TFPDataHashTable.Iterate(Method: TDataIteratorMethod): THTDataNode;
var
  ShouldContinue: Boolean;
begin
  Result := nil;
  ShouldContinue := True;
  repeat
    Result := THTDataNode(NodeAfter(Result));
    if Result <> nil then
      Method(Result.Data, Result.Key, ShouldContinue);
  until (Result = nil) or not ShouldContinue;
end;

function TFPStringHashTable.GetData(const Key: string): string;
var
  Node: THTCustomNode;
begin
  Node := Find(Key);
  Result := '';
  if Node <> nil then
    Result := THTStringNode(Node).Data;
end;

procedure TFPStringHashTable.SetData(const Key: string; Item: string);
var
  Node: THTCustomNode;
begin
  Node := Find(Key);
  if Node = nil then
    Add(Key, Item)
  else
    THTStringNode(Node).Data := Item;
end;

procedure TFPStringHashTable.Add(const Key: string; Item: string);
var
  Node: THTStringNode;
begin
  Node := THTStringNode.CreateWith(Key);
  Node.Data := Item;
  AddNode(Node);
end;

function TFPStringHashTable.Iterate(Method: TStringIteratorMethod): THTStringNode;
var
  ShouldContinue: Boolean;
begin
  Result := nil;
  ShouldContinue := True;
  repeat
    Result := THTStringNode(NodeAfter(Result));
    if Result <> nil then
      Method(Result.Data, Result.Key, ShouldContinue);
  until (Result = nil) or not ShouldContinue;
end;

function TFPObjectHashTable.GetData(const Key: string): TObject;
var
  Node: THTCustomNode;
begin
  Node := Find(Key);
  Result := nil;
  if Node <> nil then
    Result := THTObjectNode(Node).Data;
end;

procedure TFPObjectHashTable.SetData(const Key: string; Item: TObject);
var
  Node: THTCustomNode;
begin
  Node := Find(Key);
  if Node = nil then
    Add(Key, Item)
  else
    THTObjectNode(Node).Data := Item;
end;

procedure TFPObjectHashTable.FreeNode(Node: THTCustomNode);
begin
  if FOwnsObjects then
    THTObjectNode(Node).Data.Free;
  Node.Free;
end;

constructor TFPObjectHashTable.Create(AOwnsObjects: Boolean);
begin
  inherited Create;
  FOwnsObjects := AOwnsObjects;
end;

constructor TFPObjectHashTable.CreateWith(TableSize: LongWord; HashFunction: THashFunction; AOwnsObjects: Boolean);
begin
  inherited CreateWith(TableSize, HashFunction);
  FOwnsObjects := AOwnsObjects;
end;

procedure TFPObjectHashTable.Add(const Key: string; Item: TObject);
var
  Node: THTObjectNode;
begin
  Node := THTObjectNode.CreateWith(Key);
  Node.Data := Item;
  AddNode(Node);
end;

function TFPObjectHashTable.Iterate(Method: TObjectIteratorMethod): THTObjectNode;
var
  ShouldContinue: Boolean;
begin
  Result := nil;
  ShouldContinue := True;
  repeat
    Result := THTObjectNode(NodeAfter(Result));
    if Result <> nil then
      Method(Result.Data, Result.Key, ShouldContinue);
  until (Result = nil) or not ShouldContinue;
end;

function RSHash(const S: string; const TableSize: LongWord): LongWord;
var
  Factor: LongWord;
  C: Char;
begin
  Factor := 63689;
  Result := 0;
  for C in S do
  begin
    Result := LongWord(Result * Factor + Ord(C));
    Factor := LongWord(Factor * 378551);
  end;
  Result := (Result and $7FFFFFFF) mod TableSize;
end;
