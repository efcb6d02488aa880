program EvaluationOrder;
var N, I: LongInt; A: array[0..40] of LongInt; S: string;
function F: LongInt; begin Inc(N); F := N end;
function T(C: Char; B: Boolean): Boolean; begin Write(C); T := B end;
function Tag(C: Char): string; begin Write(C); Tag := C end;
procedure Three(X, Y, Z: LongInt); begin WriteLn(X, ' ', Y, ' ', Z); N := 0 end;
begin
  Three(F, F, F); Three(N, F, N); Three(F + 1, 0, F * 2);
  A[F] := F; Three(A[1], A[2], 0);
  I := F - F; Three(I, 0, 0); I := N + F; Three(I, 0, 0); I := F * 10 + N; Three(I, 0, 0);
  WriteLn(F, F, F); N := 0; Inc(A[F], 5); Three(A[1], A[2], N);
  for I := F to F + 2 do Write(I, N, ' ');
  case F of 1: Write('one'); 3: Write('three'); 4: Write('four') end;
  WriteLn(T('a', False) and T('b', True) or T('c', True) or T('d', True));
  {$B+} WriteLn(T('a', False) and T('b', True) or T('c', True) or T('d', True)); {$B-}
  S := Tag('x') + Tag('y') + Tag('z'); WriteLn(S);
  N := 0; WriteLn(F in [0, 2..5], N); N := 3;
  for I := 1 to N do Dec(N);
  WriteLn(I, N)
end.
