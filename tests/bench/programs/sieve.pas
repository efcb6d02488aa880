{ Byte arrays and tight loops over globals. }
program Sieve;

const
  Limit = 20000000;

var
  composite: array[2..Limit] of Boolean;
  pass, i, multiple, count: Longint;

begin
  for pass := 1 to 8 do
  begin
    for i := 2 to Limit do
      composite[i] := False;
    count := 0;
    for i := 2 to Limit do
      if not composite[i] then
      begin
        Inc(count);
        multiple := i + i;
        while multiple <= Limit do
        begin
          composite[multiple] := True;
          Inc(multiple, i);
        end;
      end;
  end;
  WriteLn(count);
end.
