{ Strings that are a pointer to characters, ended by #0. }
unit Strings;

{$mode objfpc}

interface

{ The number of characters before the terminating #0. }
function StrLen(S: PChar): SizeInt; external 'pasj.rt.CStrings' name 'length';
{ Points to the terminating #0. }
function StrEnd(S: PChar): PChar;
{ S as a Pascal string. }
function StrPas(S: PChar): ShortString;
{ Copies a Pascal string to Target, and returns Target. }
function StrPCopy(Target: PChar; const Source: ShortString): PChar;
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
{ Like StrScan, ignoring case. }
function StrIScan(S: PChar; C: Char): PChar;
{ Points to the last C in S; nil if there is none. }
function StrRScan(S: PChar; C: Char): PChar;
{ Like StrRScan, ignoring case. }
function StrRIScan(S: PChar; C: Char): PChar;
{ Points to where Part first occurs in S; nil if it does not. }
function StrPos(S, Part: PChar): PChar;
{ Like StrPos, ignoring case. }
function StrIPos(S, Part: PChar): PChar;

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

implementation

function Compare(A, B: PChar; Limit: SizeInt; IgnoreCase: Boolean): SizeInt;
var
  I: SizeInt;
begin
  Result := 0;
  I := 0;
  while (I < Limit) and (Result = 0) do
  begin
    if IgnoreCase then
      Result := Ord(UpCase(A[I])) - Ord(UpCase(B[I]))
    else
      Result := Ord(A[I]) - Ord(B[I]);
    if A[I] = #0 then
      Break;
    Inc(I);
  end;
end;

{ The first or last position of C in S, which may be the terminating #0. }
function Scan(S: PChar; C: Char; IgnoreCase, Last: Boolean): PChar;
var
  I: SizeInt;
begin
  Result := nil;
  if S <> nil then
    for I := 0 to StrLen(S) do
      if (S[I] = C) or IgnoreCase and (UpCase(S[I]) = UpCase(C)) then
      begin
        Result := S + I;
        if not Last then
          Break;
      end;
end;

function Search(S, Part: PChar; IgnoreCase: Boolean): PChar;
var
  I, PartLength: SizeInt;
begin
  PartLength := StrLen(Part);
  if PartLength > 0 then
    for I := 0 to StrLen(S) - PartLength do
      if Compare(S + I, Part, PartLength, IgnoreCase) = 0 then
        Exit(S + I);
  Result := nil;
end;

function StrEnd(S: PChar): PChar;
begin
  Result := S + StrLen(S);
end;

function StrPas(S: PChar): ShortString;
begin
  Result := System.StrPas(S);
end;

function StrPCopy(Target: PChar; const Source: ShortString): PChar;
begin
  Move(Source[1], Target^, Length(Source));
  Target[Length(Source)] := #0;
  Result := Target;
end;

function StrCopy(Target, Source: PChar): PChar;
begin
  Result := StrLCopy(Target, Source, High(SizeInt));
end;

function StrLCopy(Target, Source: PChar; Limit: SizeInt): PChar;
var
  Count: SizeInt;
begin
  Count := 0;
  while (Source <> nil) and (Count < Limit) and (Source[Count] <> #0) do
    Inc(Count);
  Result := StrMove(Target, Source, Count);
  if Limit > 0 then
    Target[Count] := #0;
end;

function StrECopy(Target, Source: PChar): PChar;
begin
  Result := StrEnd(StrCopy(Target, Source));
end;

function StrMove(Target, Source: PChar; Count: SizeInt): PChar;
begin
  if Count > 0 then
    Move(Source^, Target^, Count);
  Result := Target;
end;

function StrCat(Target, Source: PChar): PChar;
begin
  StrCopy(StrEnd(Target), Source);
  Result := Target;
end;

function StrLCat(Target, Source: PChar; Limit: SizeInt): PChar;
begin
  StrLCopy(StrEnd(Target), Source, Limit - StrLen(Target));
  Result := Target;
end;

function StrComp(A, B: PChar): SizeInt;
begin
  Result := Compare(A, B, High(SizeInt), False);
end;

function StrLComp(A, B: PChar; Limit: SizeInt): SizeInt;
begin
  Result := Compare(A, B, Limit, False);
end;

function StrIComp(A, B: PChar): SizeInt;
begin
  Result := Compare(A, B, High(SizeInt), True);
end;

function StrLIComp(A, B: PChar; Limit: SizeInt): SizeInt;
begin
  Result := Compare(A, B, Limit, True);
end;

function StrScan(S: PChar; C: Char): PChar;
begin
  Result := Scan(S, C, False, False);
end;

function StrIScan(S: PChar; C: Char): PChar;
begin
  Result := Scan(S, C, True, False);
end;

function StrRScan(S: PChar; C: Char): PChar;
begin
  Result := Scan(S, C, False, True);
end;

function StrRIScan(S: PChar; C: Char): PChar;
begin
  Result := Scan(S, C, True, True);
end;

function StrPos(S, Part: PChar): PChar;
begin
  Result := Search(S, Part, False);
end;

function StrIPos(S, Part: PChar): PChar;
begin
  Result := Search(S, Part, True);
end;

function StrLower(S: PChar): PChar;
var
  I: SizeInt;
begin
  for I := 0 to StrLen(S) - 1 do
    S[I] := LowerCase(S[I]);
  Result := S;
end;

function StrUpper(S: PChar): PChar;
var
  I: SizeInt;
begin
  for I := 0 to StrLen(S) - 1 do
    S[I] := UpCase(S[I]);
  Result := S;
end;

function StrAlloc(Size: SizeInt): PChar;
begin
  Result := AllocMem(Size);
end;

function StrNew(S: PChar): PChar;
begin
  if StrLen(S) = 0 then
    Result := nil
  else
    Result := StrCopy(StrAlloc(StrLen(S) + 1), S);
end;

procedure StrDispose(S: PChar);
begin
  FreeMem(S);
end;

end.
