{$mode objfpc}{$H+}
program DynamicArrays;
type TInts = array of Integer; TItem = record Name: string; Parts: TInts end;
var A, B: TInts; M: array of TInts; Items: array of TItem; Fixed: array[5..8] of Integer; I: Integer;
procedure Show(const V: array of Integer);
var N: Integer;
begin for N in V do Write(N, ' '); WriteLn('(', Low(V), '..', High(V), ')') end;
procedure Clear(V: array of Integer); begin V[0] := 0 end;
procedure Negate(var V: array of Integer); begin V[0] := -V[0]; if Length(V) > 1 then Negate(V[1..High(V)]) end;
procedure Poke(V: TInts); begin V[0] := 99; SetLength(V, 1); V[0] := 5 end;
procedure Kinds(const V: array of const);
var I: Integer;
begin for I := 0 to High(V) do Write(V[I].VType, ' '); WriteLn(V[0].VInteger) end;
begin
  Show(A); Show([]); WriteLn(A = nil); SetLength(A, 3); B := A; B[1] := 7; Show(A);
  SetLength(B, 3); B[1] := 8; Show(A); Poke(A); Clear(A); Show(A);
  SetLength(A, 1); SetLength(A, 3); Show(A); A := TInts.Create(1, 2, 3, 4); B := Copy(A, 1, 9); Negate(A); Show(A); Show(B);
  Insert(6, B, 1); Delete(B, 0, 1); Show(Concat(B, B)); A := [4, 5]; Show(A); I := 3; Show(I);
  for I := 5 to 8 do Fixed[I] := I;
  Negate(Fixed[6..7]); Show(Fixed); Show(Slice(Fixed, 2));
  SetLength(M, 2, 2); M[0, 1] := 1; SetLength(M[1], 3); M[1][2] := 2; Show(M[0]); Show(M[1]);
  SetLength(Items, 1); Items[0].Name := 'a'; Items[0].Parts := A; SetLength(Items, 3); Items[2] := Items[0];
  Items[2].Name += 'b'; Items[2].Parts[0] := 0; WriteLn(Items[0].Name, Items[1].Name, Items[2].Name, A[0]);
  Kinds([1, 'c', 'text', 1.5, True, nil, Int64(1), Items[0].Name])
end.
