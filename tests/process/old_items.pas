{ Lists the typed file items.dat. With UPGRADE it first converts old_items.dat, which pasj 7571d06
  wrote from this program with CREATE, when an Extended had 8 bytes. }
program OldItems;

type
  TItem = record
    Id: Byte;
    Price: Extended;
    Name: string[6];
    case Kind: Boolean of
      False: (Count: Word);
      True: (Flag: Char; Range: array[0..1] of Extended);
  end;
  TOldItem = record
    Id: Byte;
    Price: Double;
    Name: string[6];
    case Kind: Boolean of
      False: (Count: Word);
      True: (Flag: Char; Range: array[0..1] of Double);
  end;

var
  Items: file of TItem;
  OldFile: file of TOldItem;
  Item: TItem;
  OldItem: TOldItem;
  Index: Integer;
begin
  Assign(Items, 'items.dat');
{$ifdef CREATE}
  Rewrite(Items);
  for Index := 1 to 3 do
  begin
    Item.Id := Index;
    Item.Price := Index * 0.1;
    Item.Name := 'item ' + Chr(Ord('0') + Index);
    Item.Kind := True;
    Item.Range[0] := -Index;
    Item.Range[1] := Index * 1E300;
    Write(Items, Item);
  end;
  Close(Items);
{$endif}
{$ifdef UPGRADE}
  Assign(OldFile, 'old_items.dat');
  Reset(OldFile);
  Rewrite(Items);
  while not Eof(OldFile) do
  begin
    Read(OldFile, OldItem);
    Item.Id := OldItem.Id;
    Item.Price := OldItem.Price;
    Item.Name := OldItem.Name;
    Item.Kind := OldItem.Kind;
    for Index := 0 to 1 do
      Item.Range[Index] := OldItem.Range[Index];
    Write(Items, Item);
  end;
  Close(Items);
{$endif}
  {$I-} Reset(Items); {$I+}
  if IOResult <> 0 then
    Rewrite(Items);
  while not Eof(Items) do
  begin
    Read(Items, Item);
    WriteLn(Item.Id, Item.Price:5:2, ' ', Item.Name, ' ', Item.Kind, Item.Range[0]:3:0, Item.Range[1]:10);
  end;
end.
