program IntegerWidths;
var B: Byte; S: ShortInt; W: Word; I: Integer; L, K: LongInt; C: Cardinal; H: Int64; Q: QWord;
begin
  B := 255; S := -128; W := 65535; I := 32767; L := MaxLongInt; C := $FFFFFFFF; H := Low(Int64); Q := High(QWord);
  WriteLn(B + 1, ' ', -S, ' ', W * W, ' ', I + 1, ' ', L + 1, ' ', L * L, ' ', C + 1, ' ', C + S, ' ', B - W);
  WriteLn(Sqr(L), ' ', Sqr(W), ' ', Sqr(C), ' ', L shl 1, ' ', B shl 28, ' ', S shr 1, ' ', C shl 4, ' ', H shr 63);
  WriteLn(not B, ' ', not S, ' ', not W, ' ', not C, ' ', Abs(S), ' ', Abs(H), ' ', -C, ' ', S and W, ' ', S xor C);
  WriteLn(Q div 10, ' ', Q mod 10, ' ', Q > 1, ' ', Q shr 1, ' ', Q / 2:0:0, ' ', C div 2, ' ', C > S, ' ', C mod 7);
  K := -7; WriteLn(K div 2, K mod 2, K div -2, 7 mod -2, ' ', K shr 1, ' ', 1 shl 31, ' ', 1 shl 40, ' ', -1 shr 1);
  K := 33; WriteLn(1 shl K, ' ', Int64(1) shl K, ' ', (L + L) div 2, ' ', (L + 1) shr 1, ' ', L * 2 mod 1000);
  K := (L + L) div 2; Write(K, ' '); K := L + L; Write(K, ' '); I := I * 2; WriteLn(I);
  Inc(B); Dec(S); Inc(W, 2); Inc(L); Inc(C); Dec(H); Inc(Q); WriteLn(B, ' ', S, ' ', W, ' ', L, ' ', C, ' ', H, ' ', Q);
  K := $1234ABCD; WriteLn(Byte(K), ' ', ShortInt(K), ' ', Integer(K), ' ', Lo(K), ' ', Hi(K), ' ', Swap(K), ' ', Odd(K));
  WriteLn($FFFFFFFF, ' ', $FFFFFFFFFFFFFFFF, ' ', %101, ' ', &17, ' ', MaxInt, ' ', SizeOf(B + B), SizeOf(200), SizeOf(I));
  for B := 254 to 255 do Write(B, ' ');
  for L := MaxLongInt - 1 to MaxLongInt do Write(L, ' ');
  for C := 1 downto 0 do Write(C, ' ');
  for Q := High(QWord) - 1 to High(QWord) do Write(Q, ' ');
  WriteLn
end.
