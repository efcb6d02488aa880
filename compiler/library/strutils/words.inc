{ Words and fields, counted from 1. }

const
  DigitChars = ['0'..'9'];
  Brackets = ['(', ')', '[', ']', '{', '}'];
  StdWordDelims = [#0..' ', ',', '.', ';', '/', '\', ':', '''', '"', '`'] + Brackets;
  StdSwitchChars = ['-', '/'];

{ Whether S has only these characters. }
function IsEmptyStr(const S: string; const Blanks: TSysCharSet): Boolean;
{ The number of runs of characters other than the delimiters. }
function WordCount(const S: string; const Delimiters: TSysCharSet): SizeInt;
{ Where the Nth word starts. }
function WordPosition(const N: Integer; const S: string; const Delimiters: TSysCharSet): SizeInt;
{ The Nth word; empty if there is none. }
function ExtractWord(N: Integer; const S: string; const Delimiters: TSysCharSet): string;
{ As ExtractWord, and tells where the word starts. }
function ExtractWordPos(N: Integer; const S: string; const Delimiters: TSysCharSet; out Start: Integer): string;
{ The Nth field. Unlike a word, a field may be empty. }
function ExtractDelimited(N: Integer; const S: string; const Delimiters: TSysCharSet): string;
{ The text from Position up to a delimiter. Position advances to the next word. }
function ExtractSubstr(const S: string; var Position: Integer; const Delimiters: TSysCharSet): string;
{ Whether one of the words of S is SearchWord. }
function IsWordPresent(const SearchWord, S: string; const Delimiters: TSysCharSet): Boolean;
{ S with a capital at the start of each word, and nowhere else. }
function AnsiProperCase(const S: string; const Delimiters: TSysCharSet): string;
{ The text before the first Symbol. }
function Copy2Symb(const S: string; Symbol: Char): string;
{ As Copy2Symb, and removes that text and the symbol from S. }
function Copy2SymbDel(var S: string; Symbol: Char): string;
{ The text before the first space. }
function Copy2Space(const S: string): string;
{ As Copy2Space, and removes that text and the space from S. }
function Copy2SpaceDel(var S: string): string;
{ The substrings between the occurrences of Separator. }
function SplitString(const S, Separator: string): TStringDynArray;
