{ A Pointer field cast to AnsiString is an assignment target. }
program pointer_as_string_variable;
{$mode objfpc}{$H+}
var Slot: record Data: Pointer end;
begin
  Slot.Data := nil;
  AnsiString(Slot.Data) := 'text'; WriteLn(AnsiString(Slot.Data)); AnsiString(Slot.Data) := '';
end.
