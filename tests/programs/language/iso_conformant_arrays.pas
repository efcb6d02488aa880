{$mode iso}
{ Valid ISO 7185 that fpc rejects, so the expected output is worked out by hand. }
program Conformant(output);
type colour = (red, green, blue);
var v: array[3..5] of integer; m: array[1..2, -1..1] of integer; tint: array[colour] of char;
  i, j: integer;
function sum(a: array[lo..hi: integer] of integer): integer;
var i, s: integer;
begin
  s := 0;
  for i := lo to hi do begin s := s + a[i]; a[i] := 0 end;
  sum := s
end;
procedure twice(var a: array[lo..hi: integer] of integer);
  procedure from(i: integer);
  begin if i <= hi then begin a[i] := 2 * a[i]; from(i + 1) end end;
begin from(lo) end;
procedure rows(var a: array[r1..r2: integer; c1..c2: integer] of integer);
var r: integer;
begin
  write(r1:3, r2:3, c1:3, c2:3);
  for r := r1 to r2 do begin twice(a[r]); write(sum(a[r]):4, a[r, c2]:3) end;
  writeln
end;
procedure say(s: packed array[lo..hi: integer] of char);
var i: integer;
begin for i := hi downto lo do write(s[i]); writeln(hi:2) end;
procedure ends(var a: array[lo..hi: colour] of char);
begin writeln(a[lo], a[hi], ord(hi):2) end;
begin
  for i := 3 to 5 do v[i] := i;
  writeln(sum(v):3, v[3]:3); twice(v); writeln(sum(v):3);
  for i := 1 to 2 do for j := -1 to 1 do m[i, j] := 10 * i + j;
  rows(m); writeln(m[2, -1]:3); say('stressed');
  tint[red] := 'r'; tint[blue] := 'b'; ends(tint)
end.
