{ The name of a class constructor does not hide the class. }
program class_constructor_named_as_class;
{$mode delphi}
type
  TSample = class
    class constructor TSample;
    function Clone: TObject;
  end;
class constructor TSample.TSample; begin WriteLn('initialized') end;
function TSample.Clone: TObject;
var Duplicate: TSample;
begin Duplicate := TSample.Create; Result := Duplicate end;
begin
  WriteLn(TSample.Create.Clone.ClassName);
end.
