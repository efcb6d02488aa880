{$mode iso}
program IsoBuffers(input, output);
type pair = record key: integer; tag: char end;
var numbers: file of integer; pairs: file of pair; lines: text; i, n: integer; p: pair; r: real;
procedure bump(var n: integer); begin n := n + 100 end;
procedure scratch(depth: integer);
var own: file of char;
begin
  rewrite(own); write(own, chr(ord('a') + depth));
  if depth < 2 then scratch(depth + 1);
  reset(own); write(own^)
end;
begin
  rewrite(numbers);
  for i := 1 to 3 do begin numbers^ := i * i; bump(numbers^); put(numbers) end;
  write(numbers, 7, 8); reset(numbers);
  while not eof(numbers) do begin write(numbers^:4); get(numbers) end;
  reset(numbers); read(numbers, i, n); writeln(i:4, n:4, numbers^:4);
  rewrite(pairs);
  with pairs^ do begin key := 5; tag := 'x' end;
  put(pairs); pairs^.key := 6; pairs^.tag := 'y'; put(pairs); reset(pairs);
  p := pairs^; get(pairs); writeln(p.key:2, p.tag, pairs^.key:2, pairs^.tag, eof(pairs));
  rewrite(lines); writeln(lines, 'ab'); writeln(lines, 'c'); reset(lines);
  while not eof(lines) do begin if not eoln(lines) then write(ord(lines^):4); write(eoln(lines):6); get(lines) end;
  writeln; scratch(0); writeln;
  while input^ = ' ' do get(input);
  write(input^); read(n, r); readln; writeln(n, r, r:10, r:8:2, true, 'abc':2, 'x':3, -7:1, 7 mod 3, (-7) mod 3);
  while not eoln do begin write(input^); get(input) end;
  writeln
end.
