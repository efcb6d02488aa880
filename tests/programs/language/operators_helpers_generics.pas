{$mode objfpc}{$H+}{$modeswitch advancedrecords}{$modeswitch typehelpers}
program OperatorsHelpersGenerics;
type
  TVec = record X, Y: Integer; procedure Flip; class operator +(const A, B: TVec): TVec; class operator =(const A, B: TVec): Boolean; end;
  TIntHelper = type helper for Integer procedure Double; function Squared: Integer; end;
  generic TStack<T> = class
    Items: array of T; procedure Push(const Item: T); function Sum: T;
  end;
procedure TVec.Flip; begin X := -X end;
class operator TVec.+(const A, B: TVec): TVec; begin Result.X := A.X + B.X; Result.Y := A.Y + B.Y end;
class operator TVec.=(const A, B: TVec): Boolean; begin Result := A.X = B.X end;
operator :=(N: Integer) V: TVec; begin V.X := N; V.Y := 1 end;
procedure TIntHelper.Double; begin Self := Self * 2 end;
function TIntHelper.Squared: Integer; begin Result := Self * Self end;
procedure TStack.Push(const Item: T); begin SetLength(Items, Length(Items) + 1); Items[High(Items)] := Item end;
function TStack.Sum: T;
var Item: T;
begin Result := Default(T); for Item in Items do Result := Result + Item end;
generic procedure Exchange<T>(var A, B: T);
var Kept: T;
begin Kept := A; A := B; B := Kept end;
var V, W: TVec; Words: specialize TStack<string>; Vecs: specialize TStack<TVec>;
begin
  V := 3; W := V + 4; W.Flip; W.Y.Double; specialize Exchange<TVec>(V, W); WriteLn(V.X, V.Y.Squared, V <> W, W = 3);
  Words := specialize TStack<string>.Create; Words.Push('a'); Words.Push('b');
  Vecs := specialize TStack<TVec>.Create; Vecs.Push(V); V.X := 0; Vecs.Push(W); WriteLn(Words.Sum, Vecs.Sum.X)
end.
