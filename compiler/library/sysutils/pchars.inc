{ Zero-terminated strings, as in the unit Strings. }

{ Points to the terminating #0. }
function StrEnd(S: PChar): PChar;
{ Copies Source to Target, and returns Target. }
function StrCopy(Target, Source: PChar): PChar;
{ Copies at most Limit characters and a terminating #0, and returns Target. }
function StrLCopy(Target, Source: PChar; Limit: SizeInt): PChar;
{ Copies Source to Target, and returns the end of Target. }
function StrECopy(Target, Source: PChar): PChar;
{ Copies exactly Count characters, and returns Target. }
function StrMove(Target, Source: PChar; Count: SizeInt): PChar;
{ Appends Source to Target, and returns Target. }
function StrCat(Target, Source: PChar): PChar;
{ Appends until Target has Limit characters, and returns Target. }
function StrLCat(Target, Source: PChar; Limit: SizeInt): PChar;
{ Negative, zero or positive as A is below, equal to or above B. }
function StrComp(A, B: PChar): SizeInt;
{ Like StrComp, on at most Limit characters. }
function StrLComp(A, B: PChar; Limit: SizeInt): SizeInt;
{ Like StrComp, ignoring case. }
function StrIComp(A, B: PChar): SizeInt;
{ Like StrLComp, ignoring case. }
function StrLIComp(A, B: PChar; Limit: SizeInt): SizeInt;
{ Points to the first C in S; nil if there is none. }
function StrScan(S: PChar; C: Char): PChar;
{ Points to the last C in S; nil if there is none. }
function StrRScan(S: PChar; C: Char): PChar;
{ Points to where Part first occurs in S; nil if it does not. }
function StrPos(S, Part: PChar): PChar;
{ Turns A to Z into lower case in place, and returns S. }
function StrLower(S: PChar): PChar;
{ Turns a to z into upper case in place, and returns S. }
function StrUpper(S: PChar): PChar;
{ Allocates Size characters on the heap, including the #0 terminator. }
function StrAlloc(Size: SizeInt): PChar;
{ A copy of S on the heap; nil if S is empty. }
function StrNew(S: PChar): PChar;
{ Frees what StrAlloc or StrNew returned. }
procedure StrDispose(S: PChar);
{ The characters before the terminating #0, as a string. }
function StrPas(S: PChar): string; overload;
{ Copies Source and a terminating #0 to Target, and returns Target. }
function StrPCopy(Target: PChar; const Source: string): PChar;
{ As StrPCopy, with at most Limit characters. }
function StrPLCopy(Target: PChar; const Source: string; Limit: SizeUInt): PChar;
{ The size of a buffer from StrAlloc or StrNew. }
function StrBufSize(S: PChar): SizeUInt;
{ The same as StrComp. }
function AnsiStrComp(A, B: PChar): Integer;
{ The same as StrIComp. }
function AnsiStrIComp(A, B: PChar): Integer;
{ The same as StrLComp. }
function AnsiStrLComp(A, B: PChar; Limit: SizeUInt): Integer;
{ The same as StrLIComp. }
function AnsiStrLIComp(A, B: PChar; Limit: SizeUInt): Integer;
{ The same as StrLower. }
function AnsiStrLower(S: PChar): PChar;
{ The same as StrUpper. }
function AnsiStrUpper(S: PChar): PChar;
