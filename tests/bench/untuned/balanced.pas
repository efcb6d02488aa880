{ An AVL tree with New and Dispose, whose links are passed by reference. }
program Balanced;

type
  Tree = ^Node;
  Node = record
    key, count: Longint;
    height: Integer;
    left, right: Tree;
  end;

function HeightOf(t: Tree): Integer;
begin
  if t = nil then HeightOf := 0 else HeightOf := t^.height;
end;

procedure Measure(t: Tree);
begin
  if HeightOf(t^.left) > HeightOf(t^.right) then
    t^.height := HeightOf(t^.left) + 1
  else
    t^.height := HeightOf(t^.right) + 1;
end;

procedure RotateLeft(var t: Tree);
var
  up: Tree;
begin
  up := t^.right;
  t^.right := up^.left;
  up^.left := t;
  Measure(t);
  Measure(up);
  t := up;
end;

procedure RotateRight(var t: Tree);
var
  up: Tree;
begin
  up := t^.left;
  t^.left := up^.right;
  up^.right := t;
  Measure(t);
  Measure(up);
  t := up;
end;

procedure Add(var t: Tree; key: Longint);
begin
  if t = nil then
  begin
    New(t);
    t^.key := key;
    t^.count := 1;
    t^.left := nil;
    t^.right := nil;
  end
  else if key < t^.key then Add(t^.left, key)
  else if key > t^.key then Add(t^.right, key)
  else Inc(t^.count);
  Measure(t);
  if HeightOf(t^.left) > HeightOf(t^.right) + 1 then
  begin
    if HeightOf(t^.left^.right) > HeightOf(t^.left^.left) then RotateLeft(t^.left);
    RotateRight(t);
  end
  else if HeightOf(t^.right) > HeightOf(t^.left) + 1 then
  begin
    if HeightOf(t^.right^.left) > HeightOf(t^.right^.right) then RotateRight(t^.right);
    RotateLeft(t);
  end;
end;

procedure Drain(var t: Tree; var check: Int64);
begin
  if t <> nil then
  begin
    Drain(t^.left, check);
    check := (check * 17 + t^.key * t^.count + t^.height) mod 1000000007;
    Drain(t^.right, check);
    Dispose(t);
    t := nil;
  end;
end;

var
  root: Tree;
  pass, i: Longint;
  seed, check: Int64;

begin
  root := nil;
  seed := 5;
  check := 0;
  for pass := 1 to 22 do
  begin
    for i := 1 to 100000 do
    begin
      seed := seed * 16807 mod 2147483647;
      Add(root, seed mod 80000);
    end;
    Drain(root, check);
  end;
  WriteLn(check);
end.
