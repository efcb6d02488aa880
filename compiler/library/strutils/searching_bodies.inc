function ContainsStr(const S, Part: string): Boolean;
begin
  Result := Pos(Part, S) > 0;
end;

function ContainsText(const S, Part: string): Boolean;
begin
  Result := Pos(UpperCase(Part), UpperCase(S)) > 0;
end;

function StartsStr(const Part, S: string): Boolean;
begin
  Result := LeftStr(S, Length(Part)) = Part;
end;

function StartsText(const Part, S: string): Boolean;
begin
  Result := SameText(LeftStr(S, Length(Part)), Part);
end;

function EndsStr(const Part, S: string): Boolean;
begin
  Result := RightStr(S, Length(Part)) = Part;
end;

function EndsText(const Part, S: string): Boolean;
begin
  Result := SameText(RightStr(S, Length(Part)), Part);
end;

function IndexStr(const S: string; const Values: array of string): Integer;
var
  I: Integer;
begin
  for I := 0 to High(Values) do
    if Values[I] = S then
      Exit(I);
  Result := -1;
end;

function IndexText(const S: string; const Values: array of string): Integer;
var
  I: Integer;
begin
  for I := 0 to High(Values) do
    if SameText(Values[I], S) then
      Exit(I);
  Result := -1;
end;

function MatchStr(const S: string; const Values: array of string): Boolean;
begin
  Result := IndexStr(S, Values) >= 0;
end;

function MatchText(const S: string; const Values: array of string): Boolean;
begin
  Result := IndexText(S, Values) >= 0;
end;

function AnsiContainsStr(const S, Part: string): Boolean;
begin
  Result := ContainsStr(S, Part);
end;

function AnsiContainsText(const S, Part: string): Boolean;
begin
  Result := ContainsText(S, Part);
end;

function AnsiStartsStr(const Part, S: string): Boolean;
begin
  Result := StartsStr(Part, S);
end;

function AnsiStartsText(const Part, S: string): Boolean;
begin
  Result := StartsText(Part, S);
end;

function AnsiEndsStr(const Part, S: string): Boolean;
begin
  Result := EndsStr(Part, S);
end;

function AnsiEndsText(const Part, S: string): Boolean;
begin
  Result := EndsText(Part, S);
end;

function AnsiIndexStr(const S: string; const Values: array of string): Integer;
begin
  Result := IndexStr(S, Values);
end;

function AnsiIndexText(const S: string; const Values: array of string): Integer;
begin
  Result := IndexText(S, Values);
end;

function AnsiMatchStr(const S: string; const Values: array of string): Boolean;
begin
  Result := MatchStr(S, Values);
end;

function AnsiMatchText(const S: string; const Values: array of string): Boolean;
begin
  Result := MatchText(S, Values);
end;

function PosEx(const Part, S: string; From: SizeInt): SizeInt;
begin
  Result := Pos(Part, S, From);
end;

function RPos(const Part, S: string): SizeInt;
begin
  Result := RPosEx(Part, S, Length(S));
end;

function RPosEx(const Part, S: string; Last: SizeInt): SizeInt;
begin
  if (Part = '') or (Last > Length(S)) or (Last < Length(Part)) then
    Exit(0);
  Result := Last - Length(Part) + 1;
  while (Result > 0) and ((S[Result] <> Part[1]) or (Copy(S, Result, Length(Part)) <> Part)) do
    Dec(Result);
end;

function NPos(const Part, S: string; N: Integer): SizeInt;
begin
  Result := 0;
  while N > 0 do
  begin
    Result := Pos(Part, S, Result + 1);
    if Result = 0 then
      Exit;
    Dec(N);
  end;
end;

function SetOfChars(const Chars: string): TSysCharSet;
var
  C: Char;
begin
  Result := [];
  for C in Chars do
    Include(Result, C);
end;

function PosSet(const Chars: TSysCharSet; const S: string): SizeInt;
begin
  Result := PosSetEx(Chars, S, 1);
end;

function PosSet(const Chars, S: string): SizeInt;
begin
  Result := PosSetEx(Chars, S, 1);
end;

function PosSetEx(const Chars: TSysCharSet; const S: string; From: Integer): SizeInt;
var
  I: Integer;
begin
  for I := From to Length(S) do
    if (I > 0) and (S[I] in Chars) then
      Exit(I);
  Result := 0;
end;

function PosSetEx(const Chars, S: string; From: Integer): SizeInt;
begin
  Result := PosSetEx(SetOfChars(Chars), S, From);
end;

function FindMatchesBoyerMooreCaseSensitive(const S, Part: string; out Matches: SizeIntArray;
  const MatchAll: Boolean): Boolean;
var
  MatchPosition: SizeInt;
begin
  Matches := nil;
  MatchPosition := Pos(Part, S);
  Result := MatchPosition > 0;
  while MatchPosition > 0 do
  begin
    SetLength(Matches, Length(Matches) + 1);
    Matches[High(Matches)] := MatchPosition;
    if not MatchAll then
      Exit;
    MatchPosition := Pos(Part, S, MatchPosition + 1);
  end;
end;

function FindMatchesBoyerMooreCaseInsensitive(const S, Part: string; out Matches: SizeIntArray;
  const MatchAll: Boolean): Boolean;
begin
  Result := FindMatchesBoyerMooreCaseSensitive(UpperCase(S), UpperCase(Part), Matches, MatchAll);
end;

function MatchesFrom(const S, Pattern: string; InText, InPattern: Integer): Boolean;
begin
  while (InPattern <= Length(Pattern)) and (Pattern[InPattern] <> '*') do
  begin
    if (InText > Length(S)) or ((Pattern[InPattern] <> '?') and (Pattern[InPattern] <> S[InText])) then
      Exit(False);
    Inc(InText);
    Inc(InPattern);
  end;
  if InPattern > Length(Pattern) then
    Exit(InText > Length(S));
  while (InText <= Length(S) + 1) and not MatchesFrom(S, Pattern, InText, InPattern + 1) do
    Inc(InText);
  Result := InText <= Length(S) + 1;
end;

function IsWild(const S, Pattern: string; IgnoreCase: Boolean): Boolean;
begin
  if IgnoreCase then
    Result := MatchesFrom(UpperCase(S), UpperCase(Pattern), 1, 1)
  else
    Result := MatchesFrom(S, Pattern, 1, 1);
end;

function FindPart(const Pattern, S: string): SizeInt;
var
  I: Integer;
begin
  for I := 1 to Length(S) - Length(Pattern) + 1 do
    if MatchesFrom(Copy(S, I, Length(Pattern)), Pattern, 1, 1) then
      Exit(I);
  Result := 0;
end;

function Soundex(const S: string; Size: TSoundexLength): string;
const
  { A vowel, 0, separates equal sounds; a dash does not. }
  SoundexCodes = '0123012-02245501262301-202';
var
  I: Integer;
  Sound, Previous: Char;
begin
  if S = '' then
    Exit('');
  Result := UpCase(S[1]);
  Previous := '0';
  for I := 2 to Length(S) do
    if UpCase(S[I]) in ['A'..'Z'] then
    begin
      Sound := SoundexCodes[Ord(UpCase(S[I])) - Ord('A') + 1];
      if (Sound > '0') and (Sound <> Previous) then
        Result := Result + Sound;
      if Sound <> '-' then
        Previous := Sound;
    end;
  Result := AddCharR('0', LeftStr(Result, Size), Size);
end;

function SoundexSimilar(const A, B: string; Size: TSoundexLength): Boolean;
begin
  Result := Soundex(A, Size) = Soundex(B, Size);
end;

function SoundexCompare(const A, B: string; Size: TSoundexLength): Integer;
begin
  Result := AnsiCompareStr(Soundex(A, Size), Soundex(B, Size));
end;

function AnsiResemblesText(const A, B: string): Boolean;
begin
  Result := SoundexSimilar(A, B);
end;

function ResemblesText(const A, B: string): Boolean;
begin
  Result := SoundexSimilar(A, B);
end;
