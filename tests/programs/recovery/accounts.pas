{ State in another unit, which knows nothing of recovery points. }
unit Accounts;
{$mode objfpc}{$H+}
interface
procedure Post(Amount: Integer);
function Statement: string;
implementation
var
  Total: Int64;
  Text: string;

procedure Post(Amount: Integer);
begin
  Inc(Total, Amount);
  Text := Text + Chr(Ord('a') + Amount mod 26);
  if Length(Text) > 20 then
    Delete(Text, 1, 5);
end;

function Statement: string;
begin
  WriteStr(Result, Total, Text);
end;

end.
