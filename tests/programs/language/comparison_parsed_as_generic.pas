{ Two comparisons as arguments look like a specialization. }
program comparison_parsed_as_generic;
{$mode delphi}
var a, b, c, d: Integer;
begin
  a := 1; b := 2; c := 3; d := 4;
  WriteLn(a < b, c > (d + 1))
end.
