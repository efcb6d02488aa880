{ A range in a set constructor may have any expressions as bounds. }
{$mode iso}{$R+}
program setrange(output);
var low, high: integer;
begin low := 1; high := 2; if true in [false .. low < high] then writeln('TRUE') end.
