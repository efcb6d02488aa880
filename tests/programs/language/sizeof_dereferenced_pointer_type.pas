{ SizeOf accepts a dereferenced pointer type. }
program sizeof_dereferenced_pointer_type;
{$mode objfpc}
type PEntry = ^TEntry; TEntry = record Key, Value: LongInt end;
begin
  WriteLn(SizeOf(PEntry^));
end.
