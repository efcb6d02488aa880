{ TStrings.Objects stores a class reference, as class registries do. }
program class_reference_in_objects;
{$mode objfpc}{$H+}
uses SysUtils, Classes;
var Registry: TStringList;
begin
  Registry := TStringList.Create; Registry.AddObject('error', TObject(Exception));
  WriteLn(TClass(Registry.Objects[0]).ClassName);
end.
