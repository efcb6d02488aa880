{ Constants that are not literals: special reals, a GUID, and sums of an enumeration's values. }
{$mode objfpc}{$H+}
uses SysUtils;
type
  IMarker = interface ['{0A1B2C3D-0000-1111-2222-333344445555}'] end;
  TAccess = (Reading = 1, Writing = 4, Updating = Reading + Writing, Executing);
  TFlags = bitpacked record Level: -4..3 end;
const
  MarkerId = IMarker;
  Undefined = Sqrt(-1);
  Unbounded = Ln(0);
begin
  WriteLn(GUIDToString(MarkerId));
  WriteLn(Ord(Updating), ' ', Ord(Executing), ' ', Writing, ' ', BitSizeOf(TFlags.Level));
  WriteLn(Undefined, Unbounded);
  {$if Reading in []} WriteLn('wrong branch'); {$endif}
end.
