{ Rules of ISO 7185 that fpc ignores: 6.6.5.2 and 6.6.6.5 for files, 6.9.3.4 for reals, 6.9.5 for page. }
{$mode iso}
program IsoStandardFiles(input, output);
var
  lines: text;
  numbers: file of integer;
  number: integer;
  character: char;
  value: real;

procedure PrintComponents(var source: text);
begin
  while not eof(source) do
  begin
    if eoln(source) then write('$');
    write(ord(source^):1, ' ');
    get(source)
  end;
  writeln
end;

begin
  rewrite(lines);
  rewrite(numbers);
  write(numbers, 1, 2);
  writeln(eof(lines), eof(numbers), eof(output));
  reset(lines);
  PrintComponents(lines);
  rewrite(lines);
  page(lines);
  write(lines, 'A');
  page(lines);
  write(lines, 'B');
  reset(lines);
  PrintComponents(lines);
  PrintComponents(input);

  reset(lines);
  lines^ := 'x';
  read(lines, character);
  write(character);
  read(lines, character);
  reset(numbers);
  numbers^ := 8;
  read(numbers, number);
  writeln(character, number:2, numbers^:2);

  value := -0.015625;
  writeln(value:30);
  writeln(value:1, value:6:1, value:6:2);
  rewrite(lines);
  write(lines, value:1:300);
  reset(lines);
  number := 0;
  while not eoln(lines) do
  begin
    get(lines);
    number := number + 1
  end;
  writeln(number:1)
end.
