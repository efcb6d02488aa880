program SpeculateFloats;

function Identity(Value: Double): Double;
begin
  Identity := Value;
end;

procedure Compute(A, B: Double; var Tree, Divisor, OneOperation, WithCall: Double);
begin
  Tree := A * B + A;
  Divisor := (A + B) / (A * B - B);
  OneOperation := A * B;
  WithCall := A * B + Identity(A);
end;

var
  W, X, Y, Z: Double;
begin
  Compute(3, 4, W, X, Y, Z);
  WriteLn(W:7:3, X:7:3, Y:7:3, Z:7:3);
end.
