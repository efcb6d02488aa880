{ A pointer or var parameter into one variant sees the writes to another. }
{$mode objfpc}{$H+}
type
  THalves = record
    Low, High: Word;
  end;
  TOverlay = record
    Name: string;
    case Byte of
      0: (Whole: LongInt);
      1: (Bytes: array[0..3] of Byte);
      2: (Halves: THalves);
  end;
const
  Constant: TOverlay = (Name: 'constant'; Bytes: (1, 2, 3, 4));

var
  Overlay, Duplicate: TOverlay;
  Second: PByte;
  Halves: ^THalves;

procedure FillBytes(var Target: array of Byte);
begin
  Target[0] := 3;
  Write(Overlay.Whole, ' ');
  Overlay.Whole := 4;
  WriteLn(Target[0]);
end;

procedure SetLow(var Target: THalves);
begin
  Target.Low := 1;
  Write(Overlay.Whole, ' ');
  Target.Low := 2;
  WriteLn(Overlay.Whole);
end;

begin
  Second := @Overlay.Bytes[1];
  Halves := @Overlay.Halves;
  Overlay := Constant;
  WriteLn(Overlay.Name, ' ', Second^, ' ', Halves^.High, ' ', Pointer(Halves) = Pointer(@Overlay.Whole));
  Second^ := 9;
  Halves^.High := 0;
  WriteLn(Overlay.Whole);
  FillBytes(Overlay.Bytes);
  SetLow(Overlay.Halves);
  Duplicate := Overlay;
  with Duplicate.Halves do
  begin
    High := 1;
    WriteLn(Duplicate.Whole, ' ', Overlay.Whole);
  end;
  WriteLn(PtrUInt(Second) - PtrUInt(@Overlay));
end.
