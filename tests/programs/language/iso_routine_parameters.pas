{$mode iso}
program RoutineParameters(output);
{ Knuth's test: each routine passed keeps the frame in which it was named. }
function a(k: integer; function x1: integer; function x2: integer; function x3: integer;
           function x4: integer; function x5: integer): integer;
  function b: integer;
  begin k := k - 1; b := a(k, b, x1, x2, x3, x4) end;
begin if k <= 0 then a := x4 + x5 else a := b end;
function one: integer; begin one := 1 end;
function minus: integer; begin minus := -1 end;
function zero: integer; begin zero := 0 end;
procedure each(n: integer; procedure visit(var x: integer; y: real));
var i, t: integer;
begin t := 0; for i := 1 to n do visit(t, i / 2); writeln(t:4) end;
procedure outer(scale: integer);
  procedure add(var x: integer; y: real); begin x := x + round(y * scale) end;
begin each(4, add) end;
function odds(n: integer): boolean; forward;
function evens(n: integer): boolean; begin if n = 0 then evens := true else evens := odds(n - 1) end;
function odds; begin if n = 0 then odds := false else odds := evens(n - 1) end;
begin writeln(a(10, one, minus, minus, one, zero)); outer(10); writeln(evens(7), odds(7)) end.
