{ An Extended becomes a double where Java expects one. fpc rejects it. }
program ExtendedInJava;
{$mode delphi}
uses java.lang, java.util, java.util.stream;

function Triple(X: Extended): Extended;
begin
  Result := X * 3;
end;

var
  Value: Extended;
  Values: ArrayList<Extended>;
begin
  Value := 0.1;
  Values := ArrayList<Extended>.Create;
  Values.Add(Value);
  Value := Values.Get(0);
  WriteLn(Value, StrictMath.Abs(-Value));
  WriteLn(DoubleStream.&Of(0.5).Map(Triple).Sum);
end.
