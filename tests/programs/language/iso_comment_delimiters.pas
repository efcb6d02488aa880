{ ISO 7185 lets either delimiter close a comment; fpc ignores that rule. }
{$mode iso}{$R+}
program delimiters(output);
var count: integer;
begin
  count := 1; { opened with a brace *)
  count := 2; (* closed with a brace }
  writeln(count:1)
end.
