program Objects;
type PShape = ^TShape; PSquare = ^TSquare;
  TShape = object Id: Integer; constructor Init(AId: Integer); destructor Done; virtual; function Area: Integer; virtual; procedure Show; end;
  TSquare = object(TShape) Side: Integer; constructor Init(ASide: Integer); destructor Done; virtual; function Area: Integer; virtual; end;
constructor TShape.Init(AId: Integer); begin Id := AId end;
destructor TShape.Done; begin WriteLn('done ', Id) end;
function TShape.Area: Integer; begin Area := 0 end;
procedure TShape.Show; begin WriteLn(Id, ': ', Area) end;
constructor TSquare.Init(ASide: Integer); begin inherited Init(ASide * 10); Side := ASide end;
destructor TSquare.Done; begin Write('square '); TShape.Done end;
function TSquare.Area: Integer; begin Area := Sqr(Side) end;
procedure Through(var S: TShape); begin S.Show end;
var P: PShape; A, B: TSquare; Q: PSquare;
begin
  A.Init(2); B := A; B.Side := 3; Through(A); Through(B);
  P := New(PSquare, Init(4)); P^.Show; Dispose(P, Done); New(Q, Init(1)); WriteLn(Q^.Id, SizeOf(A))
end.
