generic function IfThen<T>(Condition: Boolean; const WhenTrue, WhenFalse: T): T;
begin
  if Condition then
    Result := WhenTrue
  else
    Result := WhenFalse;
end;
