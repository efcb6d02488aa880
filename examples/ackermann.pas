{ Hover over the names here to see what they become on the JVM. }
program Ackermann;

var
  m, n, calls: Longint;

{ Ackermann's function, which grows faster than any that loops alone can compute. }
function Ack(m, n: Longint; var calls: Longint): Longint;
begin
  Inc(calls);
  if m = 0 then
    Ack := n + 1
  else if n = 0 then
    Ack := Ack(m - 1, 1, calls)
  else
    Ack := Ack(m - 1, Ack(m, n - 1, calls), calls);
end;

begin
  calls := 0;
  for m := 0 to 3 do
  begin
    for n := 0 to 6 do
      Write(Ack(m, n, calls):5);
    WriteLn;
  end;
  WriteLn(calls, ' calls');
end.
