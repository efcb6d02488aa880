{ The routines that the compiler translates itself. Their headings serve the editor only: most take
  more types or more arguments than Pascal can declare. }

{ Writes each value to Output, or to the file that comes first. Value:Width:Decimals lays it out. }
procedure Write(const Values); external 'intrinsic';
{ Writes each value as Write does, and then ends the line. }
procedure WriteLn(const Values); external 'intrinsic';
{ Reads each variable from Input, or from the file that comes first. }
procedure Read(out Variables); external 'intrinsic';
{ Reads each variable as Read does, and then skips to the next line. }
procedure ReadLn(out Variables); external 'intrinsic';
{ Sets S to what Write would write. }
procedure WriteStr(out S: AnsiString; const Values); external 'intrinsic';
{ Reads each variable from S as Read would from a file. }
procedure ReadStr(const S: AnsiString; out Variables); external 'intrinsic';
{ Turns a number, Boolean or enumeration into text. Value:Width:Decimals lays it out. }
procedure Str(const Value; out S: ShortString); external 'intrinsic';
{ Turns text into a number or enumeration. Code is 0, or the position of the first wrong character. }
procedure Val(const S: AnsiString; out Value; out Code: Word); external 'intrinsic';

{ Adds to an ordinal variable, or advances a pointer by that many elements. }
procedure Inc(var X; Amount: Int64 = 1); external 'intrinsic';
{ Subtracts from an ordinal variable, or moves a pointer back by that many elements. }
procedure Dec(var X; Amount: Int64 = 1); external 'intrinsic';
{ The next value of X's ordinal type. }
function Succ(const X): Int64; external 'intrinsic';
{ The previous value of X's ordinal type. }
function Pred(const X): Int64; external 'intrinsic';
{ The number of a character, Boolean or enumeration value. }
function Ord(const X): Int64; external 'intrinsic';
{ The character with this code. }
function Chr(Code: Byte): Char; external 'intrinsic';
{ Whether X is not divisible by two. }
function Odd(X: Int64): Boolean; external 'intrinsic';
{ An integer or real without its sign. }
function Abs(X: Extended): Extended; external 'intrinsic';
{ An integer or real times itself. }
function Sqr(X: Extended): Extended; external 'intrinsic';
{ The square root. A negative X is run-time error 207. }
function Sqrt(X: Extended): Extended; external 'intrinsic';
{ X without its fraction, as an integer. }
function Trunc(X: Extended): Int64; external 'intrinsic';
{ The nearest integer. A half goes to the even neighbour, or in mode iso away from zero. }
function Round(X: Extended): Int64; external 'intrinsic';
{ 3.14159265358979323846 }
function Pi: Extended; external 'intrinsic';

{ The number of characters in a string, or of elements in an array. }
function Length(const S): SizeInt; external 'intrinsic';
{ Resizes a string or dynamic array. More lengths size the inner arrays as well. }
procedure SetLength(var S; NewLength: SizeInt); external 'intrinsic';
{ Up to Count characters of a string, or elements of a dynamic array, from Index on. }
function Copy(const S; Index, Count: SizeInt): AnsiString; external 'intrinsic';
{ Any number of strings, or of dynamic arrays, joined. }
function Concat(const First, Rest): AnsiString; external 'intrinsic';
{ Puts Source into a string or dynamic array, before the position Index. }
procedure Insert(const Source; var S; Index: SizeInt); external 'intrinsic';
{ Removes up to Count characters of a string, or elements of a dynamic array, from Index on. }
procedure Delete(var S; Index, Count: SizeInt); external 'intrinsic';
{ Gives S characters of its own, so that they can be changed through a pointer. }
procedure UniqueString(var S: AnsiString); external 'intrinsic';

{ The largest value of an ordinal type, or the last index of an array or string. }
function High(const TypeOrVariable): Int64; external 'intrinsic';
{ The smallest value of an ordinal type, or the first index of an array or string. }
function Low(const TypeOrVariable): Int64; external 'intrinsic';
{ The bytes that a type or variable takes in native code. }
function SizeOf(const TypeOrVariable): SizeInt; external 'intrinsic';
{ The bits that a type or variable takes in native code. }
function BitSizeOf(const TypeOrVariable): SizeInt; external 'intrinsic';
{ Whether a type holds a long string, a dynamic array or an interface. }
function IsManagedType(const X): Boolean; external 'intrinsic';
{ The value of a type in which everything is zero, empty or nil. }
function Default(const AType): Pointer; external 'intrinsic';

{ Whether a pointer or procedural value is not nil. }
function Assigned(P: Pointer): Boolean; external 'intrinsic';
{ The address of X, like @X. }
function Addr(const X): Pointer; external 'intrinsic';
{ Allocates a variable of the type that P points to, and points P to it. }
procedure New(out P: Pointer); external 'intrinsic';
{ Frees a variable that New allocated. }
procedure Dispose(P: Pointer); external 'intrinsic';
{ Points P to a new block of Size bytes. As a function of Size alone, returns the block. }
procedure GetMem(out P: Pointer; Size: PtrUInt); external 'intrinsic';
{ Resizes the block that P points to, keeping its contents. }
procedure ReallocMem(var P: Pointer; Size: PtrUInt); external 'intrinsic';
{ Empties the strings and dynamic arrays in a variable that is yet to be used. }
procedure Initialize(var Variable; Count: SizeInt = 1); external 'intrinsic';
{ Empties the strings and dynamic arrays in a variable. }
procedure Finalize(var Variable; Count: SizeInt = 1); external 'intrinsic';

{ Adds an element to a set. }
procedure Include(var ASet; const Element); external 'intrinsic';
{ Removes an element from a set. }
procedure Exclude(var ASet; const Element); external 'intrinsic';
{ Fills a packed array from an unpacked one, beginning at its index Start. }
procedure Pack(const Source; const Start; out Target); external 'intrinsic';
{ Copies a packed array into an unpacked one, beginning at its index Start. }
procedure Unpack(const Source; var Target; const Start); external 'intrinsic';
{ The first Count elements of an array, as the argument for an open array. }
function Slice(const AnArray; Count: SizeInt): Pointer; external 'intrinsic';

{ Leaves the routine or program. In a function, the optional value becomes the result. }
procedure Exit(const Value); external 'intrinsic';
{ Leaves the innermost loop. }
procedure Break; external 'intrinsic';
{ Starts the next iteration of the innermost loop. }
procedure Continue; external 'intrinsic';
{ Where assertions are on, stops with run-time error 227 unless the condition holds. }
procedure Assert(Condition: Boolean; const Message: ShortString = ''); external 'intrinsic';
{ In a constructor, aborts construction: New and Create then return nil. }
procedure Fail; external 'intrinsic';
{ A pointer that is the same for all objects of one type with virtual methods. }
function TypeOf(const TypeOrObject): Pointer; external 'intrinsic';
{ X itself. Alignment is irrelevant on a JVM. }
function Unaligned(const X): Pointer; external 'intrinsic';
{ X itself. }
function Aligned(const X): Pointer; external 'intrinsic';
