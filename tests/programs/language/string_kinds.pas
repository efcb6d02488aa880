{$mode objfpc}
program StringKinds;
type TName = string[4]; TBox = record Text: AnsiString end;
var S: ShortString; N: TName; A, B: AnsiString; U, V: UnicodeString; X, Y: TBox; I: Integer; C: Char;
  Fixed: array[1..6] of Char; Zero: array[0..7] of Char; P: PChar;
procedure Change(T: AnsiString); begin T[1] := '!'; Write(T, ' ') end;
function Kind(const T: AnsiString): Integer;
begin case T of '': Result := 0; 'a'..'c', 'zoo': Result := 1; 'dog': Result := 2 else Result := 3 end end;
begin
  S := 'abcdef'; N := S; WriteLn(N, Length(N), Ord(N[0]), High(N), SizeOf(N)); S[0] := #2; Write(S); Inc(S[0], 2); WriteLn(S);
  for I := 1 to 300 do S := S + 'x';
  WriteLn(Length(S), ' ', Length(S + S), ' ', Length(A + S + S));
  A := 'one'; B := A; B[1] := 'O'; A := A + 'a'; B += 'b'; Change(A); WriteLn(A, ' ', B);
  B := A; A := A + '1'; B := B + '2'; A := A + A; A := '<' + A + '>' + A; WriteLn(A, ' ', B);
  X.Text := B; Y := X; Y.Text[2] := '_'; SetLength(B, 2); Insert('--', X.Text, 2); WriteLn(X.Text, Y.Text, B);
  for I := 1 to 2 do begin A := 'lit'; Write(A); A[1] := 'f' end;
  WriteLn('a' < 'B', 'ab' < 'abc', A = 'fit', A > #200, N = 'abcd ', 'it''s'#33^A = 'it''s!'#1);
  U := 'wide' + WideChar($20AC); V := U; V[1] := 'W'; WriteLn(Length(U), Ord(U[5]), Copy(U, 1, 4), Copy(V, 1, 4), Pos('de', U));
  A := Copy(V, 1, 3); V := A + 'x'; WriteLn(V, SizeOf(V[1]));
  Fixed := 'abc'; Zero := 'abc'; S := Fixed; A := Zero; P := Zero; WriteLn(Length(S), Length(A), P[1], P + 1);
  for C in A do Write(UpCase(C));
  WriteLn(Kind(''), Kind('bee'), Kind('cat'), Kind('dog'), Kind('zoo'), Copy(A, 0, 2), Copy(A, 9, 1), Concat(A, '-', N))
end.
