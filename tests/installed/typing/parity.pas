program Parity;
var
  n,total:Integer;
begin
  total:=0;
  for n:=1 to 5 do
    case n mod 2 of
      0:Inc(total,n);
    else
      begin
        total:=total+100
      end
    end;
  WriteLn('total ',total);
end.
