type PNode = ^TNode; TNode = record Next: PNode end;
var P: PNode;
procedure Last; begin ErrorAddr := nil end;
begin ExitProc := @Last; New(P); P^.Next := nil; while True do begin WriteLn('step'); P := P^.Next end end.
