{ New and Dispose of many small records. }
program Trees;

type
  PTree = ^TTree;
  TTree = record
    left, right: PTree;
  end;

function Grow(depth: Longint): PTree;
var
  tree: PTree;
begin
  if depth = 0 then
    Exit(nil);
  New(tree);
  tree^.left := Grow(depth - 1);
  tree^.right := Grow(depth - 1);
  Grow := tree;
end;

{ Gives the number of nodes. }
function Fell(tree: PTree): Longint;
begin
  if tree = nil then
    Exit(0);
  Fell := 1 + Fell(tree^.left) + Fell(tree^.right);
  Dispose(tree);
end;

var
  i, total: Longint;

begin
  total := 0;
  for i := 1 to 600 do
    Inc(total, Fell(Grow(14 + i mod 4)));
  WriteLn(total);
end.
