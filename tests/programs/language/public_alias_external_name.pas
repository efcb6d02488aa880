{ "external name" binds to a Pascal routine of the same program; no native code is involved. }
program public_alias_external_name;
{$mode objfpc}
function DoubleValue(Value: Integer): Integer; [public, alias: 'DOUBLE_VALUE'];
begin Result := 2 * Value end;
function ScaleValue(Value: Integer): Integer; external name 'DOUBLE_VALUE';
begin
  WriteLn(ScaleValue(2));
end.
