{ Records, strings and arrays laid over memory that was allocated for something else. }
program RecordsOverBytes;
{$mode objfpc}{$H+}{$modeswitch advancedrecords}
uses SysUtils, Classes;
type
  TPoint16 = packed record
    X, Y: SmallInt;
    procedure Flip;
  end;
  PHeader = ^THeader;
  THeader = packed record
    Magic: array[0..3] of Char;
    Size: LongWord;
    Name: string[5];
    Corner: TPoint16;
    Scale: Double;
    Flags: set of Char;
  end;
  PChunk = ^TChunk;
  TChunk = record
    Next: PChunk;
    Count: Word;
    Data: array[0..0] of Byte;
  end;
  PPair = ^TPair;
  TPair = record
    Key: Integer;
    Text: string;
  end;
  TInts = array[0..65535] of Integer;
  PInts = ^TInts;
  TEach = procedure(var Pair: TPair);
  TWhole = record
    A: Byte;
    Inner: record
      B: Word;
      C: array[1..2] of Byte;
    end;
    D: Word;
  end;
  TReader = class
    Start: Pointer;
    function Size: LongWord;
  end;

procedure TPoint16.Flip;
begin
  X := -X;
end;

function TReader.Size: LongWord;
begin
  Result := PHeader(Start)^.Size;
end;

procedure Show(const Bytes; Count: Integer);
var
  I: Integer;
begin
  for I := 0 to Count - 1 do
    Write(IntToHex(PByte(@Bytes)[I], 2));
  WriteLn;
end;

procedure Grow(var Header: THeader; var Alias: LongWord);
begin
  Inc(Header.Size);
  Alias := Alias * 2;
  Header.Corner.Flip;
end;

procedure Rename(var Name: OpenString);
begin
  Name[1] := 'Z';
end;

function Sum(const Items: array of Integer): Integer;
var
  Item: Integer;
begin
  Result := 0;
  for Item in Items do
    Inc(Result, Item);
end;

procedure Double(var Items: array of Integer);
var
  I: Integer;
begin
  for I := 0 to High(Items) do
    Items[I] := Items[I] * 2;
end;

procedure Mark(var Pair: TPair);
begin
  Pair.Text := Pair.Text + '!';
end;

var
  Buffer: array[0..99] of Byte;
  Header: PHeader;
  Copied: THeader;
  Chunk, Other: PChunk;
  Pairs: array[0..2] of TPair;
  Pair, Last: PPair;
  Each: TEach;
  Block: Pointer;
  Ints: PInts;
  Whole: TWhole;
  Stream: TMemoryStream;
  Reader: TReader;
  List: TList;
  I: Integer;
begin
  FillChar(Buffer, SizeOf(Buffer), 0);
  Header := PHeader(@Buffer[3]);
  Header^.Magic := 'RIFF';
  with Header^ do
  begin
    Size := $01020304;
    Name := 'ab';
    Name := Name + 'cdefg';
    Delete(Name, 2, 1);
    Corner.X := 5;
    Scale := 1.5;
    Flags := ['a'];
    Include(Flags, 'b');
  end;
  Grow(Header^, Header^.Size);
  Rename(Header^.Name);
  Show(Buffer, 45);
  Copied := Header^;
  WriteLn(Copied.Magic, ' ', Header^.Magic = 'RIFF', ' ', Header^.Name, ' ', 'b' in Header^.Flags);
  Grow(Copied, Copied.Size);
  Inc(Header);
  PHeader(@Buffer[40])^ := Copied;
  WriteLn(PtrUInt(Header) - PtrUInt(@Buffer), ' ', PHeader(@Buffer[40])^.Corner.X);
  Reader := TReader.Create;
  Reader.Start := @Buffer[3];
  WriteLn(Reader.Size);

  GetMem(Chunk, SizeOf(TChunk) + 16);
  New(Other);
  Other^.Count := 7;
  Chunk^.Next := Other;
  for I := 0 to 19 do
    Chunk^.Data[I] := I * I;
  WriteLn(Chunk^.Data[15], ' ', Chunk^.Next^.Count, ' ', Chunk^.Next = Other);
  FreeMem(Chunk);

  Each := @Mark;
  Pair := @Pairs[0];
  Last := @Pairs[2];
  while Pair <= Last do
  begin
    Pair^.Key := Last - Pair;
    Pair^.Text := IntToStr(Pair^.Key);
    Each(Pair^);
    Inc(Pair);
  end;
  Each(Pairs[1]);
  WriteLn(Pairs[0].Text, Pairs[1].Text, Pairs[2].Text);

  GetMem(Block, 16);
  Ints := Block;
  for I := 0 to 3 do
    Ints^[I] := I + 255;
  Double(Ints^[1..2]);
  WriteLn(Sum(Slice(Ints^, 4)));
  Show(Block^, 16);
  List := TList.Create;
  List.Add(AllocMem(SizeOf(THeader)));
  PHeader(List[0])^.Size := 9;
  Show(List[0]^, 6);

  FillChar(Whole, SizeOf(Whole), 0);
  FillChar(Whole.Inner.C, 4, $EE);
  Show(Whole, SizeOf(Whole));
  WriteLn(PtrUInt(@Whole.Inner.C[2]) - PtrUInt(@Whole), ' ', PtrUInt(@PHeader(nil)^.Corner.Y));

  Stream := TMemoryStream.Create;
  Stream.WriteBuffer(Copied, SizeOf(Copied));
  WriteLn(PHeader(Stream.Memory)^.Scale:0:1);
end.
