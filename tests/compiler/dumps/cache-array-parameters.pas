program CacheArrayParameters;
type
  TNumbers = array of Longint;

procedure Fill(var Numbers: TNumbers);
var
  Index: Longint;
begin
  for Index := 0 to High(Numbers) do
    Numbers[Index] := Index;
end;

procedure Grow(var Numbers: TNumbers);
var
  Index: Longint;
begin
  for Index := 3 to 5 do
  begin
    SetLength(Numbers, Index + 1);
    Numbers[Index] := Numbers[Index - 1] * 2;
  end;
end;

var
  Numbers: TNumbers;
begin
  SetLength(Numbers, 3);
  Fill(Numbers);
  Grow(Numbers);
  WriteLn(Numbers[5]);
end.
