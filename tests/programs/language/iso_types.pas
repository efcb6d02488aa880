{$mode iso}
program Types(output);
const limit = 5; low = -limit; title = 'hello';
type shape = (dot, line, box); link = ^node;
  node = record next: link;
    case kind: shape of
      dot: ();
      line: (length: real);
      box: (w, h: integer; case filled: boolean of true: (ink: char); false: ())
  end;
  word5 = packed array[1..limit] of char;
var p, q: link; loose: array[low..limit] of char; tight, other: word5; i: integer;
  bits: packed array[1..10] of boolean; small: packed record a: 0..7; b: -2..1 end;
  grid: array[boolean, 'a'..'b'] of set of shape;
begin
  new(p, box, true); new(q, line); p^.next := q; q^.next := nil;
  with p^ do begin kind := box; w := 2; h := 3; filled := true; ink := '#' end;
  q^.kind := line; q^.length := 1.5;
  with p^, next^ do writeln(ord(kind), length:5:1, p^.w * p^.h, p^.ink);
  dispose(q, line); dispose(p, box, true);
  for i := low to limit do loose(.i.) := chr(ord('f') + i);
  pack(loose, -2, tight); other := title; writeln(tight, tight < other, other = 'hello', other:7, other:2);
  unpack(other, loose, 1);
  for i := low to limit do write(loose[i]);
  for i := 1 to 10 do bits[i] := odd(i);
  small.a := 7; small.b := -2; writeln(bits[9], bits[10], small.a, small.b, maxint);
  grid[true, 'b'] := [dot, box]; grid[false] := grid[true];
  writeln(succ(dot) in grid[false]['b'], round(2.5), round(-3.5), trunc(-2.7), sqr(-3), abs(-2.5):4:1)
end.
