program BitRoutines;
var
  B: Byte;
  W: Word;
  L: Longint;
  D: DWord;
  Q: QWord;
begin
  B := $A6;
  W := $A60C;
  L := -123456;
  D := $A60C0010;
  Q := QWord($A60C001000000300);
  WriteLn(Lo(B), ' ', Hi(B), ' ', Lo(W), ' ', Hi(W), ' ', Lo(L), ' ', Hi(L), ' ', Lo(Q), ' ', Hi(Q));
  WriteLn(Swap(W), ' ', Swap(L), ' ', Swap(Q), ' ', SwapEndian(D), ' ', BEtoN(W), ' ', NtoLE(L));
  WriteLn(RolByte(B), ' ', RorByte(B, 11), ' ', RolWord(W, 5), ' ', RorDWord(D, 7), ' ', RolQWord(Q, 9));
  WriteLn(SarShortInt(ShortInt(B), 2), ' ', SarLongint(L), ' ', SarInt64(Int64(Q), 60));
  WriteLn(BsfByte(B), ' ', BsrWord(W), ' ', BsfQWord(Q), ' ', BsrDWord(D - D), ' ', PopCnt(B), ' ', PopCnt(Q));
  WriteLn(HexStr(L, 12), ' ', BinStr(B, 10), ' ', OctStr(L, 13), ' ', HexStr(Q, 3));
  WriteLn(InterlockedIncrement(L), ' ', InterlockedExchangeAdd(L, 5), ' ',
    InterlockedCompareExchange(L, 1, -123450), ' ', L);
end.
