{ Procedural types that differ in a pointer against an out parameter, with SysUtils. }
program procedural_out_parameter;
{$mode objfpc}
uses SysUtils;
type
  TPointerCallback = procedure(Target: PInteger);
  TOutCallback = procedure(out Target: TObject);
procedure StoreSeven(Target: PInteger); begin Target^ := 7 end;
procedure CreateTarget(out Target: TObject); begin Target := TObject.Create end;
var PointerCallback: TPointerCallback; OutCallback: TOutCallback; Number: Integer; Instance: TObject;
begin
  PointerCallback := @StoreSeven; OutCallback := @CreateTarget;
  try
    PointerCallback(@Number); OutCallback(Instance);
    if Number <> 7 then raise Exception.Create('Number is not 7');
  finally
    WriteLn(Assigned(Instance));
  end;
end.
