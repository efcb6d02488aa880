{ Bytes that are copied into a variant record survive a variant that cannot store them. }
program VariantBytes;
type
  TValue = record
    case Byte of
      0: (Number: Int64);
      1: (Flags: array[0..1] of Boolean; Last: Boolean);
      2: (Next: ^TValue);
  end;
var
  Value: TValue;
  Source: Int64;
begin
  Source := $0A0B0C0D;
  Value.Last := True;
  Move(Source, Value, SizeOf(Source));
  WriteLn(Value.Number);
  Value.Next := nil;
  Source := 77;
  Move(Source, Value, SizeOf(Source));
  WriteLn(Value.Number);
end.
