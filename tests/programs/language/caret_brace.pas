{ The brace after a caret opens no comment. }
program caret_brace;
const Separator = ^{;
var count:Integer;
begin
count:=1;
WriteLn(Ord(Separator),' ',count)
end.
