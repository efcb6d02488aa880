{ fpc ignores stack exhaustion: native code overflows its stack, where pasj gives error 202. }
program EndlessRecursion;

function Deeper(n: Longint): Longint;
begin
  Deeper := Deeper(n + 1) + 1;
end;

begin
  WriteLn('before');
  WriteLn(Deeper(0));
end.
