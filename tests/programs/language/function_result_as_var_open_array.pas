{ A dynamic array returned by a function may be passed as a var open array. }
program function_result_as_var_open_array;
{$mode objfpc}
type TNumbers = array of Integer;
function CreateNumbers: TNumbers; begin Result := TNumbers.Create(1, 2, 3) end;
procedure PrintLength(var Numbers: array of Integer); begin WriteLn(Length(Numbers)) end;
begin
  PrintLength(CreateNumbers);
end.
