{ A class may have an empty const section before a visibility keyword. }
program empty_const_section_in_class;
{$mode delphi}
type
  TSample = class
  const
  strict protected
    FValue: Integer;
  public
    procedure PrintValue;
  end;
procedure TSample.PrintValue; begin WriteLn(FValue + 1) end;
begin
  TSample.Create.PrintValue;
end.
