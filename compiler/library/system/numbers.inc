{ Real functions, random numbers, and the bits of integers. }

type
  TFPUException = (exInvalidOp, exDenormalized, exZeroDivide, exOverflow, exUnderflow, exPrecision);
  TFPUExceptionMask = set of TFPUException;

var
  { Assigning to it starts the sequence of Random that belongs to the value. }
  RandSeed: Cardinal; external 'pasj.rt.numeric.RandomNumbers' name 'seed';

{ The sine of an angle in radians. }
function Sin(X: Extended): Extended; external 'pasj.rt.numeric.Trigonometry' name 'sin';
{ The cosine of an angle in radians. }
function Cos(X: Extended): Extended; external 'pasj.rt.numeric.Trigonometry' name 'cos';
{ The angle in radians whose tangent is X. }
function ArcTan(X: Extended): Extended; external 'pasj.rt.numeric.Trigonometry' name 'arcTan';
{ e to the power X. }
function Exp(X: Extended): Extended; external 'pasj.rt.numeric.Exponentials' name 'exp';
{ The natural logarithm. Zero is run-time error 208, and a negative X 207. }
function Ln(X: Extended): Extended; external 'pasj.rt.numeric.Exponentials' name 'ln';
{ X without its fraction, as a real. }
function Int(X: Extended): Extended; external 'pasj.rt.SoftFloat80' name 'getIntegerPart';
{ The fraction of X, with its sign. }
function Frac(X: Extended): Extended; external 'pasj.rt.SoftFloat80' name 'getFraction';

{ Seeds Random from the clock. }
procedure Randomize; external 'pasj.rt.numeric.RandomNumbers' name 'randomize';
{ A random real that is at least 0 and below 1. }
function Random: Extended; external 'pasj.rt.numeric.RandomNumbers' name 'nextFraction';
{ A random integer in 0..Limit - 1. }
function Random(Limit: Longint): Longint; external 'pasj.rt.numeric.RandomNumbers' name 'nextBelow';
function Random(Limit: Int64): Int64; external 'pasj.rt.numeric.RandomNumbers' name 'nextBelow';

{ The lower half of X's bits. }
function Lo(X: Byte): Byte;
function Lo(X: SmallInt): Byte;
function Lo(X: Word): Byte;
function Lo(X: Longint): Word;
function Lo(X: DWord): Word;
function Lo(X: Int64): DWord;
function Lo(X: QWord): DWord;
{ The upper half of X's bits. }
function Hi(X: Byte): Byte;
function Hi(X: SmallInt): Byte;
function Hi(X: Word): Byte;
function Hi(X: Longint): Word;
function Hi(X: DWord): Word;
function Hi(X: Int64): DWord;
function Hi(X: QWord): DWord;
{ X with its two halves exchanged. }
function Swap(X: SmallInt): SmallInt; external 'java.lang.Short' name 'reverseBytes';
function Swap(X: Word): Word; external 'java.lang.Short' name 'reverseBytes';
function Swap(X: Longint): Longint;
function Swap(X: DWord): DWord;
function Swap(X: Int64): Int64;
function Swap(X: QWord): QWord;
{ X with its bytes in reverse order. }
function SwapEndian(X: SmallInt): SmallInt; external 'java.lang.Short' name 'reverseBytes';
function SwapEndian(X: Word): Word; external 'java.lang.Short' name 'reverseBytes';
function SwapEndian(X: Longint): Longint; external 'java.lang.Integer' name 'reverseBytes';
function SwapEndian(X: DWord): DWord; external 'java.lang.Integer' name 'reverseBytes';
function SwapEndian(X: Int64): Int64; external 'java.lang.Long' name 'reverseBytes';
function SwapEndian(X: QWord): QWord; external 'java.lang.Long' name 'reverseBytes';
{ A big-endian value in native byte order. }
function BEtoN(X: SmallInt): SmallInt; external 'java.lang.Short' name 'reverseBytes';
function BEtoN(X: Word): Word; external 'java.lang.Short' name 'reverseBytes';
function BEtoN(X: Longint): Longint; external 'java.lang.Integer' name 'reverseBytes';
function BEtoN(X: DWord): DWord; external 'java.lang.Integer' name 'reverseBytes';
function BEtoN(X: Int64): Int64; external 'java.lang.Long' name 'reverseBytes';
function BEtoN(X: QWord): QWord; external 'java.lang.Long' name 'reverseBytes';
{ A native value in big-endian byte order. }
function NtoBE(X: SmallInt): SmallInt; external 'java.lang.Short' name 'reverseBytes';
function NtoBE(X: Word): Word; external 'java.lang.Short' name 'reverseBytes';
function NtoBE(X: Longint): Longint; external 'java.lang.Integer' name 'reverseBytes';
function NtoBE(X: DWord): DWord; external 'java.lang.Integer' name 'reverseBytes';
function NtoBE(X: Int64): Int64; external 'java.lang.Long' name 'reverseBytes';
function NtoBE(X: QWord): QWord; external 'java.lang.Long' name 'reverseBytes';
{ A little-endian value in native byte order, which is the same. }
function LEtoN(X: SmallInt): SmallInt; external 'pasj.rt.numeric.Bits' name 'identity';
function LEtoN(X: Word): Word; external 'pasj.rt.numeric.Bits' name 'identity';
function LEtoN(X: Longint): Longint; external 'pasj.rt.numeric.Bits' name 'identity';
function LEtoN(X: DWord): DWord; external 'pasj.rt.numeric.Bits' name 'identity';
function LEtoN(X: Int64): Int64; external 'pasj.rt.numeric.Bits' name 'identity';
function LEtoN(X: QWord): QWord; external 'pasj.rt.numeric.Bits' name 'identity';
{ A native value in little-endian byte order, which is the same. }
function NtoLE(X: SmallInt): SmallInt; external 'pasj.rt.numeric.Bits' name 'identity';
function NtoLE(X: Word): Word; external 'pasj.rt.numeric.Bits' name 'identity';
function NtoLE(X: Longint): Longint; external 'pasj.rt.numeric.Bits' name 'identity';
function NtoLE(X: DWord): DWord; external 'pasj.rt.numeric.Bits' name 'identity';
function NtoLE(X: Int64): Int64; external 'pasj.rt.numeric.Bits' name 'identity';
function NtoLE(X: QWord): QWord; external 'pasj.rt.numeric.Bits' name 'identity';

{ X rotated to the left. }
function RolByte(X: Byte; Distance: Byte = 1): Byte; external 'pasj.rt.numeric.Bits' name 'rotateLeft';
{ X rotated to the left. }
function RolWord(X: Word; Distance: Byte = 1): Word; external 'pasj.rt.numeric.Bits' name 'rotateLeft';
{ X rotated to the left. }
function RolDWord(X: DWord; Distance: Byte = 1): DWord; external 'pasj.rt.numeric.Bits' name 'rotateLeft';
{ X rotated to the left. }
function RolQWord(X: QWord; Distance: Byte = 1): QWord; external 'pasj.rt.numeric.Bits' name 'rotateLeft';
{ X rotated to the right. }
function RorByte(X: Byte; Distance: Byte = 1): Byte; external 'pasj.rt.numeric.Bits' name 'rotateRight';
{ X rotated to the right. }
function RorWord(X: Word; Distance: Byte = 1): Word; external 'pasj.rt.numeric.Bits' name 'rotateRight';
{ X rotated to the right. }
function RorDWord(X: DWord; Distance: Byte = 1): DWord; external 'pasj.rt.numeric.Bits' name 'rotateRight';
{ X rotated to the right. }
function RorQWord(X: QWord; Distance: Byte = 1): QWord; external 'pasj.rt.numeric.Bits' name 'rotateRight';
{ X shifted to the right, keeping its sign. }
function SarShortInt(X: ShortInt; Distance: Byte = 1): ShortInt; external 'pasj.rt.numeric.Bits' name 'shiftRight';
{ X shifted to the right, keeping its sign. }
function SarSmallInt(X: SmallInt; Distance: Byte = 1): SmallInt; external 'pasj.rt.numeric.Bits' name 'shiftRight';
{ X shifted to the right, keeping its sign. }
function SarLongint(X: Longint; Distance: Byte = 1): Longint; external 'pasj.rt.numeric.Bits' name 'shiftRight';
{ X shifted to the right, keeping its sign. }
function SarInt64(X: Int64; Distance: Byte = 1): Int64; external 'pasj.rt.numeric.Bits' name 'shiftRight';
{ The position of the lowest bit that is set; 255 if none is. }
function BsfByte(X: Byte): Byte; external 'pasj.rt.numeric.Bits' name 'findLowestSetBit';
{ The position of the lowest bit that is set; 255 if none is. }
function BsfWord(X: Word): Cardinal; external 'pasj.rt.numeric.Bits' name 'findLowestSetBit';
{ The position of the lowest bit that is set; 255 if none is. }
function BsfDWord(X: DWord): Cardinal; external 'pasj.rt.numeric.Bits' name 'findLowestSetBit';
{ The position of the lowest bit that is set; 255 if none is. }
function BsfQWord(X: QWord): Cardinal; external 'pasj.rt.numeric.Bits' name 'findLowestSetBit';
{ The position of the highest bit that is set; 255 if none is. }
function BsrByte(X: Byte): Byte; external 'pasj.rt.numeric.Bits' name 'findHighestSetBit';
{ The position of the highest bit that is set; 255 if none is. }
function BsrWord(X: Word): Cardinal; external 'pasj.rt.numeric.Bits' name 'findHighestSetBit';
{ The position of the highest bit that is set; 255 if none is. }
function BsrDWord(X: DWord): Cardinal; external 'pasj.rt.numeric.Bits' name 'findHighestSetBit';
{ The position of the highest bit that is set; 255 if none is. }
function BsrQWord(X: QWord): Cardinal; external 'pasj.rt.numeric.Bits' name 'findHighestSetBit';
{ The number of bits that are set. }
function PopCnt(X: Byte): Byte; external 'pasj.rt.numeric.Bits' name 'countSetBits';
function PopCnt(X: Word): Word; external 'pasj.rt.numeric.Bits' name 'countSetBits';
function PopCnt(X: DWord): DWord; external 'pasj.rt.numeric.Bits' name 'countSetBits';
function PopCnt(X: QWord): QWord; external 'pasj.rt.numeric.Bits' name 'countSetBits';
