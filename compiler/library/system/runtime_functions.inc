{ The runtime functions: routines that the compiler calls for Pascal's own operators and statements.
  One marked "consumes" takes over the reference of its first argument, which it changes in place if
  there is no other; the compiler stores the result back. Every other string or array that they
  return is new, except from __AddressTo..., which counts no reference. }

{ Errors and checks }
procedure __RunError(Code: Longint); external 'pasj.rt.Errors' name 'raise';
procedure __AssertFailed(const Message, FileName: ShortString; Line: Longint);
{ False, once, after a constructor has called Fail. }
function __Constructed: Boolean;
function __CheckRange(Value, Low, High: Int64): Int64; external 'pasj.rt.Integers' name 'checkRange';
function __AddChecked(A, B: Int64): Int64; external 'pasj.rt.Integers' name 'addChecked';
function __SubtractChecked(A, B: Int64): Int64; external 'pasj.rt.Integers' name 'subtractChecked';
function __MultiplyChecked(A, B: Int64): Int64; external 'pasj.rt.Integers' name 'multiplyChecked';
function __AddCheckedUnsigned(A, B: QWord): QWord; external 'pasj.rt.Integers' name 'addCheckedUnsigned';
function __SubtractCheckedUnsigned(A, B: QWord): QWord; external 'pasj.rt.Integers' name 'subtractCheckedUnsigned';
function __MultiplyCheckedUnsigned(A, B: QWord): QWord; external 'pasj.rt.Integers' name 'multiplyCheckedUnsigned';
function __IsoMod(A, B: Int64): Int64; external 'pasj.rt.Integers' name 'isoMod';
function __AbsLongint(X: Longint): Longint; external 'java.lang.Math' name 'abs';
function __AbsInt64(X: Int64): Int64; external 'java.lang.Math' name 'abs';

{ Reals }
function __DoubleToSingle(X: Double): Single; external 'pasj.rt.Reals' name 'toSingle';
function __DoubleToExtended(X: Double): Extended; external 'pasj.rt.Float80' name 'fromDouble';
function __Int64ToExtended(X: Int64): Extended; external 'pasj.rt.Float80' name 'fromLong';
function __QWordToExtended(X: QWord): Extended; external 'pasj.rt.Float80' name 'fromUnsigned';
function __ExtendedToDouble(X: Extended): Double; external 'pasj.rt.Float80' name 'toDouble';
function __ExtendedToSingle(X: Extended): Single; external 'pasj.rt.Float80' name 'toSingle';
function __AbsSingle(X: Single): Single; external 'java.lang.Math' name 'abs';
function __AbsDouble(X: Double): Double; external 'java.lang.Math' name 'abs';
function __AbsExtended(X: Extended): Extended; external 'pasj.rt.Float80' name 'abs';
function __SqrtSingle(X: Single): Single; external 'pasj.rt.Reals' name 'sqrt';
function __SqrtDouble(X: Double): Double; external 'pasj.rt.Reals' name 'sqrt';
function __SqrtExtended(X: Extended): Extended; external 'pasj.rt.Float80' name 'sqrt';
function __TruncDouble(X: Double): Int64; external 'pasj.rt.Reals' name 'trunc';
function __TruncExtended(X: Extended): Int64; external 'pasj.rt.Float80' name 'trunc';
function __RoundDouble(X: Double): Int64; external 'pasj.rt.Reals' name 'round';
function __RoundExtended(X: Extended): Int64; external 'pasj.rt.Float80' name 'round';
function __IsoRound(X: Extended): Int64; external 'pasj.rt.Float80' name 'roundAway';

{ Sets with an element above 31. A result is always fresh. }
procedure __SetInclude(var S: __BigSet; Element: Longint); external 'pasj.rt.Sets' name 'include';
procedure __SetExclude(var S: __BigSet; Element: Longint); external 'pasj.rt.Sets' name 'exclude';
function __SetWith(const S: __BigSet; Low, High: Longint): __BigSet; external 'pasj.rt.Sets' name 'withRange';
function __SetContains(const S: __BigSet; Element: Longint): Boolean; external 'pasj.rt.Sets' name 'contains';
function __SetUnion(const A, B: __BigSet): __BigSet; external 'pasj.rt.Sets' name 'union';
function __SetIntersection(const A, B: __BigSet): __BigSet; external 'pasj.rt.Sets' name 'intersection';
function __SetDifference(const A, B: __BigSet): __BigSet; external 'pasj.rt.Sets' name 'difference';
function __SetSymmetricDifference(const A, B: __BigSet): __BigSet; external 'pasj.rt.Sets' name 'symmetricDifference';
function __SetEqual(const A, B: __BigSet): Boolean; external 'pasj.rt.Sets' name 'equal';
function __SetSubset(const A, B: __BigSet): Boolean; external 'pasj.rt.Sets' name 'isSubset';
function __SetWiden(Bits: Longint): __BigSet; external 'pasj.rt.Sets' name 'widen';
function __SetNarrow(const S: __BigSet): Longint; external 'pasj.rt.Sets' name 'narrow';
{ Sets held in 32 bits. }
function __BitsRange(Low, High: Longint): Longint; external 'pasj.rt.Sets' name 'bitsRange';
function __BitsContain(Bits, Element: Longint): Boolean; external 'pasj.rt.Sets' name 'bitsContain';

{ Short strings. A variable's capacity is that of its array; a result may be shorter, or constant. }
procedure __ShortAppend(var S: OpenString; const Tail: ShortString); external 'pasj.rt.ShortStrings' name 'append';
procedure __ShortAppendChar(var S: OpenString; Tail: Char); external 'pasj.rt.ShortStrings' name 'append';
procedure __ShortSetLength(var S: OpenString; Length: Int64); external 'pasj.rt.ShortStrings' name 'setLength';
procedure __ShortDelete(var S: OpenString; Index, Count: Int64); external 'pasj.rt.ShortStrings' name 'delete';
procedure __ShortInsert(var S: OpenString; const Part: ShortString; Index: Int64); external 'pasj.rt.ShortStrings' name 'insert';
function __ShortConcat(const A, B: ShortString): ShortString; external 'pasj.rt.ShortStrings' name 'concat';
function __ShortConcatThree(const A, B, C: ShortString): ShortString; external 'pasj.rt.ShortStrings' name 'concat';
function __ShortCopy(const S: ShortString; Index, Count: Int64): ShortString; external 'pasj.rt.ShortStrings' name 'copy';
function __ShortCompare(const A, B: ShortString): Longint; external 'pasj.rt.ShortStrings' name 'compare';
function __ShortEqual(const A, B: ShortString): Boolean; external 'pasj.rt.ShortStrings' name 'equal';
function __CharToShort(C: Char): ShortString; external 'pasj.rt.ShortStrings' name 'of';
function __AnsiToShort(const S: AnsiString): ShortString; external 'pasj.rt.ShortStrings' name 'of';

{ Ansistrings }
function __AnsiLength(const S: AnsiString): Longint; external 'pasj.rt.AnsiString' name 'length';
function __AnsiConcat(const A, B: AnsiString): AnsiString; external 'pasj.rt.AnsiString' name 'concat';
function __AnsiCopy(const S: AnsiString; Index, Count: Int64): AnsiString; external 'pasj.rt.AnsiString' name 'copy';
function __AnsiCompare(const A, B: AnsiString): Longint; external 'pasj.rt.AnsiString' name 'compare';
function __AnsiEqual(const A, B: AnsiString): Boolean; external 'pasj.rt.AnsiString' name 'equal';
function __AnsiCharAt(const S: AnsiString; Index: Longint): Char; external 'pasj.rt.AnsiString' name 'charAt';
function __AnsiCharAddress(const S: AnsiString; Index: Longint): PChar; external 'pasj.rt.CStrings' name 'getCharAddress';
function __AnsiToPChar(const S: AnsiString): PChar; external 'pasj.rt.CStrings' name 'toPChar';
function __CharToAnsi(C: Char): AnsiString; external 'pasj.rt.AnsiString' name 'of';
function __ShortToAnsi(const S: ShortString): AnsiString; external 'pasj.rt.AnsiString' name 'of';
function __PCharToAnsi(P: PChar): AnsiString; external 'pasj.rt.CStrings' name 'toAnsi';
function __UnicodeToAnsi(const S: UnicodeString): AnsiString; external 'pasj.rt.UnicodeString' name 'toAnsi';
function __CharsToAnsi(const Chars: array of Char; StopAtZero: Boolean): AnsiString; external 'pasj.rt.AnsiString' name 'ofChars';
procedure __AnsiToChars(var Chars: array of Char; const S: AnsiString); external 'pasj.rt.AnsiString' name 'toChars';
{ These consume. }
function __AnsiUnique(const S: AnsiString): AnsiString; external 'pasj.rt.AnsiString' name 'makeUnique';
function __AnsiSetChar(const S: AnsiString; Index: Longint; C: Char): AnsiString; external 'pasj.rt.AnsiString' name 'setChar';
function __AnsiAppend(const S, Tail: AnsiString): AnsiString; external 'pasj.rt.AnsiString' name 'append';
function __AnsiAppendChar(const S: AnsiString; Tail: Char): AnsiString; external 'pasj.rt.AnsiString' name 'append';
function __AnsiSetLength(const S: AnsiString; Length: Int64): AnsiString; external 'pasj.rt.AnsiString' name 'setLength';
function __AnsiDelete(const S: AnsiString; Index, Count: Int64): AnsiString; external 'pasj.rt.AnsiString' name 'delete';
function __AnsiInsert(const S, Part: AnsiString; Index: Int64): AnsiString; external 'pasj.rt.AnsiString' name 'insert';

{ Unicode strings }
function __UnicodeLength(const S: UnicodeString): Longint; external 'pasj.rt.UnicodeString' name 'length';
function __UnicodeConcat(const A, B: UnicodeString): UnicodeString; external 'pasj.rt.UnicodeString' name 'concat';
function __UnicodeCopy(const S: UnicodeString; Index, Count: Int64): UnicodeString; external 'pasj.rt.UnicodeString' name 'copy';
function __UnicodeCompare(const A, B: UnicodeString): Longint; external 'pasj.rt.UnicodeString' name 'compare';
function __UnicodeEqual(const A, B: UnicodeString): Boolean; external 'pasj.rt.UnicodeString' name 'equal';
function __UnicodeCharAt(const S: UnicodeString; Index: Longint): WideChar; external 'pasj.rt.UnicodeString' name 'charAt';
function __UnicodeCharAddress(const S: UnicodeString; Index: Longint): PWideChar; external 'pasj.rt.CStrings' name 'getCharAddress';
function __UnicodeToPChar(const S: UnicodeString): PWideChar; external 'pasj.rt.CStrings' name 'toPChar';
function __CharToUnicode(C: WideChar): UnicodeString; external 'pasj.rt.UnicodeString' name 'of';
function __AnsiToUnicode(const S: AnsiString): UnicodeString; external 'pasj.rt.UnicodeString' name 'of';
function __PCharToUnicode(P: PWideChar): UnicodeString; external 'pasj.rt.CStrings' name 'toUnicode';
function __CharsToUnicode(const Chars: array of WideChar; StopAtZero: Boolean): UnicodeString; external 'pasj.rt.UnicodeString' name 'ofChars';
procedure __UnicodeToChars(var Chars: array of WideChar; const S: UnicodeString); external 'pasj.rt.UnicodeString' name 'toChars';
function __WideCharToChar(C: WideChar): Char; external 'pasj.rt.UnicodeString' name 'narrow';
{ These consume. }
function __UnicodeUnique(const S: UnicodeString): UnicodeString; external 'pasj.rt.UnicodeString' name 'makeUnique';
function __UnicodeSetChar(const S: UnicodeString; Index: Longint; C: WideChar): UnicodeString; external 'pasj.rt.UnicodeString' name 'setChar';
function __UnicodeAppend(const S, Tail: UnicodeString): UnicodeString; external 'pasj.rt.UnicodeString' name 'append';
function __UnicodeAppendChar(const S: UnicodeString; Tail: WideChar): UnicodeString; external 'pasj.rt.UnicodeString' name 'append';
function __UnicodeSetLength(const S: UnicodeString; Length: Int64): UnicodeString; external 'pasj.rt.UnicodeString' name 'setLength';
function __UnicodeDelete(const S: UnicodeString; Index, Count: Int64): UnicodeString; external 'pasj.rt.UnicodeString' name 'delete';
function __UnicodeInsert(const S, Part: UnicodeString; Index: Int64): UnicodeString; external 'pasj.rt.UnicodeString' name 'insert';

{ Dynamic arrays of any element type. ElementPrototype is a JVM array that holds one new element. }
function __DynLength(const A: __DynArray): Longint; external 'pasj.rt.DynArray' name 'length';
function __DynOverlap(const A: __DynArray; Index, Count: Int64): Longint; external 'pasj.rt.DynArray' name 'countExisting';
{ True if that was the last reference. A recovery point undoes the counts that are logged. }
function __DynRelease(const A: __DynArray): Boolean; external 'pasj.rt.DynArray' name 'releaseArray';
function __DynReleaseLogged(const A: __DynArray): Boolean; external 'pasj.rt.DynArray' name 'releaseLogged';
procedure __DynRetainLogged(const A: __DynArray); external 'pasj.rt.DynArray' name 'retainLogged';
function __DynIsShared(const A: __DynArray): Boolean; external 'pasj.rt.DynArray' name 'isShared';
function __DynCopy(const A: __DynArray; Index, Count: Int64): __DynArray; external 'pasj.rt.DynArray' name 'copy';
function __DynConcat(const A, B: __DynArray): __DynArray; external 'pasj.rt.DynArray' name 'concat';
{ These consume. }
function __DynSetLength(const A: __DynArray; Length: Int64; ElementPrototype: Pointer): __DynArray; external 'pasj.rt.DynArray' name 'setLength';
function __DynDelete(const A: __DynArray; Index, Count: Int64): __DynArray; external 'pasj.rt.DynArray' name 'delete';
function __DynInsert(const A, Part: __DynArray; Index: Int64): __DynArray; external 'pasj.rt.DynArray' name 'insert';

{ Pointers }
function __SameAddress(A, B: Pointer): Boolean; external 'pasj.rt.Memory' name 'isSameAddress';
function __AddressDifference(A, B: Pointer): Int64; external 'pasj.rt.Memory' name 'difference';
function __AddressPlus(P: Pointer; Bytes: Int64): Pointer; external 'pasj.rt.Memory' name 'plus';
function __AddressToInteger(P: Pointer): Int64; external 'pasj.rt.Memory' name 'toInteger';
function __IntegerToAddress(Address: Int64): Pointer; external 'pasj.rt.Memory' name 'fromInteger';
{ A string or dynamic array represents the address of its first element, so a cast can recover it. }
function __SequenceAddress(const S: __DynArray): Pointer; external 'pasj.rt.DynArray' name 'toPointer';
function __AnsiAddress(const S: AnsiString): Pointer; external 'pasj.rt.AnsiString' name 'toPointer';
function __UnicodeAddress(const S: UnicodeString): Pointer; external 'pasj.rt.UnicodeString' name 'toPointer';
function __AddressToDynArray(P: Pointer): __DynArray; external 'pasj.rt.DynArray' name 'ofPointer';
function __AddressToAnsi(P: Pointer): AnsiString; external 'pasj.rt.AnsiString' name 'ofPointer';
function __AddressToUnicode(P: Pointer): UnicodeString; external 'pasj.rt.UnicodeString' name 'ofPointer';
{ The block has elements like the one in ElementPrototype, or of bytes when ElementPrototype is nil. }
function __GetMem(Size: Int64; ElementPrototype: Pointer): Pointer; external 'pasj.rt.Heap' name 'allocatePadded';
{ ElementPrototype, or nil if Size is not a multiple of its record size. }
function __SampleForSize(Size: Int64; ElementPrototype: Pointer): Pointer; external 'pasj.rt.Heap' name 'selectPrototype';
function __ReallocMem(P: Pointer; Size: Int64; ElementPrototype: Pointer): Pointer; external 'pasj.rt.Heap' name 'reallocate';
procedure __Dispose(P: Pointer); external 'pasj.rt.Heap' name 'dispose';

{ Writing text. A Width or Decimals that the program omits is Low(Longint). Str and WriteStr
  write to a text in memory. Names lists an enumeration as 'name=ordinal,name=ordinal'. }
procedure __CheckIo; external 'pasj.rt.Io' name 'check';
procedure __WriteInteger(var F: Text; Value: Int64; Width: Longint); external 'pasj.rt.TextWriter' name 'writeSigned';
procedure __WriteUnsigned(var F: Text; Value: QWord; Width: Longint); external 'pasj.rt.TextWriter' name 'writeUnsigned';
procedure __WriteBoolean(var F: Text; Value: Boolean; Width: Longint); external 'pasj.rt.TextWriter' name 'writeBoolean';
procedure __WriteChar(var F: Text; Value: Char; Width: Longint); external 'pasj.rt.TextWriter' name 'writeChar';
procedure __WriteShort(var F: Text; const Value: ShortString; Width: Longint); external 'pasj.rt.TextWriter' name 'writeString';
procedure __WriteAnsi(var F: Text; const Value: AnsiString; Width: Longint); external 'pasj.rt.TextWriter' name 'writeString';
procedure __WriteEnum(var F: Text; Value, Width: Longint; const Names: AnsiString); external 'pasj.rt.TextWriter' name 'writeEnumeration';
procedure __WriteSingle(var F: Text; Value: Single; Width, Decimals: Longint); external 'pasj.rt.RealWriter' name 'writeReal';
procedure __WriteDouble(var F: Text; Value: Double; Width, Decimals: Longint); external 'pasj.rt.RealWriter' name 'writeReal';
procedure __WriteExtended(var F: Text; Value: Extended; Width, Decimals: Longint); external 'pasj.rt.RealWriter' name 'writeReal';
procedure __WriteComp(var F: Text; Value: Extended; Width, Decimals: Longint); external 'pasj.rt.RealWriter' name 'writeComp';
procedure __WriteCurrency(var F: Text; Value: Currency; Width, Decimals: Longint); external 'pasj.rt.RealWriter' name 'writeCurrency';
procedure __WriteLine(var F: Text); external 'pasj.rt.TextWriter' name 'writeLine';
procedure __WriteEnd(var F: Text); external 'pasj.rt.TextWriter' name 'endStatement';
{ Mode iso has default widths of its own, and truncates a string to its width. }
procedure __IsoWriteBoolean(var F: Text; Value: Boolean; Width: Longint); external 'pasj.rt.IsoText' name 'writeBoolean';
procedure __IsoWriteAnsi(var F: Text; const Value: AnsiString; Width: Longint); external 'pasj.rt.IsoText' name 'writeString';
procedure __IsoWriteSingle(var F: Text; Value: Single; Width, Decimals: Longint); external 'pasj.rt.IsoText' name 'writeReal';
procedure __IsoWriteDouble(var F: Text; Value: Double; Width, Decimals: Longint); external 'pasj.rt.IsoText' name 'writeReal';
procedure __IsoWriteExtended(var F: Text; Value: Extended; Width, Decimals: Longint); external 'pasj.rt.IsoText' name 'writeReal';
function __OpenStringWriter: Text; external 'pasj.rt.TextFile' name 'openStringWriter';
function __WrittenString(var F: Text): AnsiString; external 'pasj.rt.TextFile' name 'getWrittenString';
function __OpenStringReader(const S: AnsiString): Text; external 'pasj.rt.TextFile' name 'openStringReader';

{ Reading text }
function __ReadInteger(var F: Text): Int64; external 'pasj.rt.TextReader' name 'readSigned';
function __ReadUnsigned(var F: Text): QWord; external 'pasj.rt.TextReader' name 'readUnsigned';
function __ReadReal(var F: Text): Extended; external 'pasj.rt.TextReader' name 'readReal';
function __ReadChar(var F: Text): Char; external 'pasj.rt.TextReader' name 'readChar';
function __ReadEnum(var F: Text; const Names: AnsiString): Longint; external 'pasj.rt.TextReader' name 'readEnumeration';
function __ReadAnsi(var F: Text): AnsiString; external 'pasj.rt.TextReader' name 'readAnsiString';
procedure __ReadShort(var F: Text; var S: OpenString); external 'pasj.rt.TextReader' name 'readShortString';
procedure __ReadChars(var F: Text; var Chars: array of Char; ZeroBased: Boolean); external 'pasj.rt.TextReader' name 'readChars';
procedure __ReadLine(var F: Text); external 'pasj.rt.TextReader' name 'readLine';
function __IsoReadInteger(var F: Text): Int64; external 'pasj.rt.IsoText' name 'readInteger';
function __IsoReadReal(var F: Text): Extended; external 'pasj.rt.IsoText' name 'readReal';
function __IsoReadChar(var F: Text): Char; external 'pasj.rt.IsoText' name 'readChar';
procedure __IsoReadLine(var F: Text); external 'pasj.rt.IsoText' name 'readLine';
function __TextBuffer(var F: Text): PChar; external 'pasj.rt.IsoText' name 'getBufferVariable';
{ Binds the Index-th file (from 1) of an ISO program's heading, other than input and output. }
procedure __BindTextParameter(var F: Text; Index: Longint; const Name: ShortString); external 'pasj.rt.IsoText' name 'bindParameter';

{ Val. Size is that of the destination in bytes; __ValCode returns the position of the last error. }
function __ValInteger(const S: AnsiString; Size: Longint): Int64; external 'pasj.rt.NumberParser' name 'parseSigned';
function __ValUnsigned(const S: AnsiString; Size: Longint): QWord; external 'pasj.rt.NumberParser' name 'parseUnsigned';
function __ValReal(const S: AnsiString): Extended; external 'pasj.rt.NumberParser' name 'parseReal';
function __ValCurrency(const S: AnsiString): Currency; external 'pasj.rt.NumberParser' name 'parseCurrency';
function __ValEnum(const S, Names: AnsiString): Longint; external 'pasj.rt.NumberParser' name 'parseEnumeration';
function __ValCode: Longint; external 'pasj.rt.NumberParser' name 'getErrorPosition';

{ Typed files }
procedure __TypedRead(var F: file; var Item); external 'pasj.rt.BinaryFile' name 'readItem';
procedure __TypedWrite(var F: file; const Item); external 'pasj.rt.BinaryFile' name 'writeItem';
{ Points to F^ in mode iso. ElementPrototype is as for dynamic arrays. }
function __FileBuffer(var F: file; ElementPrototype: Pointer): Pointer; external 'pasj.rt.BinaryFile' name 'getBufferVariable';
