{ A method pointer is 16 bytes wherever it is stored. }
program MethodPointerBytes;
{$mode objfpc}
type
  TAction = procedure of object;
  TSpeaker = class
    Name: Char;
    procedure Speak;
  end;
  TEntry = record Tag: Byte; Action: TAction end;

procedure TSpeaker.Speak;
begin
  Write(Name);
end;

procedure RunAll(const Actions: array of TAction);
var
  Index: Integer;
begin
  for Index := 0 to High(Actions) do
    if Assigned(Actions[Index]) then Actions[Index]() else Write('-');
  WriteLn;
end;

procedure Replace(var Target: TAction; Source: TAction);
begin
  Target := Source;
end;

var
  Fixed: array[0..3] of TAction;
  Growing: array of TAction;
  Global: TAction;
  Entry: TEntry;
  Bytes: array[0..31] of Byte;
  Cursor: ^TAction;
  Speaker: TSpeaker;
  Index: Integer;

procedure CopyThroughLocal;
var
  Local: TAction;
begin
  Move(Fixed[1], Local, SizeOf(Local));
  Local();
  FillChar(Local, SizeOf(Local), 0);
  WriteLn(Assigned(Local));
end;

begin
  for Index := 0 to 3 do
  begin
    Speaker := TSpeaker.Create;
    Speaker.Name := Chr(Ord('a') + Index);
    Fixed[Index] := @Speaker.Speak;
  end;
  CopyThroughLocal;
  SetLength(Growing, 5);
  Move(Fixed[1], Growing[2], 3 * SizeOf(TAction));
  RunAll(Growing);
  Move(Fixed[2], Bytes, SizeOf(Bytes));
  Move(Bytes, Growing[0], SizeOf(Bytes));
  RunAll(Growing);
  Move(Fixed[0], Global, SizeOf(Global));
  Move(Global, Entry.Action, SizeOf(Global));
  Cursor := @Fixed[0];
  Inc(Cursor, 2);
  RunAll([Global, Entry.Action, Cursor^]);
  Cursor := @Global;
  Cursor^ := Fixed[3];
  Replace(Fixed[3], Fixed[0]);
  RunAll([Cursor^, Global, Fixed[3]]);
  FillChar(Fixed[1], 2 * SizeOf(TAction), 0);
  RunAll(Fixed);
  FillChar(Fixed, SizeOf(Fixed), 0);
  RunAll(Fixed);
  TMethod(Global).Code := nil;
  WriteLn(Assigned(Global), ' ', TMethod(Global).Data <> nil);
end.
