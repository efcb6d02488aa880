{ A method pointer keeps any bytes under Move and FillChar. }
{$mode objfpc}
type
  TEvent = procedure of object;
  TSender = class
    Number: Integer;
    procedure Show;
  end;

procedure TSender.Show;
begin
  WriteLn('sender ', Number);
end;

var
  Sender: TSender;
  Event, Duplicate: TEvent;
  Events: array of TEvent;
  Bytes: array[0..15] of Byte;
  Parts: TMethod;
begin
  Sender := TSender.Create;
  Sender.Number := 4;
  Event := @Sender.Show;
  Move(Event, Bytes, SizeOf(Event));
  Move(Bytes, Duplicate, SizeOf(Event));
  Duplicate;
  SetLength(Events, 3);
  Events[0] := Event;
  Move(Events[0], Events[1], 2 * SizeOf(TEvent));
  Events[1];
  FillChar(Duplicate, SizeOf(Duplicate), 1);
  Move(Duplicate, Bytes, SizeOf(Bytes));
  WriteLn(Bytes[0], ' ', Bytes[15], ' ', Assigned(Duplicate));
  Parts.Code := Pointer(5);
  Parts.Data := Pointer(6);
  Duplicate := TEvent(Parts);
  WriteLn(PtrUInt(TMethod(Duplicate).Code), ' ', PtrUInt(TMethod(Duplicate).Data));
end.
