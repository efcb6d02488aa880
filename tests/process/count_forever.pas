{ Writes 1, 2, 3 and so on to the file that its argument names, or else to standard output. }
program CountForever;
{$I-}
var
  Log: Text;
  Count: Int64;
begin
  Assign(Log, ParamStr(1));
  Rewrite(Log);
  for Count := 1 to High(Int64) do
    WriteLn(Log, Count);
end.
