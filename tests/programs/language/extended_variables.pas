{ Extended in every kind of variable: its precision, layout and bytes, and that none shares storage. }
program ExtendedVariables;
{$mode objfpc}{$H+}{$modeswitch nestedprocvars}
uses SysUtils, Classes, fgl, Generics.Collections;

type
  TPadded = record
    Tag: Byte;
    Value: Extended;
  end;
  TPacked = packed record
    Tag: Byte;
    Value: Extended;
  end;
  TBytes10 = array[0..9] of Byte;
  TOverlay = record
    case Byte of
      0: (Value: Extended);
      1: (Significand: QWord; Exponent: Word);
  end;
  TTriple = array[0..2] of Extended;
  TFunction = function(X: Extended): Extended;
  TAccount = class
    FBalance: Extended;
    function Scale(Factor: Extended): Extended; virtual;
    property Balance: Extended read FBalance write FBalance;
  end;

const
  Third: Extended = 0.333333333333333333333;
  Table: TTriple = (0.1, 1.1E4932, 3.6E-4951);
  Entry: TPadded = (Tag: 1; Value: -2.7);

var
  Global: Extended;

function TAccount.Scale(Factor: Extended): Extended;
begin
  Result := FBalance * Factor;
end;

procedure WriteBytes(const Value; Count: Longint);
var
  Index: Longint;
begin
  for Index := 0 to Count - 1 do
    Write(HexStr(PByte(@Value)[Index], 2));
  WriteLn;
end;

function Halve(X: Extended): Extended;
begin
  X := X / 2;
  Result := X;
end;

function Factorial(N: Longint): Extended;
begin
  if N = 0 then
    Exit(1);
  Result := (N + 0.0) * Factorial(N - 1);
end;

function Apply(F: TFunction; X: Extended): Extended;
begin
  Result := X * 3 + F(X / 7) * (X - 0.1);
end;

function ApplyHalve(X: Extended): Extended;
begin
  Result := X / 9 - Apply(@Halve, X);
end;

procedure ModifyGlobal(Copy: Extended; const Constant: Extended; constref Reference: Extended);
begin
  Global := Global + 1;
  WriteLn(Copy:0:1, ' ', Constant:0:1, ' ', Reference:0:1);
end;

procedure Exchange(var A, B: Extended);
var
  Saved: Extended;
begin
  Saved := A;
  A := B;
  B := Saved;
end;

function SumAndClear(Values: array of Extended): Extended;
var
  Index: Longint;

  procedure Consume(var Value: Extended);
  begin
    Result := Result + Value;
    Value := 0;
  end;

begin
  Result := 0;
  for Index := 0 to High(Values) do
    Consume(Values[Index]);
end;

function Advance: Extended;
begin
  Global := Global + 1;
  Result := Global;
end;

function AdvanceBy(Step: Extended): Extended;
begin
  Global := Global + Step;
  Result := Global;
end;

procedure WriteArguments(A, B, C: Extended; Count: Int64 = 0);
begin
  WriteLn(A:3:0, B:3:0, C:3:0, Count:3);
  Global := 0;
end;

procedure TestArgumentOrder;
begin
  Global := 0;
  WriteArguments(Global, Advance, Global * 2);
  WriteArguments(Advance, Global, Advance);
  WriteArguments(Global, AdvanceBy(1), Global);
  WriteArguments(Advance, AdvanceBy(1), Advance);
  WriteArguments(AdvanceBy(1), Advance, AdvanceBy(1) * 2);
  WriteArguments(Global, Advance, 0, Round(Advance));
end;

procedure TestPadded;
var
  Pair: array[0..1] of CExtended;
  Address: ^CExtended;
begin
  FillChar(Pair, SizeOf(Pair), 0);
  Address := @Pair[0];
  Address[1] := Third;
  Pair[0] := Halve(Pair[1]);
  WriteLn(SizeOf(Pair), Pair[0], PExtended(PByte(Address) + 16)^);
end;

procedure TestCalls;
var
  A, B: Extended;
  Account: TAccount;
begin
  WriteLn(Factorial(25):0:0, Factorial(1700));
  A := 0.1;
  B := Halve(A) + Halve(Halve(A)) * Halve(3);
  Exchange(A, B);
  WriteLn(A, B, Sqr(Halve(A)), Apply(@ApplyHalve, Third));
  Global := 1;
  ModifyGlobal(Global, Global, Global);
  ModifyGlobal(A * 10, -A, A + A);
  Account := TAccount.Create;
  Account.Balance := 1E-4000;
  WriteLn(Account.Scale(1E4000), Account.Balance, ' ', TAccount.InstanceSize);
  Account.Free;
end;

procedure TestArrays;
var
  Copied: TTriple;
  Values, Others: array of Extended;
  Value: Extended;
  List: specialize TFPGList<Extended>;
  Sorted: specialize TList<Extended>;
begin
  Copied := Table;
  Copied[0] := Copied[0] * 3;
  for Value in Copied do
    Write(Value);
  WriteLn(Table[0], Entry.Value, Default(Extended));
  Values := [0.1, Third, Halve(0.7), Halve(0.9)];
  Others := Copy(Values);
  Others[0] := 5;
  Insert(Third * 2, Values, 1);
  SetLength(Values, 6);
  WriteLn(SumAndClear(Values), SumAndClear(Values), SumAndClear([Halve(1), Halve(0.1)]));
  List := specialize TFPGList<Extended>.Create;
  Sorted := specialize TList<Extended>.Create;
  for Value in Others do
  begin
    List.Insert(0, Value);
    Sorted.Add(1 + Value * 1E-17);
  end;
  List.Exchange(0, 1);
  Sorted.Sort;
  WriteLn(List[0], List[1], ' ', List.IndexOf(Third), Sorted[0], Sorted[3]);
  List.Free;
  Sorted.Free;
end;

procedure TestBytes;
var
  Value: Extended;
  Bytes: TBytes10;
  Overlay: TOverlay;
  Item: TPacked;
  Triple: TTriple;
  Buffer: array[0..31] of Byte;
  Address: PExtended;
  Untyped: Pointer;
begin
  WriteLn(SizeOf(Extended), ' ', SizeOf(TPadded), ' ', SizeOf(TPacked), ' ', SizeOf(TOverlay), ' ',
    SizeOf(TTriple), ' ', PtrUInt(@TPadded(nil^).Value), ' ', SizeOf(0.1));
  Value := -0.1;
  Bytes := TBytes10(Value);
  WriteBytes(Bytes, SizeOf(Bytes));
  TBytes10(Value)[9] := $40;
  WriteLn(Value, Extended(Bytes));
  Overlay.Value := Third;
  Inc(Overlay.Exponent, 2);
  WriteLn(Overlay.Value, ' ', HexStr(Overlay.Significand, 16));
  Item.Tag := 7;
  Item.Value := Pi;
  WriteBytes(Item, SizeOf(Item));
  FillChar(Triple, SizeOf(Triple), 0);
  Move(Table[1], Triple[0], 2 * SizeOf(Extended));
  WriteBytes(Triple, SizeOf(Triple));
  Address := @Triple[0];
  Inc(Address);
  Address^ := Address[-1] / 4;
  Exchange(Address^, Address[1]);
  WriteLn(Triple[1], Triple[2]);
  Address := PExtended(@Buffer[3]);
  Address^ := Third;
  Exchange(Address^, Value);
  WriteBytes(Buffer[3], SizeOf(Extended));
  Untyped := @Entry;
  WriteLn(PExtended(Untyped + 16)^, Value);
  GetMem(Address, 3 * SizeOf(Extended));
  Address[2] := 1E1000;
  Address[1] := Address[2] * Address[2];
  WriteLn(Address[1]);
  FreeMem(Address);
  New(Address);
  Address^ := Third;
  WriteLn(Address^ * 3);
  Dispose(Address);
end;

procedure TestFiles;
var
  Items: file of TPacked;
  Numbers: file of Extended;
  Lines: Text;
  Item: TPacked;
  Value: Extended;
  Stream: TMemoryStream;
begin
  Item.Tag := 1;
  Item.Value := 1E-4940;
  Assign(Items, 'items.dat');
  Rewrite(Items);
  Write(Items, Item, Item);
  Item.Value := 0;
  Reset(Items);
  Read(Items, Item);
  WriteLn(FileSize(Items), Item.Value);
  Close(Items);
  Assign(Numbers, 'items.dat');
  Rewrite(Numbers);
  Write(Numbers, Third, Third * 2);
  Seek(Numbers, 1);
  Read(Numbers, Value);
  WriteLn(Value);
  Close(Numbers);
  Assign(Lines, 'items.dat');
  Rewrite(Lines);
  WriteLn(Lines, Table[1], Third);
  Reset(Lines);
  Read(Lines, Item.Value, Value);
  WriteLn(Item.Value = Table[1], ' ', Value = Third);
  Close(Lines);
  Erase(Lines);
  Stream := TMemoryStream.Create;
  Stream.WriteBuffer(Table, SizeOf(Table));
  Stream.Position := SizeOf(Extended);
  Stream.ReadBuffer(Value, SizeOf(Value));
  WriteLn(Value, PExtended(Stream.Memory)^);
  Stream.Free;
end;

begin
  TestCalls;
  TestArgumentOrder;
  TestPadded;
  TestArrays;
  TestBytes;
  TestFiles;
end.
