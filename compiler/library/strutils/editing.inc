{ Cutting, padding and replacing. }

{ The first Count characters. }
function LeftStr(const S: string; const Count: SizeInt): string;
{ The last Count characters. }
function RightStr(const S: string; const Count: SizeInt): string;
{ Count characters from Start on. }
function MidStr(const S: string; const Start, Count: SizeInt): string;
{ The same as LeftStr. }
function AnsiLeftStr(const S: string; const Count: SizeInt): string;
{ The same as RightStr. }
function AnsiRightStr(const S: string; const Count: SizeInt): string;
{ The same as MidStr. }
function AnsiMidStr(const S: string; const Start, Count: SizeInt): string;
{ One of two strings. Both are evaluated. }
function IfThen(Condition: Boolean; const WhenTrue: string; const WhenFalse: string = ''): string; overload;
{ One of the values, drawn with Random. }
function RandomFrom(const Values: array of string): string; overload;
{ S, Count times over. }
function DupeString(const S: string; Count: Integer): string;
{ S from its last character to its first. }
function ReverseString(const S: string): string;
{ The same as ReverseString. }
function AnsiReverseString(const S: string): string;
{ S with Part in place of Count characters from Start on. }
function StuffString(const S: string; Start, Count: Cardinal; const Part: string): string;
{ S with every Old replaced. }
function ReplaceStr(const S, Old, New: string): string;
{ S with every Old, in any case, replaced. }
function ReplaceText(const S, Old, New: string): string;
{ The same as ReplaceStr. }
function AnsiReplaceStr(const S, Old, New: string): string;
{ The same as ReplaceText. }
function AnsiReplaceText(const S, Old, New: string): string;
{ Replaces several patterns in one pass. }
function StringsReplace(const S: string; const Old, New: array of string; Flags: TReplaceFlags): string;
{ S without any C. }
function DelChars(const S: string; C: Char): string;
{ S without any spaces. }
function DelSpace(const S: string): string;
{ S with each run of spaces as one. }
function DelSpace1(const S: string): string;
{ S with Count spaces for each tab. }
function Tab2Space(const S: string; Count: Byte): string;
{ S padded to Width with C on the left. }
function AddChar(C: Char; const S: string; Width: Integer): string;
{ S padded to Width with C on the right. }
function AddCharR(C: Char; const S: string; Width: Integer): string;
{ S padded to Width with spaces on the left. }
function PadLeft(const S: string; Width: Integer): string;
{ S padded to Width with spaces on the right. }
function PadRight(const S: string; Width: Integer): string;
{ S padded to Width with spaces on both sides. }
function PadCenter(const S: string; Width: SizeInt): string;
{ S without these characters at its start. }
function TrimLeftSet(const S: string; const Chars: TSysCharSet): string;
{ S without these characters at its end. }
function TrimRightSet(const S: string; const Chars: TSysCharSet): string;
{ S without these characters at either end. }
function TrimSet(const S: string; const Chars: TSysCharSet): string;
{ As TrimLeftSet, in place. }
procedure RemoveLeadingChars(var S: string; const Chars: TSysCharSet);
{ As TrimRightSet, in place. }
procedure RemoveTrailingChars(var S: string; const Chars: TSysCharSet);
{ As TrimSet, in place. }
procedure RemovePadChars(var S: string; const Chars: TSysCharSet);
{ Each byte of S combined with the next of Key, which repeats. }
function XorString(const Key, S: ShortString): ShortString;
