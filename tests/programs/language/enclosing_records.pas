{ Pointers that change their type: from a field to its record or instance, and between records that
  begin alike, also through a list. }
{$mode objfpc}{$H+}
uses Classes;

type
  PLink = ^TLink;
  TLink = record
    Next: PLink;
  end;
  PItem = ^TItem;
  TItem = record
    Name: string;
    Link: TLink;
    Weight: Double;
  end;
  THook = record
    Count: Integer;
  end;
  TOwner = class
    Value: Integer;
    Hook: THook;
  end;
  PHeader = ^THeader;
  THeader = record
    Kind: Integer;
  end;
  PNumber = ^TNumber;
  TNumber = record
    Kind: Integer;
    Value: Double;
  end;
  PText = ^TText;
  TText = record
    Header: THeader;
    Value: string;
  end;

procedure WalkLinks;
var
  Head: TLink;
  Link: PLink;
  Item: PItem;
  Weight: PDouble;
  Letter: Char;
begin
  Head.Next := nil;
  for Letter := 'a' to 'c' do
  begin
    New(Item);
    Item^.Name := Letter;
    Item^.Link.Next := Head.Next;
    Head.Next := @Item^.Link;
  end;
  Link := Head.Next;
  while Link <> nil do
  begin
    Item := PItem(PByte(Link) - PtrUInt(@PItem(nil)^.Link));
    Write(Item^.Name, PItem(PtrUInt(Link) - PtrUInt(@PItem(nil)^.Link))^.Name, ' ');
    Link := Link^.Next;
  end;
  Weight := @Item^.Weight;
  WriteLn(PItem(Pointer(Weight) - PtrUInt(@PItem(nil)^.Weight))^.Name);
end;

procedure FindOwner;
var
  Owner: TOwner;
  Hook: ^THook;
begin
  Owner := TOwner.Create;
  Owner.Value := 5;
  Hook := @Owner.Hook;
  Hook^.Count := 6;
  with TOwner(Pointer(Hook) - PtrUInt(@TOwner(nil).Hook)) do
    WriteLn(Value, ' ', Hook.Count);
end;

procedure ReadHeaders;
var
  List: TList;
  Number: PNumber;
  Text: PText;
  Header: PHeader;
  Index: Integer;
begin
  List := TList.Create;
  New(Number);
  Number^.Kind := 1;
  Number^.Value := 2.5;
  List.Add(Number);
  New(Text);
  Text^.Header.Kind := 2;
  Text^.Value := 'text';
  List.Add(Text);
  for Index := 0 to List.Count - 1 do
  begin
    Header := List[Index];
    if Header^.Kind = 1 then
      WriteLn(PNumber(Header)^.Value:0:1)
    else
      WriteLn(PText(Header)^.Value);
  end;
end;

begin
  WalkLinks;
  FindOwner;
  ReadHeaders;
end.
