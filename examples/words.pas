{ Counts the words of its input in a binary search tree, and lists them in order. }
program Words;

type
  PNode = ^TNode;
  TNode = record
    spelling: string[40];
    count: Longint;
    left, right: PNode;
  end;

procedure Add(var tree: PNode; const found: string);
begin
  if tree = nil then
  begin
    New(tree);
    with tree^ do
    begin
      spelling := found;
      count := 1;
      left := nil;
      right := nil;
    end;
  end
  else if found < tree^.spelling then
    Add(tree^.left, found)
  else if found > tree^.spelling then
    Add(tree^.right, found)
  else
    Inc(tree^.count);
end;

procedure List(tree: PNode);
begin
  if tree = nil then
    Exit;
  List(tree^.left);
  WriteLn(tree^.count:5, ' ', tree^.spelling);
  List(tree^.right);
end;

var
  root: PNode;
  current: string[40];
  c: Char;

begin
  root := nil;
  current := '';
  while not Eof do
  begin
    Read(c);
    if c in ['A'..'Z', 'a'..'z'] then
      current := current + LowerCase(c)
    else if current <> '' then
    begin
      Add(root, current);
      current := '';
    end;
  end;
  if current <> '' then
    Add(root, current);
  List(root);
end.
