program Pointers;
type PNode = ^TNode; TNode = record Value: Integer; Next: PNode end; PLink = ^PNode;
var Head, Node: PNode; Link: PLink; I: Integer; A: array[1..4] of LongInt; P, Q: ^LongInt; Raw: Pointer; R: ^Real;
procedure Local;
var X: Real;
begin R := @X; X := 1; R^ := R^ + 1; WriteLn(X:0:1) end;
begin
  Link := @Head;
  for I := 1 to 5 do begin New(Link^); Link^^.Value := I; Link^^.Next := nil; Link := @Link^^.Next end;
  Link := @Head;
  while Link^ <> nil do
    if Odd(Link^^.Value) then begin Node := Link^; Link^ := Node^.Next; Dispose(Node) end else Link := @Link^^.Next;
  Raw := Head; WriteLn(PNode(Raw)^.Value, Head^.Next^.Value, Raw = Head);
  P := @A[1]; Q := @A[3]; P^ := 1; Inc(P, 2); P^ := 3; P[1] := 4; WriteLn(P = Q, A[1], A[3], A[4], (Q - 2)^);
  Node := New(PNode); Node^ := Head^; Node^.Value := 9; WriteLn(Head^.Value, Node^.Next = Head^.Next); Local
end.
