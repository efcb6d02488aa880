{ A calling convention follows the semicolon of a procedural field. }
program record_field_calling_convention;
{$mode objfpc}
type
  TCallbacks = record
    Increment: function(Value: Integer): Integer; stdcall;
    Release: procedure(Value: Integer); stdcall;
  end;
function AddOne(Value: Integer): Integer; stdcall; begin Result := Value + 1 end;
var Callbacks: TCallbacks;
begin
  Callbacks.Increment := @AddOne; Callbacks.Release := nil;
  WriteLn(Callbacks.Increment(2));
end.
