{ Searching and comparing. The routines named Text ignore case, and those named Str do not. }

type
  SizeIntArray = array of SizeInt;
  TSoundexLength = 1..MaxInt;

{ Whether Part occurs in S. }
function ContainsStr(const S, Part: string): Boolean;
{ As ContainsStr, ignoring case. }
function ContainsText(const S, Part: string): Boolean;
{ Whether S starts with Part. }
function StartsStr(const Part, S: string): Boolean;
{ As StartsStr, ignoring case. }
function StartsText(const Part, S: string): Boolean;
{ Whether S ends with Part. }
function EndsStr(const Part, S: string): Boolean;
{ As EndsStr, ignoring case. }
function EndsText(const Part, S: string): Boolean;
{ The index of S among the values, from 0; or -1. }
function IndexStr(const S: string; const Values: array of string): Integer;
{ As IndexStr, ignoring case. }
function IndexText(const S: string; const Values: array of string): Integer;
{ Whether S is among the values. }
function MatchStr(const S: string; const Values: array of string): Boolean;
{ As MatchStr, ignoring case. }
function MatchText(const S: string; const Values: array of string): Boolean;
{ The same as ContainsStr. }
function AnsiContainsStr(const S, Part: string): Boolean;
{ The same as ContainsText. }
function AnsiContainsText(const S, Part: string): Boolean;
{ The same as StartsStr. }
function AnsiStartsStr(const Part, S: string): Boolean;
{ The same as StartsText. }
function AnsiStartsText(const Part, S: string): Boolean;
{ The same as EndsStr. }
function AnsiEndsStr(const Part, S: string): Boolean;
{ The same as EndsText. }
function AnsiEndsText(const Part, S: string): Boolean;
{ The same as IndexStr. }
function AnsiIndexStr(const S: string; const Values: array of string): Integer;
{ The same as IndexText. }
function AnsiIndexText(const S: string; const Values: array of string): Integer;
{ The same as MatchStr. }
function AnsiMatchStr(const S: string; const Values: array of string): Boolean;
{ The same as MatchText. }
function AnsiMatchText(const S: string; const Values: array of string): Boolean;

{ Where Part first occurs at or after From. }
function PosEx(const Part, S: string; From: SizeInt = 1): SizeInt;
{ Where Part last occurs. }
function RPos(const Part, S: string): SizeInt;
{ Where the last Part starts that ends at or before Last. }
function RPosEx(const Part, S: string; Last: SizeInt): SizeInt;
{ Where Part occurs for the Nth time. }
function NPos(const Part, S: string; N: Integer): SizeInt;
{ Where the first of these characters is. }
function PosSet(const Chars: TSysCharSet; const S: string): SizeInt;
function PosSet(const Chars, S: string): SizeInt;
{ As PosSet, from From on. }
function PosSetEx(const Chars: TSysCharSet; const S: string; From: Integer): SizeInt;
function PosSetEx(const Chars, S: string; From: Integer): SizeInt;
{ Where the first Part is, or with MatchAll each one. }
function FindMatchesBoyerMooreCaseSensitive(const S, Part: string; out Matches: SizeIntArray;
  const MatchAll: Boolean): Boolean;
{ The same search, ignoring case. }
function FindMatchesBoyerMooreCaseInsensitive(const S, Part: string; out Matches: SizeIntArray;
  const MatchAll: Boolean): Boolean;
{ Whether S matches a pattern in which ? is any character and * any run of them. }
function IsWild(const S, Pattern: string; IgnoreCase: Boolean): Boolean;
{ Where a pattern in which ? is any character first matches. }
function FindPart(const Pattern, S: string): SizeInt;
{ The first letter, and digits for how the rest sounds in English. }
function Soundex(const S: string; Size: TSoundexLength = 4): string;
{ Whether A and B have one Soundex code. }
function SoundexSimilar(const A, B: string; Size: TSoundexLength = 4): Boolean;
{ Compares the Soundex codes of A and B. }
function SoundexCompare(const A, B: string; Size: TSoundexLength = 4): Integer;
{ The same as ResemblesText. }
function AnsiResemblesText(const A, B: string): Boolean;
{ Whether A and B sound alike. }
function ResemblesText(const A, B: string): Boolean;
