{ Mode tp aligns fields as the other modes do. }
{$mode tp}
type
  TPair = record
    Tag: Byte;
    Value: Longint;
  end;
  TWide = object
    Tag: Byte;
    Value: Double;
  end;
begin
  WriteLn(SizeOf(TPair), ' ', SizeOf(TWide));
end.
