program OneLine;
begin
  WriteLn(ParamStr(0));
end.
