{ The types that the compiler itself knows. }
type
  { -128..127 }
  ShortInt = __shortint;
  { -32768..32767 }
  SmallInt = __smallint;
  { -2147483648..2147483647 }
  Longint = __longint;
  { A signed integer of 64 bits. }
  Int64 = __int64;
  { 0..255 }
  Byte = __byte;
  { 0..65535 }
  Word = __word;
  { 0..4294967295 }
  LongWord = __longword;
  { An unsigned integer of 64 bits. }
  QWord = __qword;
  { False or True. }
  Boolean = __boolean;
  Boolean16 = __boolean16;
  Boolean32 = __boolean32;
  Boolean64 = __boolean64;
  ByteBool = __bytebool;
  WordBool = __wordbool;
  LongBool = __longbool;
  QWordBool = __qwordbool;
  { One byte of text. }
  Char = __char;
  { One UTF-16 code unit. }
  WideChar = __widechar;
  { A real number with about 7 significant digits. }
  Single = __single;
  { A real number with about 15 significant digits. }
  Double = __double;
  { A real number with about 15 significant digits. }
  Real = type __double;
  { A real number with about 19 significant digits, in 10 bytes. }
  Extended = __extended;
  { An Extended that is padded to 16 bytes. }
  CExtended = __cextended;
  { A whole number of 64 bits that counts as a real. }
  Comp = __comp;
  { A fixed-point number with four decimals. }
  Currency = __currency;
  { Up to 255 bytes of text. }
  ShortString = __shortstring;
  { As a var parameter, a short string of any capacity. }
  OpenString = __openstring;
  { Bytes of text, of any length. }
  AnsiString = __ansistring;
  { UTF-16 text, of any length. }
  UnicodeString = __unicodestring;
  WideString = __widestring;
  { The address of anything. }
  Pointer = __pointer;
  PChar = __pchar;
  PWideChar = __pwidechar;
  { A file of lines. }
  Text = __text;
  { As a var parameter, a typed file of any element type. }
  TypedFile = __typedfile;

const
  False = Boolean(0);
  True = Boolean(1);
