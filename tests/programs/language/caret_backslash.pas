{ A caret before punctuation is a control character. }
program caret_backslash;
var key: Char;
begin
  key := #28;
  WriteLn(key = ^\)
end.
