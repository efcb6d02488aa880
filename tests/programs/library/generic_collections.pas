{ The generic collections, down to the order of a dictionary's keys. }
{$mode delphi}
uses SysUtils, Generics.Defaults, Generics.Collections;

type
  TItem = class
    Number: Integer;
    constructor Create(ANumber: Integer);
    destructor Destroy; override;
  end;
  TColour = (Red, Green, Blue);
  TPlace = record
    X, Y: Integer;
  end;

constructor TItem.Create(ANumber: Integer);
begin
  Number := ANumber;
end;

destructor TItem.Destroy;
begin
  Write('~', Number, ' ');
end;

function ByTens(constref A, B: Integer): Integer;
begin
  Result := A div 10 - B div 10;
end;

procedure Lists;
var
  Numbers: TList<Integer>;
  Words: TList<string>;
  Reals: TArray<Double>;
  Colours: TList<TColour>;
  Items: TObjectList<TItem>;
  Stack: TObjectStack<TItem>;
  Queue: TQueue<Cardinal>;
  I: Integer;
  Index: SizeInt;
  S: string;
begin
  Numbers := TList<Integer>.Create;
  for I := 1 to 20 do
    Numbers.Add(I * 17 mod 41 - 5);
  Numbers.Sort(TComparer<Integer>.Construct(ByTens));
  Numbers.DeleteRange(2, 3);
  Numbers.Move(0, 3);
  for I in Numbers do
    Write(I, ' ');
  Numbers.Sort;
  WriteLn(Numbers.First, Numbers.BinarySearch(12, Index), Index, Numbers.BinarySearch(13, Index), Index);
  Words := TList<string>.Create;
  Words.AddRange(['pear', 'Fig', 'apple']);
  Words.Sort;
  Words.Reverse;
  for S in Words do
    Write(S, ' ');
  Reals := [2.5, -1, 0.5];
  TArrayHelper<Double>.Sort(Reals);
  Colours := TList<TColour>.Create;
  Colours.AddRange([Blue, Red, Green]);
  Colours.Sort;
  WriteLn(Words.IndexOf('fi' + 'g'), Reals[0]: 0: 1, Colours[0], Colours.Contains(Green));
  Items := TObjectList<TItem>.Create;
  Stack := TObjectStack<TItem>.Create;
  Queue := TQueue<Cardinal>.Create;
  for I := 1 to 5 do
  begin
    Items.Add(TItem.Create(I));
    Stack.Push(TItem.Create(10 * I));
  end;
  Items.Remove(Items[2]);
  Items.Extract(Items[0]);
  Items[0] := TItem.Create(9);
  Items.Free;
  Stack.Pop;
  Stack.Free;
  for I := 1 to 50 do
  begin
    Queue.Enqueue(I);
    if I mod 3 > 0 then
      Queue.Dequeue;
  end;
  WriteLn(Queue.Count, ' ', Queue.Peek);
  try
    Numbers.Delete(99);
  except
    on E: Exception do WriteLn(E.ClassName, E.Message);
  end;
end;

procedure Tables;
var
  Squares: TDictionary<string, Integer>;
  Places: TDictionary<TPlace, Char>;
  Owned: TObjectDictionary<Byte, TItem>;
  Odds, Triples: THashSet<Int64>;
  Pair: TPair<string, Integer>;
  Place: TPlace;
  I: Integer;
  Big: Int64;
  C: Char;
begin
  Squares := TDictionary<string, Integer>.Create;
  Places := TDictionary<TPlace, Char>.Create;
  Owned := TObjectDictionary<Byte, TItem>.Create([doOwnsValues]);
  Odds := THashSet<Int64>.Create;
  Triples := THashSet<Int64>.Create;
  for I := 1 to 40 do
  begin
    Squares.Add('k' + IntToStr(I), I * I);
    if I mod 4 = 0 then
      Squares.Remove('k' + IntToStr(I - 2));
    Place.X := I mod 3;
    Place.Y := I mod 4;
    Places.AddOrSetValue(Place, Chr(64 + I));
    Odds.Add(2 * I + 1);
    Triples.Add(3 * I);
  end;
  Squares['k1'] := -1;
  for Pair in Squares do
    Write(Pair.Key, '=', Pair.Value, ' ');
  for C in Places.Values do
    Write(C);
  WriteLn(Squares.Count, Squares.TryGetValue('k2', I), Squares.ContainsValue(9), Length(Squares.Keys.ToArray));
  Odds.ExceptWith(Triples);
  for Big in Odds do
    Write(Big, ' ');
  for I := 1 to 4 do
    Owned.AddOrSetValue(I mod 3, TItem.Create(I));
  Owned.Free;
  try
    Squares['none'] := 0;
  except
    on E: Exception do WriteLn(E.ClassName, E.Message);
  end;
end;

begin
  Lists;
  Tables;
end.
