{ Searching and converting strings. }

{ Where Part first occurs in S at or after From, counted from 1; 0 if it does not. }
function Pos(const Part, S: ShortString; From: SizeInt = 1): SizeInt; external 'pasj.rt.ShortStrings' name 'pos';
function Pos(Part: Char; const S: ShortString; From: SizeInt = 1): SizeInt; external 'pasj.rt.ShortStrings' name 'pos';
function Pos(const Part, S: AnsiString; From: SizeInt = 1): SizeInt; external 'pasj.rt.AnsiString' name 'pos';
function Pos(const Part: ShortString; const S: AnsiString; From: SizeInt = 1): SizeInt; external 'pasj.rt.AnsiString' name 'pos';
function Pos(Part: Char; const S: AnsiString; From: SizeInt = 1): SizeInt; external 'pasj.rt.AnsiString' name 'pos';
function Pos(const Part, S: UnicodeString; From: SizeInt = 1): SizeInt; external 'pasj.rt.UnicodeString' name 'pos';
{ Turns the letters a to z into upper case. }
function UpCase(C: Char): Char;
function UpCase(C: WideChar): WideChar;
function UpCase(const S: ShortString): ShortString;
function UpCase(const S: AnsiString): AnsiString;
function UpCase(const S: UnicodeString): UnicodeString;
{ Turns the letters A to Z into lower case. }
function LowerCase(C: Char): Char;
function LowerCase(const S: ShortString): ShortString;
function LowerCase(const S: AnsiString): AnsiString;
{ A string of Count times the character. }
function StringOfChar(C: Char; Count: SizeInt): AnsiString; external 'pasj.rt.AnsiString' name 'repeat';
{ The number of references to the characters of S: 0 if it is empty, and -1 for a constant. }
function StringRefCount(const S: AnsiString): SizeInt; external 'pasj.rt.AnsiString' name 'getReferenceCount';
function StringRefCount(const S: UnicodeString): SizeInt; external 'pasj.rt.UnicodeString' name 'getReferenceCount';
{ A string of Count spaces. }
function Space(Count: Byte): ShortString;
{ The last Digits hexadecimal digits of Value. }
function HexStr(Value: Longint; Digits: Byte): ShortString;
function HexStr(Value: Int64; Digits: Byte): ShortString;
function HexStr(Value: QWord; Digits: Byte): ShortString;
function HexStr(Address: Pointer): ShortString;
{ The last Digits octal digits of Value. }
function OctStr(Value: Longint; Digits: Byte): ShortString;
function OctStr(Value: Int64; Digits: Byte): ShortString;
function OctStr(Value: QWord; Digits: Byte): ShortString;
{ The last Digits binary digits of Value. }
function BinStr(Value: Longint; Digits: Byte): ShortString;
function BinStr(Value: Int64; Digits: Byte): ShortString;
function BinStr(Value: QWord; Digits: Byte): ShortString;
{ Sets S to the Count characters at Chars. }
procedure SetString(out S: OpenString; Chars: PChar; Count: SizeInt);
procedure SetString(out S: AnsiString; Chars: PChar; Count: SizeInt);
procedure SetString(out S: UnicodeString; Chars: PWideChar; Count: SizeInt);
procedure SetString(out S: UnicodeString; Chars: PChar; Count: SizeInt);
{ The characters before the terminating #0, as a string. }
function StrPas(Chars: PChar): ShortString;
{ The number of characters before the terminating #0. }
function StrLen(Chars: PChar): SizeInt; external 'pasj.rt.CStrings' name 'length';
{ UTF-16 text as UTF-8. }
function UTF8Encode(const S: UnicodeString): UTF8String; external 'pasj.rt.UnicodeString' name 'encodeUtf8';
{ UTF-8 text as UTF-16. A malformed sequence becomes a question mark. }
function UTF8Decode(const S: UTF8String): UnicodeString; external 'pasj.rt.UnicodeString' name 'decodeUtf8';
{ The characters before the terminating #0, as a string of bytes. }
function WideCharToString(Chars: PWideChar): AnsiString;
{ Code points, of which the last is a closing 0, as UTF-16. }
function UCS4StringToUnicodeString(const S: UCS4String): UnicodeString;
{ The code points of UTF-16 text, and a closing 0. }
function UnicodeStringToUCS4String(const S: UnicodeString): UCS4String;
