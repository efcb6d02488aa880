{ Other names for the built-in types, pointers to them, and the constants that go with them. }

type
  { -32768..32767. The modes objfpc, delphi and iso have an Integer of 32 bits instead. }
  Integer = SmallInt;
  { 0..4294967295 }
  Cardinal = LongWord;
  { 0..4294967295 }
  DWord = LongWord;
  Int8 = ShortInt;
  Int16 = SmallInt;
  Int32 = Longint;
  UInt8 = Byte;
  UInt16 = Word;
  UInt32 = LongWord;
  UInt64 = QWord;
  { A signed integer that can count the bytes of any variable. }
  SizeInt = Int64;
  SizeUInt = QWord;
  { A signed integer as large as a pointer. }
  PtrInt = Int64;
  { An unsigned integer as large as a pointer. }
  PtrUInt = QWord;
  NativeInt = Int64;
  NativeUInt = QWord;
  IntPtr = Int64;
  UIntPtr = QWord;
  ValSInt = Int64;
  ValUInt = QWord;
  ValReal = Extended;
  THandle = Longint;
  HResult = Longint;
  Boolean8 = Boolean;
  { Days since 30 December 1899; the fraction is the time of day. }
  TDateTime = Double;
  TDate = TDateTime;
  TTime = TDateTime;

  AnsiChar = Char;
  UTF8Char = Char;
  UnicodeChar = WideChar;
  WChar = WideChar;
  UCS2Char = WideChar;
  UCS4Char = 0..$10FFFF;
  UCS4String = array of UCS4Char;
  RawByteString = AnsiString;
  UTF8String = AnsiString;
  TextFile = Text;
  CodePointer = Pointer;
  TProcedure = procedure;
  TBoundArray = array of SizeInt;
  TTextLineBreakStyle = (tlbsLF, tlbsCRLF, tlbsCR);

  PAnsiChar = PChar;
  PUnicodeChar = PWideChar;
  PShortInt = ^ShortInt;
  PSmallInt = ^SmallInt;
  PInteger = ^Integer;
  PLongint = ^Longint;
  PInt64 = ^Int64;
  PByte = ^Byte;
  PWord = ^Word;
  PLongWord = ^LongWord;
  PDWord = PLongWord;
  PCardinal = PLongWord;
  PQWord = ^QWord;
  PInt8 = PShortInt;
  PInt16 = PSmallInt;
  PInt32 = PLongint;
  PUInt8 = PByte;
  PUInt16 = PWord;
  PUInt32 = PLongWord;
  PUInt64 = PQWord;
  PNativeInt = PInt64;
  PNativeUInt = PQWord;
  PSizeUInt = PQWord;
  PSizeInt = PInt64;
  PPtrInt = PInt64;
  PPtrUInt = PQWord;
  PBoolean = ^Boolean;
  PWordBool = ^WordBool;
  PLongBool = ^LongBool;
  PSingle = ^Single;
  PDouble = ^Double;
  PExtended = ^Extended;
  PComp = ^Comp;
  PCurrency = ^Currency;
  PDateTime = ^TDateTime;
  PShortString = ^ShortString;
  PString = PShortString;
  PAnsiString = ^AnsiString;
  PUnicodeString = ^UnicodeString;
  PWideString = ^WideString;
  PPointer = ^Pointer;
  PPChar = ^PChar;
  PPAnsiChar = PPChar;
  PText = ^Text;

const
  { The largest Integer. }
  MaxInt = 32767;
  MaxSmallint = 32767;
  { The largest Longint. }
  MaxLongint = 2147483647;
  MaxSIntValue = 9223372036854775807;
  MaxUIntValue = 18446744073709551615;

  { What WriteLn ends a line with. }
  LineEnding = #10;
  sLineBreak = LineEnding;
  DirectorySeparator = '/';
  DriveSeparator = '';
  ExtensionSeparator = '.';
  PathSeparator = ':';
  AllFilesMask = '*';
  MaxPathLen = 4096;
  LFNSupport = True;
  FileNameCaseSensitive = True;
  StdInputHandle = 0;
  StdOutputHandle = 1;
  StdErrorHandle = 2;
