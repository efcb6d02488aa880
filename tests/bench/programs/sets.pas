{ Small sets in a search for queens, and large ones in the closure of a relation. }
program Sets;

const
  Size = 12;

type
  TLines = set of 0..31;
  TNodes = set of Byte;

function Queens(row: Integer; columns, rising, falling: TLines): Longint;
var
  column: Integer;
  found: Longint;
begin
  if row = Size then
    Exit(1);
  found := 0;
  for column := 0 to Size - 1 do
    if not (column in columns) and not (row + column in rising) and
      not (row - column + Size in falling) then
      Inc(found, Queens(row + 1, columns + [column], rising + [row + column],
        falling + [row - column + Size]));
  Queens := found;
end;

var
  reach: array[Byte] of TNodes;
  common: TNodes;
  graph, i, j, seed, total: Longint;

begin
  total := 0;
  for i := 1 to 2 do
    Inc(total, Queens(0, [], [], []));
  WriteLn(total);
  seed := 1;
  total := 0;
  for graph := 1 to 280 do
  begin
    for i := 0 to 255 do
    begin
      reach[i] := [];
      for j := 0 to i mod 2 do
      begin
        seed := (seed * 1103 + 4721) mod 1000003;
        Include(reach[i], seed mod 256);
      end;
    end;
    for j := 0 to 255 do
      for i := 0 to 255 do
        if j in reach[i] then
          reach[i] := reach[i] + reach[j];
    for i := 0 to 255 do
      for j := 0 to i - 1 do
      begin
        common := reach[i] * reach[j] - [0..15];
        if common = [] then
          Inc(total)
        else if reach[i] <= reach[j] then
          Inc(total, 2);
      end;
  end;
  WriteLn(total);
end.
