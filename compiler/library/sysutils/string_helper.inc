{ The methods of strings. Their indices count from 0, and -1 means not found. }

{$push}{$scopedenums on}
type
  TStringSplitOptions = (None, ExcludeEmpty, ExcludeLastEmpty);
{$pop}

  TStringHelper = type helper for AnsiString
  private
    function GetChar(Index: SizeInt): Char;
    function GetLength: SizeInt;
  public
    const Empty = '';
    class function Compare(const A, B: string; IgnoreCase: Boolean = False): Integer; static;
    class function CompareOrdinal(const A, B: string): Integer; static;
    class function CompareText(const A, B: string): Integer; static;
    class function Create(C: Char; Count: SizeInt): string; static;
    class function EndsText(const Part, S: string): Boolean; static;
    class function Format(const Fmt: string; const Args: array of const): string; overload; static;
    class function IsNullOrEmpty(const S: string): Boolean; static;
    class function IsNullOrWhiteSpace(const S: string): Boolean; static;
    { The values with Separator between each two. }
    class function Join(const Separator: string; const Values: array of string): string; overload; static;
    class function Join(const Separator: string; const Values: array of string;
      Start, Count: SizeInt): string; overload; static;
    class function LowerCase(const S: string): string; static;
    class function UpperCase(const S: string): string; static;
    function CompareTo(const Other: string): Integer;
    function Contains(const Part: string): Boolean;
    function CountChar(C: Char): SizeInt;
    function DeQuotedString(Quote: Char = ''''): string;
    function EndsWith(const Part: string; IgnoreCase: Boolean = False): Boolean;
    function Equals(const Other: string): Boolean;
    function Format(const Args: array of const): string; overload;
    function IndexOf(const Part: string; Start: SizeInt = 0): SizeInt; overload;
    function IndexOf(const Part: string; Start, Count: SizeInt): SizeInt; overload;
    function IndexOfAny(const AnyOf: array of Char; Start: SizeInt = 0): SizeInt;
    { Changes the string itself, and returns it. }
    function Insert(Start: SizeInt; const Part: string): string;
    function IsDelimiter(const Delimiters: string; Index: SizeInt): Boolean;
    function IsEmpty: Boolean;
    function LastDelimiter(const Delimiters: string): SizeInt;
    function LastIndexOf(const Part: string): SizeInt; overload;
    { Finds a Part that ends at Last or before. }
    function LastIndexOf(const Part: string; Last: SizeInt): SizeInt; overload;
    function LastIndexOfAny(const AnyOf: array of Char): SizeInt;
    function PadLeft(Width: SizeInt; Padding: Char = ' '): string;
    function PadRight(Width: SizeInt; Padding: Char = ' '): string;
    function QuotedString(Quote: Char = ''''): string;
    function Remove(Start: SizeInt; Count: SizeInt = MaxLongint): string;
    function Replace(const OldValue, NewValue: string; Flags: TReplaceFlags = [rfReplaceAll]): string;
    { The substrings between the separators; with a Count other than 0, no more than that many. }
    function Split(const Separators: array of Char; Options: TStringSplitOptions = TStringSplitOptions.None): TStringArray; overload;
    function Split(const Separators: array of Char; Count: SizeInt;
      Options: TStringSplitOptions = TStringSplitOptions.None): TStringArray; overload;
    function Split(const Separators: array of Char; Quote: Char): TStringArray; overload;
    function Split(const Separators: array of Char; Opening, Closing: Char;
      Options: TStringSplitOptions = TStringSplitOptions.None): TStringArray; overload;
    function Split(const Separators: array of string; Options: TStringSplitOptions = TStringSplitOptions.None): TStringArray; overload;
    function Split(const Separators: array of string; Count: SizeInt;
      Options: TStringSplitOptions = TStringSplitOptions.None): TStringArray; overload;
    function Split(const Separators: array of string; Quote: Char): TStringArray; overload;
    function Split(const Separators: array of string; Opening, Closing: Char;
      Options: TStringSplitOptions = TStringSplitOptions.None): TStringArray; overload;
    function StartsWith(const Part: string; IgnoreCase: Boolean = False): Boolean;
    function Substring(Start: SizeInt; Count: SizeInt = MaxLongint): string;
    function ToBoolean: Boolean;
    function ToInteger: Integer;
    function ToInt64: Int64;
    function ToSingle: Single;
    function ToDouble: Double;
    function ToExtended: Extended;
    function ToCharArray: TCharArray;
    function ToLower: string;
    function ToLowerInvariant: string;
    function ToUpper: string;
    function ToUpperInvariant: string;
    function Trim: string; overload;
    function Trim(const Unwanted: array of Char): string; overload;
    function TrimLeft: string; overload;
    function TrimLeft(const Unwanted: array of Char): string; overload;
    function TrimRight: string; overload;
    function TrimRight(const Unwanted: array of Char): string; overload;
    property Chars[Index: SizeInt]: Char read GetChar;
    property Length: SizeInt read GetLength;
  end;
