{ Comparing, trimming, quoting and replacing. Only the letters of ASCII have a case. }

type
  TReplaceFlag = (rfReplaceAll, rfIgnoreCase);
  TReplaceFlags = set of TReplaceFlag;

{ S with the letters a to z in upper case. }
function UpperCase(const S: string): string; overload;
function UpperCase(const S: UnicodeString): UnicodeString; overload;
{ The same as UpperCase. }
function AnsiUpperCase(const S: string): string;
{ S with the letters A to Z in lower case. }
function LowerCase(const S: string): string; overload;
function LowerCase(const S: UnicodeString): UnicodeString; overload;
{ The same as LowerCase. }
function AnsiLowerCase(const S: string): string;
{ Negative, zero or positive as A sorts before, with or after B. }
function CompareStr(const A, B: string): Integer;
{ As CompareStr, but returns only -1, 0 or 1. }
function AnsiCompareStr(const A, B: string): Integer;
{ As CompareStr, but ignoring case. }
function CompareText(const A, B: string): Integer;
{ As CompareText, but returns only -1, 0 or 1. }
function AnsiCompareText(const A, B: string): Integer;
{ Whether A and B are equal, case included. }
function SameStr(const A, B: string): Boolean;
{ The same as SameStr. }
function AnsiSameStr(const A, B: string): Boolean;
{ Whether A and B differ in case at most. }
function SameText(const A, B: string): Boolean;
{ The same as SameText. }
function AnsiSameText(const A, B: string): Boolean;
{ Whether Count bytes at A equal those at B. }
function CompareMem(A, B: Pointer; Count: PtrUInt): Boolean;
{ Negative, zero or positive as the bytes at A sort before, with or after those at B. }
function CompareMemRange(A, B: Pointer; Count: PtrUInt): Integer;
{ The same as Pos. }
function AnsiPos(const Part, S: string): SizeInt;
{ Whether C is in the set. }
function CharInSet(C: Char; const Chars: TSysCharSet): Boolean; overload;
function CharInSet(C: WideChar; const Chars: TSysCharSet): Boolean; overload;

{ S without the spaces and control characters at either end. }
function Trim(const S: string): string; overload;
function Trim(const S: UnicodeString): UnicodeString; overload;
{ S without the spaces and control characters at its start. }
function TrimLeft(const S: string): string; overload;
function TrimLeft(const S: UnicodeString): UnicodeString; overload;
{ S without the spaces and control characters at its end. }
function TrimRight(const S: string): string; overload;
function TrimRight(const S: UnicodeString): UnicodeString; overload;
{ The first Count characters. }
function LeftStr(const S: string; Count: Integer): string;
{ The last Count characters. }
function RightStr(const S: string; Count: Integer): string;
{ Adds S to the end of Target. }
procedure AppendStr(var Target: string; const S: string);
{ A copy of S on the heap; nil if it is empty. }
function NewStr(const S: string): PString;
{ Frees a string from NewStr. }
procedure DisposeStr(P: PString);
{ Changes a string from NewStr. }
procedure AssignStr(var P: PString; const S: string);

{ S as a Pascal string literal. }
function QuotedStr(const S: string): string;
{ S between two Quotes, with those inside it doubled. }
function AnsiQuotedStr(const S: string; Quote: Char): string;
{ Undoes AnsiQuotedStr, and moves Source past the closing quote. }
function AnsiExtractQuotedStr(var Source: PChar; Quote: Char): string;
{ Undoes AnsiQuotedStr; other text stays as it is. }
function AnsiDequotedStr(const S: string; Quote: Char): string;

{ S with the first Old, or with rfReplaceAll each one, replaced by New. }
function StringReplace(const S, OldPattern, NewPattern: string; Flags: TReplaceFlags): string; overload;
function StringReplace(const S, OldPattern, NewPattern: string; Flags: TReplaceFlags;
  out Count: Integer): string; overload;
{ S with its line ends as CR LF, or else LF. As in Free Pascal, S stays if its length would. }
function AdjustLineBreaks(const S: string): string; overload;
function AdjustLineBreaks(const S: string; Style: TTextLineBreakStyle): string; overload;
{ Line with BreakStr after the first break character, outside quotes, from each column MaxCol on. }
function WrapText(const Line, BreakStr: string; const BreakChars: TSysCharSet; MaxCol: Integer): string; overload;
function WrapText(const Line: string; MaxCol: Integer): string; overload;
{ Whether Ident is a Pascal identifier, or with AllowDots a dotted one. }
function IsValidIdent(const Ident: string; AllowDots: Boolean = False; StrictDots: Boolean = False): Boolean;
{ Whether S[Index] is one of the Delimiters. }
function IsDelimiter(const Delimiters, S: string; Index: SizeInt): Boolean;
{ Where the last of the Delimiters is in S, or 0. }
function LastDelimiter(const Delimiters, S: string): SizeInt;
{ The bytes of S. }
function BytesOf(const S: string): TBytes;
{ The text with these bytes. }
function StringOf(const Bytes: TBytes): UnicodeString;
