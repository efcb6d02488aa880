{ The units Contnrs and fgl. }
{$mode objfpc}{$H+}
uses SysUtils, Contnrs, fgl;

type
  TItem = class
    Name: string;
    constructor Create(const AName: string);
    destructor Destroy; override;
    procedure Show(Item: string; const Key: string; var GoOn: Boolean);
  end;
  TNumbers = specialize TFPGList<Integer>;
  TItems = specialize TFPGObjectList<TItem>;
  TAges = specialize TFPGMap<string, Integer>;
  TOwned = specialize TFPGMapObject<Integer, TItem>;

constructor TItem.Create(const AName: string);
begin
  Name := AName;
end;

destructor TItem.Destroy;
begin
  Write('~', Name, ' ');
end;

procedure TItem.Show(Item: string; const Key: string; var GoOn: Boolean);
begin
  Write(Key, '=', Item, ' ');
end;

function ByTens(const A, B: Integer): Integer;
begin
  Result := A div 10 - B div 10;
end;

procedure Plain;
var
  List: TObjectList;
  Fast: TFPObjectList;
  Queue: TObjectQueue;
  Names: TFPHashObjectList;
  Table: TFPStringHashTable;
  Item: TItem;
  C: Char;
begin
  List := TObjectList.Create;
  Fast := TFPObjectList.Create;
  Names := TFPHashObjectList.Create;
  Queue := TObjectQueue.Create;
  Table := TFPStringHashTable.CreateWith(10, @RSHash);
  for C := 'a' to 'e' do
  begin
    Queue.Push(List[List.Add(TItem.Create(C))]);
    Fast.Add(TItem.Create(UpCase(C)));
    Names.Add(C, TItem.Create(C + C));
    Table[C + 'key'] := C;
  end;
  WriteLn(TItem(Queue.Pop).Name, TItem(Queue.Peek).Name, Queue.Count, TItem(Names.Find('c')).Name, Names.FindIndexOf('z'), Table.HashTableSize);
  List.Delete(1);
  Item := TItem(List.Extract(List[0]));
  Fast[0] := nil;
  Names.Delete(0);
  Table.Delete('bkey');
  Table.Iterate(@Item.Show);
  try
    Table.Add('akey', '');
  except
    on E: EDuplicate do WriteLn(E.Message);
  end;
  List.Free;
  Fast.Free;
  Names.Free;
  WriteLn;
end;

procedure Generic;
var
  Numbers: TNumbers;
  Items: TItems;
  Ages: TAges;
  Owned: TOwned;
  I: Integer;
begin
  Numbers := TNumbers.Create;
  for I := 1 to 20 do
    Numbers.Add(I * 17 mod 41);
  Numbers.Sort(@ByTens);
  Numbers.Insert(2, -1);
  Numbers.Move(0, 4);
  Numbers.Remove(34);
  for I in Numbers do
    Write(I, ' ');
  WriteLn(Numbers.First, Numbers.Last, Numbers.IndexOf(40));
  Items := TItems.Create;
  for I := 1 to 4 do
    Items.Add(TItem.Create(IntToStr(I)));
  Items[1] := TItem.Create('new');
  Items.Extract(Items[0]);
  Items.Delete(1);
  Items.Free;
  Ages := TAges.Create;
  Ages['zoe'] := 3;
  Ages.Add('bob', 5);
  Ages['amy'] := 4;
  Write(Ages.Keys[0], Ages.IndexOfData(4));
  Ages.Sorted := True;
  Ages.Add('bob', 6);
  Ages.Remove('zoe');
  for I := 0 to Ages.Count - 1 do
    Write(' ', Ages.Keys[I], Ages.Data[I]);
  WriteLn(Ages.TryGetData('eve', I), Ages.Find('b', I), I);
  try
    WriteLn(Ages['eve']);
  except
    on E: EListError do WriteLn(E.ClassName);
  end;
  try
    Numbers.Delete(99);
  except
    on E: EListError do WriteLn(E.Message);
  end;
  Owned := TOwned.Create;
  Owned[1] := TItem.Create('x');
  Owned[1] := TItem.Create('y');
  Owned.Free;
  WriteLn;
end;

begin
  Plain;
  Generic;
end.
