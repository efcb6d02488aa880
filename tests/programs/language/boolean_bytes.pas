{ A Boolean keeps a byte other than 0 and 1, and a record keeps its padding. }
{$mode objfpc}
type
  THeader = record
    Flag: Boolean;
    Size: LongInt;
    Kind: Byte;
  end;
  TOuter = record
    Tag: Byte;
    Header: THeader;
  end;

var
  Flag, Other: Boolean;
  Flags: array[0..3] of Boolean;
  Outer, Duplicate: TOuter;
  Bytes: array[0..SizeOf(TOuter) - 1] of Byte;
  Index: Integer;

function Identity(Value: Boolean): Boolean;
begin
  Result := Value;
end;

procedure ShowSecond(var Values: array of Boolean);
begin
  WriteLn(Ord(Values[1]), ' ', Values[1]);
end;

begin
  Index := 2;
  Flag := Boolean(Index);
  Other := True;
  WriteLn(Flag, ' ', Ord(Flag), ' ', Ord(Identity(Flag)), ' ', Ord(not Flag));
  WriteLn(Flag = Other, ' ', Flag = True, ' ', Flag <> False, ' ', Flag > Other);
  WriteLn(Ord(Flag and Other), ' ', Ord(Flag xor Other));
  case Flag of
    True: WriteLn('true');
    False: WriteLn('false');
  else
    WriteLn('neither');
  end;
  FillChar(Flags, SizeOf(Flags), 255);
  ShowSecond(Flags);
  PByte(@Flag)^ := 7;
  Byte(Other) := 200;
  WriteLn(Ord(Flag), ' ', Ord(Other), ' ', ShortInt(Other));

  for Index := 0 to High(Bytes) do
    Bytes[Index] := 200 + Index;
  Move(Bytes, Outer, SizeOf(Outer));
  Duplicate := Outer;
  Duplicate.Header.Size := 0;
  Move(Duplicate, Bytes, SizeOf(Bytes));
  for Index := 0 to High(Bytes) do
    Write(Bytes[Index], ' ');
  WriteLn;
end.
