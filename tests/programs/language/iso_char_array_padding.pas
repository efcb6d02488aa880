{ A shorter literal is padded with #0, so the array serves as a file name. }
{$mode iso}
program iso_char_array_padding(output);
var FileName: packed array[1..12] of char;
begin
  FileName := 'data.txt';
  writeln(ord(FileName[9]), ord(FileName[12]))
end.
