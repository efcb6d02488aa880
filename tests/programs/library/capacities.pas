{ How the capacity of each container grows and shrinks. }
program Capacities;
{$mode objfpc}{$H+}
uses SysUtils, Classes, fgl, Generics.Collections;
const
  ItemCount = 1500;
type
  TOpenStream = class(TMemoryStream)
    property Capacity;
  end;
var
  LastCapacity: Int64;
  Index: Integer;
  Pointers: TFPList;
  Source: TList;
  Lines: TStringList;

procedure BeginRow(const Title: string);
begin
  WriteLn;
  Write(Title, ':');
  LastCapacity := -1;
end;

procedure ShowChange(Capacity: Int64);
begin
  if Capacity <> LastCapacity then
    Write(' ', Index, '=', Capacity);
  LastCapacity := Capacity;
end;

begin
  BeginRow('TFPList');
  Pointers := TFPList.Create;
  with Pointers do
  begin
    for Index := 1 to ItemCount do begin Add(nil); ShowChange(Capacity) end;
    for Index := ItemCount downto 51 do begin Delete(0); ShowChange(Capacity) end;
  end;
  with TFPList.Create do
  begin
    AddList(Pointers); ShowChange(Capacity);
    Assign(Pointers); ShowChange(Capacity);
    Capacity := 1000; Move(0, 1); ShowChange(Capacity);
    Count := 2000; ShowChange(Capacity);
    Clear; Insert(0, nil); ShowChange(Capacity);
  end;
  BeginRow('TList');
  Source := TList.Create;
  Source.Count := 50;
  with TList.Create do
  begin
    Assign(Source); ShowChange(Capacity);
    Count := 1000; Clear; ShowChange(Capacity);
  end;
  BeginRow('TStringList');
  Lines := TStringList.Create;
  for Index := 1 to ItemCount do begin Lines.Add(''); ShowChange(Lines.Capacity) end;
  with TStringList.Create do
  begin
    AddStrings(Lines); ShowChange(Capacity);
    AddStrings(['a', 'b']); ShowChange(Capacity);
    Clear; ShowChange(Capacity);
  end;
  BeginRow('TFPGList');
  with specialize TFPGList<Integer>.Create do
  begin
    for Index := 1 to ItemCount do begin Add(0); ShowChange(Capacity) end;
    for Index := ItemCount downto 1 do begin Delete(0); ShowChange(Capacity) end;
  end;
  BeginRow('TList<T>');
  with specialize TList<Integer>.Create do
  begin
    for Index := 1 to ItemCount do begin Add(0); ShowChange(Capacity) end;
    DeleteRange(0, 1000); ShowChange(Capacity);
    Count := 1550; Items[1549] := 1; ShowChange(Capacity);
    TrimExcess; ShowChange(Capacity);
    Clear; ShowChange(Capacity);
  end;
  BeginRow('TQueue<T>');
  with specialize TQueue<Integer>.Create do
  begin
    for Index := 1 to 30 do begin Enqueue(0); Dequeue; ShowChange(Capacity) end;
    for Index := 1 to 30 do begin Enqueue(0); Enqueue(0); Dequeue; ShowChange(Capacity) end;
    Clear; ShowChange(Capacity);
  end;
  BeginRow('TStack<T>');
  with specialize TStack<Integer>.Create do
  begin
    for Index := 1 to 30 do begin Push(0); ShowChange(Capacity) end;
    Clear; ShowChange(Capacity);
  end;
  BeginRow('TMemoryStream');
  with TOpenStream.Create do
  begin
    for Index := 1 to 10 * ItemCount do begin WriteQWord(0); ShowChange(Capacity) end;
    Size := 10; ShowChange(Capacity);
  end;
  BeginRow('TStringBuilder');
  with TStringBuilder.Create('abc', 5) do
  begin
    for Index := 1 to 100 do begin Append('de'); ShowChange(Capacity) end;
    Remove(0, 195); ShowChange(Capacity);
    Insert(0, StringOfChar('a', 2000)); ShowChange(Capacity);
    Clear; ShowChange(Capacity);
  end;
  WriteLn;
  WriteLn('no component: ', TComponent.Create(nil).Components[0] = nil);
end.
