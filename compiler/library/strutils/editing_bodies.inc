function LeftStr(const S: string; const Count: SizeInt): string;
begin
  Result := Copy(S, 1, Count);
end;

function RightStr(const S: string; const Count: SizeInt): string;
begin
  Result := Copy(S, Length(S) - Count + 1, Count);
end;

function MidStr(const S: string; const Start, Count: SizeInt): string;
begin
  Result := Copy(S, Start, Count);
end;

function AnsiLeftStr(const S: string; const Count: SizeInt): string;
begin
  Result := LeftStr(S, Count);
end;

function AnsiRightStr(const S: string; const Count: SizeInt): string;
begin
  Result := RightStr(S, Count);
end;

function AnsiMidStr(const S: string; const Start, Count: SizeInt): string;
begin
  Result := Copy(S, Start, Count);
end;

function IfThen(Condition: Boolean; const WhenTrue: string; const WhenFalse: string): string;
begin
  Result := BoolToStr(Condition, WhenTrue, WhenFalse);
end;

function RandomFrom(const Values: array of string): string;
begin
  Result := '';
  if Length(Values) > 0 then
    Result := Values[Random(Length(Values))];
end;

function DupeString(const S: string; Count: Integer): string;
var
  I: Integer;
begin
  Result := '';
  for I := 1 to Count do
    Result := Result + S;
end;

function ReverseString(const S: string): string;
var
  I: Integer;
begin
  Result := S;
  for I := 1 to Length(S) do
    Result[I] := S[Length(S) + 1 - I];
end;

function AnsiReverseString(const S: string): string;
begin
  Result := ReverseString(S);
end;

function StuffString(const S: string; Start, Count: Cardinal; const Part: string): string;
begin
  Result := Copy(S, 1, Int64(Start) - 1) + Part + Copy(S, Int64(Start) + Count, Length(S));
end;

function ReplaceStr(const S, Old, New: string): string;
begin
  Result := StringReplace(S, Old, New, [rfReplaceAll]);
end;

function ReplaceText(const S, Old, New: string): string;
begin
  Result := StringReplace(S, Old, New, [rfReplaceAll, rfIgnoreCase]);
end;

function AnsiReplaceStr(const S, Old, New: string): string;
begin
  Result := ReplaceStr(S, Old, New);
end;

function AnsiReplaceText(const S, Old, New: string): string;
begin
  Result := ReplaceText(S, Old, New);
end;

function StringsReplace(const S: string; const Old, New: array of string; Flags: TReplaceFlags): string;
var
  Position, PatternIndex: Integer;
  Candidate: string;
begin
  if Length(Old) <> Length(New) then
    raise Exception.Create('Amount of search and replace strings don''t match');
  Result := '';
  Position := 1;
  while Position <= Length(S) do
  begin
    PatternIndex := 0;
    while PatternIndex <= High(Old) do
    begin
      Candidate := Copy(S, Position, Length(Old[PatternIndex]));
      if (Candidate <> '') and ((Candidate = Old[PatternIndex]) or ((rfIgnoreCase in Flags) and SameText(Candidate, Old[PatternIndex]))) then
        Break;
      Inc(PatternIndex);
    end;
    if PatternIndex > High(Old) then
    begin
      Result := Result + S[Position];
      Inc(Position);
      Continue;
    end;
    Result := Result + New[PatternIndex];
    Inc(Position, Length(Candidate));
    if not (rfReplaceAll in Flags) then
      Exit(Result + Copy(S, Position, Length(S)));
  end;
end;

function DelChars(const S: string; C: Char): string;
begin
  Result := ReplaceStr(S, C, '');
end;

function DelSpace(const S: string): string;
begin
  Result := DelChars(S, ' ');
end;

function DelSpace1(const S: string): string;
var
  I: Integer;
begin
  Result := '';
  for I := 1 to Length(S) do
    if (I = 1) or (S[I] <> ' ') or (S[I - 1] <> ' ') then
      Result := Result + S[I];
end;

function Tab2Space(const S: string; Count: Byte): string;
begin
  Result := ReplaceStr(S, #9, StringOfChar(' ', Count));
end;

function AddChar(C: Char; const S: string; Width: Integer): string;
begin
  Result := StringOfChar(C, Width - Length(S)) + S;
end;

function AddCharR(C: Char; const S: string; Width: Integer): string;
begin
  Result := S + StringOfChar(C, Width - Length(S));
end;

function PadLeft(const S: string; Width: Integer): string;
begin
  Result := AddChar(' ', S, Width);
end;

function PadRight(const S: string; Width: Integer): string;
begin
  Result := AddCharR(' ', S, Width);
end;

function PadCenter(const S: string; Width: SizeInt): string;
begin
  Result := S;
  if Length(S) < Width then
    Result := PadRight(StringOfChar(' ', Width div 2 - Length(S) div 2) + S, Width);
end;

function TrimLeftSet(const S: string; const Chars: TSysCharSet): string;
var
  First: Integer;
begin
  First := 1;
  while (First <= Length(S)) and (S[First] in Chars) do
    Inc(First);
  Result := Copy(S, First, Length(S));
end;

function TrimRightSet(const S: string; const Chars: TSysCharSet): string;
var
  Last: Integer;
begin
  Last := Length(S);
  while (Last > 0) and (S[Last] in Chars) do
    Dec(Last);
  Result := Copy(S, 1, Last);
end;

function TrimSet(const S: string; const Chars: TSysCharSet): string;
begin
  Result := TrimLeftSet(TrimRightSet(S, Chars), Chars);
end;

procedure RemoveLeadingChars(var S: string; const Chars: TSysCharSet);
begin
  S := TrimLeftSet(S, Chars);
end;

procedure RemoveTrailingChars(var S: string; const Chars: TSysCharSet);
begin
  S := TrimRightSet(S, Chars);
end;

procedure RemovePadChars(var S: string; const Chars: TSysCharSet);
begin
  S := TrimSet(S, Chars);
end;

function XorString(const Key, S: ShortString): ShortString;
var
  I: Integer;
begin
  Result := S;
  if Key <> '' then
    for I := 1 to Length(S) do
      Result[I] := Chr(Ord(S[I]) xor Ord(Key[1 + (I - 1) mod Length(Key)]));
end;
