{$mode objfpc}
program VarAliasing;
type TPoint = record X, Y: Integer end; TRow = array[1..3] of Integer;
var G, I: Integer; Row, Other: TRow; P, Q: TPoint; Heap: ^TPoint; Dyn: array of Integer;
  Short: string[5]; Long, Shared: AnsiString; Grid: array[1..2] of TRow; Kept: PInteger;
procedure Both(var A, B: Integer); begin A := 1; B := B + 10; Write(A, ' ', G, '; ') end;
procedure Onward(var A: Integer); begin Both(A, A) end;
procedure MoveIndex(var A: Integer); begin I := 3; A := 77 end;
procedure Overwrite(var A: Integer); begin P := Q; Row := Other; Write(A, ' '); Inc(A) end;
procedure Throw(var A: Integer); begin A := 5; raise TObject.Create end;
procedure Upper(var C: Char); begin C := UpCase(C) end;
procedure Keep(var A: Integer); begin Kept := @A end;
procedure ByValue(R: TRow; constref C: TRow); begin Row[1] := -1; WriteLn(R[1], ' ', C[1]) end;
procedure Fill(var R: TRow); begin R[2] := 9; Write(Grid[2, 2], ' ') end;
function Swapped(const A: TPoint): TPoint; begin Result.X := A.Y; Result.Y := A.X end;
procedure Local(N: Integer);
var L: Integer;
  procedure Peek(var A: Integer); begin A := A + N; Write(L, ' '); L := 0; Write(A, ' ') end;
begin L := 4; Peek(L); Both(N, N); WriteLn(N) end;
begin
  Both(G, G); Onward(Row[2]); Both(P.X, P.X); New(Heap); Onward(Heap^.Y);
  SetLength(Dyn, 2); Onward(Dyn[1]); Onward(Grid[1, 3]); WriteLn(Row[2], P.X, Heap^.Y, Dyn[1], Grid[1][3]);
  I := 1; MoveIndex(Row[I]); WriteLn(Row[1], ' ', Row[3]);
  Q.X := 40; Other[2] := 50; Overwrite(P.X); Overwrite(Row[2]); WriteLn(P.X, ' ', Row[2], ' ', Other[2]);
  try Throw(G) except WriteLn(G) end;
  Short := 'abc'; Upper(Short[2]); Long := 'xyz'; Shared := Long; Upper(Long[1]); WriteLn(Short, Long, Shared);
  Keep(G); Kept^ := 8; Keep(P.Y); Kept^ := 9; WriteLn(G, P.Y);
  ByValue(Row, Row); Fill(Grid[2]); P := Swapped(P); WriteLn(P.X, ' ', P.Y); Local(3);
  I := 1;
  with P do begin P := Q; WriteLn(X) end
end.
