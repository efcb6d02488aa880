{ Which const parameters are copies: each test changes the argument and prints the parameter. }
{$mode objfpc}{$H+}{$macro on}
{$define TestBody :=
  var Argument: T;
  procedure Change(const Parameter: T);
  begin
    PByte(@Argument)^ := 1;
    Write(PByte(@Parameter)^)
  end;
  begin
    FillChar(Argument, SizeOf(Argument), 0);
    Change(Argument)
  end;}
procedure TestOneByte; type T = record A: Byte end; TestBody
procedure TestThreeBytes; type T = record A, B, C: Byte end; TestBody
procedure TestTwoRegisters; type T = record A: Int64; B: Double end; TestBody
procedure TestLarge; type T = record A: array[0..16] of Byte end; TestBody
procedure TestUnaligned; type T = packed record A: Byte; B: Longint end; TestBody
procedure TestWithArray; type T = record A: Byte; B: array[0..6] of Byte end; TestBody
procedure TestVariants; type T = record case Byte of 0: (A: Byte); 1: (B: Int64) end; TestBody
procedure TestArray; type T = array[0..3] of Byte; TestBody
begin
  TestOneByte;
  TestThreeBytes;
  TestTwoRegisters;
  TestLarge;
  TestUnaligned;
  TestWithArray;
  TestVariants;
  TestArray;
  WriteLn
end.
