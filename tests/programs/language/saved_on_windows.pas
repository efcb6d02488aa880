program Bom;
// CRLF, a BOM and text after the end: voilà
begin
  WriteLn('plain')
end.
notes: it's { unfinished
