{$mode iso}
program Jumps(output);
label 1, 0099;
var rounds: integer;
procedure call(procedure p); begin p; writeln('not reached') end;
{ The jump must land in the activation that passed the routine, not in the latest one. }
procedure level(n: integer; procedure leave);
label 5;
var kept: integer;
  procedure mine; begin kept := kept + 1; goto 5 end;
begin
  kept := n * 10;
  if n = 4 then call(leave) else if n = 2 then level(n + 1, mine) else level(n + 1, leave);
  write('after');
5: writeln(n:2, kept:3)
end;
procedure quit; begin goto 99 end;
function again: integer; begin again := 0; if rounds < 3 then goto 1 end;
begin
  rounds := 0;
1: rounds := rounds + 1;
  writeln(rounds + again:2);
  level(1, quit);
  while true do begin rounds := rounds + 1; if rounds > 5 then quit end;
99: writeln('end', rounds:2)
end.
