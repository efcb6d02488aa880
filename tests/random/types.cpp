#include "tests/random/types.h"

#include <algorithm>

namespace pasj::random {
namespace {

const std::vector<Type> &getAllTypes() {
  static const std::vector<Type> types{
      {"ShortInt", "int"},
      {"Byte", "int"},
      {"SmallInt", "int"},
      {"Word", "int"},
      {"LongInt", "int"},
      {"LongWord", "int"},
      {"Int64", "int"},
      {"QWord", "int"},
      {"Single", "real"},
      {"Double", "real"},
      {"Boolean", "bool"},
      {"Char", "char"},
      {"TColor", "color"},
      {"TTag", "text"},
      {"ShortString", "text"},
      {"AnsiString", "text"},
      {"UnicodeString", "wide"},
      {"TInts", "array"},
      {"IThing", "thing"},
      {"TSmall", "small"},
      {"TLarge", "large"},
      {"TRow", "row", {{"[Byte({int}) and 3 - 1]", "LongInt"}, {"[{-1..2}]", "LongInt"}}},
      {"TItem",
       "item",
       {{".tiny", "ShortInt"},
        {".count", "Word"},
        {".total", "Int64"},
        {".mask", "LongWord"},
        {".weight", "Double"},
        {".tag", "TTag"},
        {".note", "AnsiString"},
        {".values", "TInts"},
        {".owner", "IThing"},
        {".flags", "TSmall"},
        {".row", "TRow"}}},
      {"TItems", "items", {{"[Byte({int}) mod 3 + 1]", "TItem"}, {"[{1..3}]", "TItem"}}},
      {"TGrid", "grid", {{"[{color}, {bool}]", "Byte"}}},
      {"TList", "", {{"[Byte({int}) and 7]", "SmallInt"}}},
      {"PItem", "", {{"^", "TItem"}}},
      {"PLongInt", "", {{"^", "LongInt"}}},
      {"PDouble", "", {{"^", "Double"}}}};
  return types;
}

} // namespace

bool Type::contains(std::string_view nameOrKind) const {
  return is(nameOrKind) || std::ranges::any_of(parts, [&](const Part &part) {
           return getType(part.type).contains(nameOrKind);
         });
}

std::span<const Type> getValueTypes() {
  return {getAllTypes().begin(), std::ranges::find(getAllTypes(), "", &Type::kind)};
}

const Type &getType(std::string_view name) {
  return *std::ranges::find(getAllTypes(), name, &Type::name);
}

const std::string_view prelude = R"(program Sample;
{$mode objfpc}{$R-}{$Q-}

type
  TColor = (Red, Green, Blue, Black);
  TTag = string[7];
  TSmall = set of 0..31;
  TLarge = set of Byte;
  TRow = array[-1..2] of LongInt;
  TInts = array of LongInt;
  IThing = interface
    function GetId: LongInt;
  end;
  TThing = class(TInterfacedObject, IThing)
    id: LongInt;
    function GetId: LongInt;
    destructor Destroy; override;
  end;
  TItem = record
    tiny: ShortInt;
    count: Word;
    total: Int64;
    mask: LongWord;
    weight: Double;
    tag: TTag;
    note: AnsiString;
    values: TInts;
    owner: IThing;
    flags: TSmall;
    row: TRow;
  end;
  TItems = array[1..3] of TItem;
  TGrid = array[TColor, Boolean] of Byte;
  TList = array of SmallInt;
  PItem = ^TItem;

var
  list, otherList: TList;
  toItem: PItem;
  toInteger: PLongInt;
  toReal: PDouble;
  tickCount, thingCount: LongInt;

function TThing.GetId: LongInt;
begin
  Result := id;
end;

destructor TThing.Destroy;
begin
  Dec(thingCount);
end;

function CreateThing(id: SmallInt): IThing;
var
  thing: TThing;
begin
  Inc(thingCount);
  thing := TThing.Create;
  thing.id := id;
  Result := thing;
end;

function GetId(const thing: IThing): LongInt;
begin
  if thing = nil then Result := -1 else Result := thing.GetId;
end;

function CreateInts(first: SmallInt): TInts;
begin
  Result := TInts.Create(first, first + 1, first + 2);
end;

function GetItem(const ints: TInts; index: Byte): LongInt;
begin
  if ints = nil then Result := -1 else Result := ints[index mod Length(ints)];
end;

{ Every variable that shares the array sees the change. }
procedure SetItem(ints: TInts; index: Byte; value: SmallInt);
begin
  if ints <> nil then ints[index mod Length(ints)] := value;
end;

{ Keeps reals far from overflow. }
function Bounded(x: Double): Double;
begin
  while Abs(x) > 30000 do x := x / 4096;
  Result := x;
end;

function CharAt(const s: AnsiString; at: Byte): Char;
begin
  if s = '' then Result := '?' else Result := s[at mod Length(s) + 1];
end;

procedure Show(const s: TLarge);
var
  member: Byte;
begin
  for member in s do Write(member, ',');
  WriteLn;
end;

procedure Show(const ints: TInts);
var
  value: LongInt;
begin
  for value in ints do Write(value, ',');
  WriteLn;
end;

procedure Show(const thing: IThing);
begin
  WriteLn(GetId(thing));
end;

procedure Show(const row: TRow);
begin
  WriteLn(row[-1], ' ', row[0], ' ', row[1], ' ', row[2]);
end;

procedure Show(const item: TItem);
begin
  with item do WriteLn(tiny, ' ', count, ' ', total, ' ', mask, ' ', weight, ' ', tag, ' ', note);
  Show(item.values);
  Show(item.owner);
  Show(item.flags);
  Show(item.row);
end;

procedure Show(const items: TItems);
var
  item: TItem;
begin
  for item in items do Show(item);
end;

procedure Show(const grid: TGrid);
var
  color: TColor;
begin
  for color in TColor do WriteLn(grid[color, False], ' ', grid[color, True]);
end;

)";

} // namespace pasj::random
