{ Variables as bytes, and blocks on the heap. Reaching outside a variable is a run-time error. }

{ Sets Count bytes of X to Value. }
procedure FillChar(var X; Count: SizeInt; Value: Byte); external 'pasj.rt.Memory' name 'fillBytes';
procedure FillChar(var X; Count: SizeInt; Value: Char); external 'pasj.rt.Memory' name 'fillBytes';
procedure FillChar(var X; Count: SizeInt; Value: Boolean); external 'pasj.rt.Memory' name 'fillBytes';
{ Sets Count bytes of X to Value. }
procedure FillByte(var X; Count: SizeInt; Value: Byte); external 'pasj.rt.Memory' name 'fillBytes';
{ Sets Count words of X to Value. }
procedure FillWord(var X; Count: SizeInt; Value: Word); external 'pasj.rt.Memory' name 'fillWords';
{ Sets Count double words of X to Value. }
procedure FillDWord(var X; Count: SizeInt; Value: DWord); external 'pasj.rt.Memory' name 'fillDWords';
{ Sets Count quad words of X to Value. }
procedure FillQWord(var X; Count: SizeInt; Value: QWord); external 'pasj.rt.Memory' name 'fillQWords';
{ Copies Count bytes. Source and Target may overlap. }
procedure Move(const Source; var Target; Count: SizeInt); external 'pasj.rt.Memory' name 'move';

{ Compares Count bytes: negative, zero or positive as A is below, equal to or above B. }
function CompareByte(const A, B; Count: SizeInt): SizeInt;
{ Compares Count characters as CompareByte does. }
function CompareChar(const A, B; Count: SizeInt): SizeInt;
{ Compares Count words as CompareByte does. }
function CompareWord(const A, B; Count: SizeInt): SizeInt;
{ Compares Count double words as CompareByte does. }
function CompareDWord(const A, B; Count: SizeInt): SizeInt;
{ The index, from 0, of the first of Count bytes that equals Value; -1 if none does. }
function IndexByte(const Buffer; Count: SizeInt; Value: Byte): SizeInt;
{ Searches characters as IndexByte does. }
function IndexChar(const Buffer; Count: SizeInt; Value: Char): SizeInt;
{ Searches words as IndexByte does. }
function IndexWord(const Buffer; Count: SizeInt; Value: Word): SizeInt;
{ Searches double words as IndexByte does. }
function IndexDWord(const Buffer; Count: SizeInt; Value: DWord): SizeInt;
{ Searches quad words as IndexByte does. }
function IndexQWord(const Buffer; Count: SizeInt; Value: QWord): SizeInt;

{ A new block of Size bytes, all zero. }
function AllocMem(Size: PtrUInt): Pointer;
{ Frees a block from GetMem or AllocMem. }
procedure FreeMem(P: Pointer; Size: PtrUInt = 0);
{ The size of the block that starts at P. }
function MemSize(P: Pointer): PtrUInt; external 'pasj.rt.Heap' name 'getBlockSize';
{ Value rounded up to a multiple of Alignment. }
function Align(Value, Alignment: PtrUInt): PtrUInt;
function Align(Address: Pointer; Alignment: PtrUInt): Pointer;
