{ In a bit-packed type, a Boolean of any size takes one bit. }
program PackedCBooleans;
{$mode objfpc}
var
  Bytes: bitpacked array[0..15] of ByteBool;
  Longs: bitpacked array[0..15] of LongBool;
  Mixed: bitpacked record Small: ByteBool; Medium: WordBool; Large: QWordBool; Number: 0..7 end;
begin
  WriteLn(SizeOf(Bytes), ' ', SizeOf(Longs), ' ', SizeOf(Mixed));
  Bytes[1] := True;
  Bytes[3] := ByteBool(2);
  Longs[9] := True;
  Mixed.Medium := True;
  Mixed.Number := 5;
  WriteLn(PByte(@Bytes)^, ' ', Ord(Bytes[1]), ' ', Bytes[3], ' ', PWord(@Longs)^, ' ', Longs[9] = True);
  WriteLn(PByte(@Mixed)^, ' ', Mixed.Small, ' ', Mixed.Medium, ' ', Mixed.Large);
end.
