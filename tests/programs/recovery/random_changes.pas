{ Makes seeded random changes inside nested recovery points, fails at random, and compares the whole
  state with the state before each failed call. fpc ignores the directive. }
program RandomChanges;
{$mode objfpc}{$H+}{$modeswitch advancedrecords}{$modeswitch nestedprocvars}
uses SysUtils, Classes, fgl, Accounts;
type
  PNode = ^TNode;
  TNode = record
    Value: Integer;
    Name: string[7];
    Next, Other: PNode;
  end;
  TOverlay = record
    case Boolean of
      False: (Whole: Int64);
      True: (Bytes: array[0..7] of Byte);
  end;
  TCell = record
    X: Double;
    Letters: set of Char;
    Tail: array[1..3] of Word;
    Text: string;
    procedure Bump;
  end;
  TShape = class
    Size: Integer;
    procedure Grow(By: Integer); virtual;
    function Dump: string; virtual;
  end;
  TLabelled = class(TShape)
    Caption: UnicodeString;
    destructor Destroy; override;
    procedure Grow(By: Integer); override;
    function Dump: string; override;
  end;
  ICounter = interface
    procedure Tick;
    function Count: Integer;
  end;
  TCounter = class(TInterfacedObject, ICounter)
    Ticks: Integer;
    destructor Destroy; override;
    procedure Tick;
    function Count: Integer;
  end;
  TChange = procedure is nested;
  TScores = specialize TFPGMap<string, Integer>;
var
  Number, Destroyed: Integer;
  Small: set of 0..31;
  Text, Alias: string;
  Short: ShortString;
  Grid: array[1..40, 1..20] of Integer;
  Cells: array[0..3] of TCell;
  Numbers, SameNumbers: array of Integer;
  Rows: array of array of TCell;
  Head, Cursor, Block: PNode;
  Raw: PByte;
  Overlay: TOverlay;
  Shapes: array[0..2] of TShape;
  Counters: array of ICounter;
  Lines: TStringList;
  Scores: TScores;
  Stream: TMemoryStream;

procedure TCell.Bump;
begin
  X := X + 1;
  Include(Letters, Chr(65 + Random(26)));
  Inc(Tail[1 + Random(3)]);
  Text := Copy(Text + 'c', 1 + Random(2), 9);
end;

procedure TShape.Grow(By: Integer);
begin
  Inc(Size, By);
end;

function TShape.Dump: string;
begin
  Result := IntToStr(Size);
end;

destructor TLabelled.Destroy;
begin
  Caption := 'freed';
  Inc(Destroyed);
end;

procedure TLabelled.Grow(By: Integer);
begin
  inherited;
  Insert('w', Caption, 1);
end;

function TLabelled.Dump: string;
begin
  Result := inherited Dump + string(Caption);
end;

destructor TCounter.Destroy;
begin
  Inc(Destroyed);
  inherited;
end;

procedure TCounter.Tick;
begin
  Inc(Ticks);
end;

function TCounter.Count: Integer;
begin
  Result := Ticks * 100 + RefCount;
end;

function DumpCell(const Cell: TCell): string;
var
  Letter: Char;
begin
  WriteStr(Result, Cell.X:0:0, Cell.Tail[1], Cell.Tail[2], Cell.Tail[3], Cell.Text);
  for Letter in Cell.Letters do
    Result += Letter;
end;

function Dump: string;
var
  I, J: Integer;
  Node: PNode;
  Sum: Int64;
begin
  WriteStr(Result, Number, ' ', Destroyed, Integer(Small), Text, '|', Alias, '|', Short, Overlay.Whole,
    Statement, Lines.CommaText, Stream.Size, Stream.Position, Pointer(Numbers) = Pointer(SameNumbers));
  Sum := 0;
  for I := 1 to 40 do
    for J := 1 to 20 do
      Sum := (Sum * 31 + Grid[I, J]) mod 1000000007;
  for I := 0 to 299 do
    Sum := (Sum * 31 + Raw[I]) mod 1000000007;
  for I := 0 to Stream.Size - 1 do
    Sum := (Sum * 31 + PByte(Stream.Memory)[I]) mod 1000000007;
  Result += ' ' + IntToStr(Sum);
  for I := 0 to 3 do
    Result += DumpCell(Cells[I]) + IntToStr(Block[I].Value);
  for I in Numbers do
    Result += ',' + IntToStr(I);
  for I in SameNumbers do
    Result += ';' + IntToStr(I);
  for I := 0 to High(Rows) do
    for J := 0 to High(Rows[I]) do
      Result += '/' + DumpCell(Rows[I, J]);
  Node := Head;
  while Node <> nil do
  begin
    Result += '>' + IntToStr(Node^.Value) + Node^.Name + BoolToStr(Node = Cursor);
    if Node^.Other <> nil then
      Result += '^' + IntToStr(Node^.Other^.Value);
    Node := Node^.Next;
  end;
  for I := 0 to 2 do
    Result += Shapes[I].ClassName + Shapes[I].Dump;
  for I := 0 to High(Counters) do
    if Counters[I] <> nil then
      Result += '#' + IntToStr(Counters[I].Count);
  for I := 0 to Scores.Count - 1 do
    Result += Scores.Keys[I] + IntToStr(Scores.Data[I]);
end;

procedure Swap(var A, B: Integer);
var
  T: Integer;
begin
  T := A;
  A := B;
  B := T;
end;

procedure Reverse(var Items: array of Integer);
var
  I: Integer;
begin
  for I := 0 to Length(Items) div 2 - 1 do
    Swap(Items[I], Items[High(Items) - I]);
end;

{ Loops that go on in a copy without tests, beside one whose array changes as it runs. }
procedure Smear(Rows: Integer);
var
  I, J: Integer;
  Target: array of Integer;
begin
  for I := 1 to Rows do
    for J := 1 to 20 do
      if Odd(I + J) then
        Grid[I, J] := Grid[I, J] xor Rows;
  Target := Numbers;
  for I := 0 to 3 do
  begin
    if I < Length(Target) then
      Inc(Target[I]);
    Target := SameNumbers;
  end;
end;

procedure ChangeList;
var
  Node: PNode;
begin
  case Random(5) of
    0, 1:
      begin
        New(Node);
        Node^.Value := Random(100);
        Node^.Next := Head;
        Node^.Other := Head;
        Head := Node;
      end;
    2:
      if Head <> nil then
      begin
        Node := Head;
        Head := Head^.Next;
        Dispose(Node);
      end;
    3:
      if (Cursor = nil) or (Cursor^.Next = nil) then
        Cursor := Head
      else
        Cursor := Cursor^.Next;
    4:
      if Cursor <> nil then
        with Cursor^ do
        begin
          Other := Head;
          Name := Name + 'n';
          Inc(Value);
        end;
  end;
end;

procedure ChangeOnce(var Given: Integer; Outer: TChange);
var
  I: Integer;
begin
  I := Random(3);
  case Random(36) of
    0: Number := Random(1000);
    1: Small := Small >< [Random(32)];
    2: Text := Text + Chr(97 + I);
    3: if Text <> '' then Text[1 + Random(Length(Text))] := 'X';
    4: Delete(Text, 1 + I, 2);
    5: Alias := Text;
    6: begin Insert('ab', Text, 2); SetLength(Text, Random(Length(Text) + 1)) end;
    7: begin Short := Short + 's'; Delete(Short, 3, I) end;
    8: if I = 0 then Smear(Random(40)) else Grid[1 + Random(40), 1 + Random(20)] := Random(99);
    9: Grid[1 + Random(40)] := Grid[1 + Random(40)];
    10: Cells[I].Bump;
    11: Cells[I] := Cells[3 - I];
    12: SetLength(Numbers, Random(9));
    13: Insert(Random(50), Numbers, I);
    14: begin Delete(Numbers, I, 1); Reverse(Numbers) end;
    15: if I = 0 then SameNumbers := Numbers else if Numbers <> nil then Inc(Numbers[0]);
    16: SetLength(Rows, 1 + Random(3), 1 + Random(3));
    17: if Rows <> nil then Rows[High(Rows), 0].Bump;
    18..20: ChangeList;
    21: Raw[Random(300)] := Random(256);
    22: FillChar(Raw[Random(200)], Random(100), Random(256));
    23: Move(Grid[1 + I], Raw^, 50);
    24: if I = 0 then Inc(Overlay.Whole, 77777) else Inc(Overlay.Bytes[Random(7)]);
    25: Shapes[I].Grow(Random(5));
    26: begin Shapes[I].Free; Shapes[I] := TLabelled.Create end;
    27: begin SetLength(Counters, 1 + I); Counters[I] := TCounter.Create end;
    28: if (Counters <> nil) and (Counters[0] <> nil) then Counters[0].Tick;
    29: if Lines.Count > 6 then Lines.Delete(I) else Lines.Add(IntToStr(Random(99)));
    30: if I = 0 then Lines.Sort else Scores[Chr(97 + Random(5))] := Random(9);
    31: begin Stream.Position := Random(Stream.Size + 1) mod 50; Stream.WriteDWord(Random(9999)) end;
    32: Post(Random(100));
    33: Swap(Given, Block[I].Value);
    34: Outer();
    35: Move(Raw^, Cells[I].Tail, 4);
  end;
end;

{$RECOVERY ON}
procedure Attempt(Depth: Integer; var Given: Integer; Outer: TChange); forward;
{$RECOVERY OFF}

{ Gives 1 for each failure, and stops the program if one leaves a trace. }
function Check(Depth: Integer): Integer;
var
  Before: string;
  Given, Captured: Integer;

  procedure ChangeCaptured;
  begin
    Inc(Captured);
  end;

begin
  Given := Random(100);
  Captured := 0;
  Before := Dump + IntToStr(Given);
  Result := 0;
  try
    Attempt(Depth, Given, @ChangeCaptured);
  except
    on E: Exception do
    begin
      Result := 1;
      if (Dump + IntToStr(Given) <> Before) or (Captured <> 0) or (E.Message = '') then
      begin
        WriteLn('before ', Before, LineEnding, 'after  ', Dump, Given);
        Halt(1);
      end;
    end;
  end;
end;

{$RECOVERY ON}
procedure Attempt(Depth: Integer; var Given: Integer; Outer: TChange);
var
  Step: Integer;
  Nowhere: PNode = nil;
begin
  for Step := 1 to Random(25) do
    if (Depth < 3) and (Random(12) = 0) then
      Check(Depth + 1)
    else
      ChangeOnce(Given, Outer);
  case Random(5) of
    0: raise Exception.Create('failed ' + Text);
    1: Nowhere^.Value := 1;
    2: Given := Given div Random(1);
  end;
end;
{$RECOVERY OFF}

var
  Round, Failures: Integer;
begin
  RandSeed := 7;
  GetMem(Raw, 300);
  GetMem(Block, 4 * SizeOf(TNode));
  for Round := 0 to 2 do
    Shapes[Round] := TShape.Create;
  Lines := TStringList.Create;
  Scores := TScores.Create;
  Stream := TMemoryStream.Create;
  Failures := 0;
  for Round := 1 to 2000 do
    Inc(Failures, Check(0));
  WriteLn('failures left no trace: ', (Failures > 1000) and (Failures < 1400));
  WriteLn('successes kept their changes: ', (Destroyed > 100) and (Lines.Count > 0) and (Head <> nil));
end.
