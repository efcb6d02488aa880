function UpperCase(const S: string): string;
begin
  Result := UpCase(S);
end;

function UpperCase(const S: UnicodeString): UnicodeString;
begin
  Result := UpCase(S);
end;

function AnsiUpperCase(const S: string): string;
begin
  Result := UpCase(S);
end;

function LowerCase(const S: string): string;
begin
  Result := System.LowerCase(S);
end;

function LowerCase(const S: UnicodeString): UnicodeString;
var
  I: Integer;
begin
  Result := S;
  for I := 1 to Length(S) do
    if (S[I] >= 'A') and (S[I] <= 'Z') then
      Result[I] := WideChar(Ord(S[I]) + 32);
end;

function AnsiLowerCase(const S: string): string;
begin
  Result := System.LowerCase(S);
end;

function SignOf(Value: Int64): Integer;
begin
  Result := Ord(Value > 0) - Ord(Value < 0);
end;

function Shorter(const A, B: string): Integer;
begin
  Result := Length(A);
  if Length(B) < Result then
    Result := Length(B);
end;

function CommonLength(const A, B: string): Longint; external 'pasj.rt.AnsiString' name 'getCommonPrefixLength';

function CompareStr(const A, B: string): Integer;
var
  I: Integer;
begin
  I := CommonLength(A, B) + 1;
  if I <= Shorter(A, B) then
    Exit(Ord(A[I]) - Ord(B[I]));
  Result := SignOf(Length(A) - Length(B));
end;

function AnsiCompareStr(const A, B: string): Integer;
begin
  Result := SignOf(CompareStr(A, B));
end;

function CompareText(const A, B: string): Integer;
var
  I: Integer;
begin
  for I := CommonLength(A, B) + 1 to Shorter(A, B) do
    if A[I] <> B[I] then
    begin
      Result := Ord(UpCase(A[I])) - Ord(UpCase(B[I]));
      if Result <> 0 then
        Exit;
    end;
  Result := SignOf(Length(A) - Length(B));
end;

function AnsiCompareText(const A, B: string): Integer;
var
  I: Integer;
begin
  for I := CommonLength(A, B) + 1 to Shorter(A, B) do
    if (A[I] <> B[I]) and (UpCase(A[I]) <> UpCase(B[I])) then
      Exit(SignOf(Ord(System.LowerCase(A[I])) - Ord(System.LowerCase(B[I]))));
  Result := SignOf(Length(A) - Length(B));
end;

function SameStr(const A, B: string): Boolean;
begin
  Result := A = B;
end;

function AnsiSameStr(const A, B: string): Boolean;
begin
  Result := A = B;
end;

function SameText(const A, B: string): Boolean;
begin
  Result := (Length(A) = Length(B)) and (CompareText(A, B) = 0);
end;

function AnsiSameText(const A, B: string): Boolean;
begin
  Result := SameText(A, B);
end;

function CompareMem(A, B: Pointer; Count: PtrUInt): Boolean;
begin
  Result := CompareMemRange(A, B, Count) = 0;
end;

function CompareMemRange(A, B: Pointer; Count: PtrUInt): Integer;
begin
  if Count = 0 then
    Result := 0
  else
    Result := CompareByte(A^, B^, Count);
end;

function AnsiPos(const Part, S: string): SizeInt;
begin
  Result := Pos(Part, S);
end;

function CharInSet(C: Char; const Chars: TSysCharSet): Boolean;
begin
  Result := C in Chars;
end;

function CharInSet(C: WideChar; const Chars: TSysCharSet): Boolean;
begin
  Result := (Ord(C) < 256) and (Chr(Ord(C)) in Chars);
end;

function Trim(const S: string): string;
begin
  Result := TrimLeft(TrimRight(S));
end;

function Trim(const S: UnicodeString): UnicodeString;
begin
  Result := TrimLeft(TrimRight(S));
end;

function TrimLeft(const S: string): string;
var
  First: Integer;
begin
  First := 1;
  while (First <= Length(S)) and (S[First] <= ' ') do
    Inc(First);
  Result := Copy(S, First, Length(S));
end;

function TrimLeft(const S: UnicodeString): UnicodeString;
var
  First: Integer;
begin
  First := 1;
  while (First <= Length(S)) and (S[First] <= ' ') do
    Inc(First);
  Result := Copy(S, First, Length(S));
end;

function TrimRight(const S: string): string;
var
  Last: Integer;
begin
  Last := Length(S);
  while (Last > 0) and (S[Last] <= ' ') do
    Dec(Last);
  Result := Copy(S, 1, Last);
end;

function TrimRight(const S: UnicodeString): UnicodeString;
var
  Last: Integer;
begin
  Last := Length(S);
  while (Last > 0) and (S[Last] <= ' ') do
    Dec(Last);
  Result := Copy(S, 1, Last);
end;

function LeftStr(const S: string; Count: Integer): string;
begin
  Result := Copy(S, 1, Count);
end;

function RightStr(const S: string; Count: Integer): string;
begin
  Result := Copy(S, Length(S) - Int64(Count) + 1, Count);
end;

procedure AppendStr(var Target: string; const S: string);
begin
  Target := Target + S;
end;

function NewStr(const S: string): PString;
begin
  Result := nil;
  if S <> '' then
  begin
    New(Result);
    Result^ := S;
  end;
end;

procedure DisposeStr(P: PString);
begin
  if P <> nil then
    Dispose(P);
end;

procedure AssignStr(var P: PString; const S: string);
begin
  P^ := S;
end;

function QuotedStr(const S: string): string;
begin
  Result := AnsiQuotedStr(S, '''');
end;

function AnsiQuotedStr(const S: string; Quote: Char): string;
begin
  Result := Quote + StringReplace(S, Quote, Quote + Quote, [rfReplaceAll]) + Quote;
end;

function AnsiExtractQuotedStr(var Source: PChar; Quote: Char): string;
begin
  Result := '';
  if (Source = nil) or (Source^ = #0) then
    Exit;
  if Source^ <> Quote then
    Exit(string(Source));
  Inc(Source);
  while Source^ <> #0 do
  begin
    if Source^ = Quote then
    begin
      Inc(Source);
      if Source^ <> Quote then
        Exit;
    end;
    Result := Result + Source^;
    Inc(Source);
  end;
end;

function AnsiDequotedStr(const S: string; Quote: Char): string;
var
  Source: PChar;
begin
  Source := PChar(S);
  Result := AnsiExtractQuotedStr(Source, Quote);
end;

function StringReplace(const S, OldPattern, NewPattern: string; Flags: TReplaceFlags): string;
var
  Count: Integer;
begin
  Result := StringReplace(S, OldPattern, NewPattern, Flags, Count);
end;

function StringReplace(const S, OldPattern, NewPattern: string; Flags: TReplaceFlags; out Count: Integer): string;
var
  Searched, SearchPattern, Replaced: string;
  From, MatchPosition: SizeInt;
begin
  Searched := S;
  SearchPattern := OldPattern;
  if rfIgnoreCase in Flags then
  begin
    Searched := UpperCase(S);
    SearchPattern := UpperCase(OldPattern);
  end;
  Count := 0;
  Replaced := '';
  From := 1;
  repeat
    MatchPosition := Pos(SearchPattern, Searched, From);
    if MatchPosition = 0 then
      Break;
    Replaced := Replaced + Copy(S, From, MatchPosition - From);
    Replaced := Replaced + NewPattern;
    From := MatchPosition + Length(SearchPattern);
    Inc(Count);
  until not (rfReplaceAll in Flags);
  Result := Replaced + Copy(S, From, Length(S));
end;

function AdjustLineBreaks(const S: string): string;
begin
  Result := AdjustLineBreaks(S, DefaultTextLineBreakStyle);
end;

function AdjustLineBreaks(const S: string; Style: TTextLineBreakStyle): string;
begin
  Result := StringReplace(StringReplace(S, #13#10, #10, [rfReplaceAll]), #13, #10, [rfReplaceAll]);
  if Style = tlbsCRLF then
    Result := StringReplace(Result, #10, #13#10, [rfReplaceAll]);
  if Length(Result) = Length(S) then
    Result := S;
end;

function WrapText(const Line, BreakStr: string; const BreakChars: TSysCharSet; MaxCol: Integer): string;
var
  Position, Column: Integer;
  Quote: Char;
begin
  Result := '';
  Column := 0;
  Quote := #0;
  for Position := 1 to Length(Line) do
  begin
    Result := Result + Line[Position];
    Inc(Column);
    if Quote <> #0 then
    begin
      if Line[Position] = Quote then
        Quote := #0;
    end
    else if Line[Position] in ['''', '"'] then
      Quote := Line[Position]
    else if RightStr(Result, Length(BreakStr)) = BreakStr then
      Column := 0
    else if (Column >= MaxCol) and (Line[Position] in BreakChars) and (Position < Length(Line)) then
    begin
      Result := Result + BreakStr;
      Column := 0;
    end;
  end;
end;

function WrapText(const Line: string; MaxCol: Integer): string;
begin
  Result := WrapText(Line, sLineBreak, [' ', '-', #9], MaxCol);
end;

function IsValidIdent(const Ident: string; AllowDots: Boolean; StrictDots: Boolean): Boolean;
var
  C: Char;
  AtStart: Boolean;
begin
  AtStart := True;
  for C in Ident do
    if (C in ['A'..'Z', 'a'..'z', '_']) or (not AtStart and (C in ['0'..'9'])) then
      AtStart := False
    else if (C = '.') and AllowDots and not AtStart then
      AtStart := StrictDots
    else
      Exit(False);
  Result := not AtStart;
end;

function IsDelimiter(const Delimiters, S: string; Index: SizeInt): Boolean;
begin
  Result := (Index > 0) and (Index <= Length(S)) and (Pos(S[Index], Delimiters) > 0);
end;

function LastDelimiter(const Delimiters, S: string): SizeInt;
begin
  Result := Length(S);
  while (Result > 0) and (Pos(S[Result], Delimiters) = 0) do
    Dec(Result);
end;

function BytesOf(const S: string): TBytes;
var
  I: Integer;
begin
  Result := nil;
  SetLength(Result, Length(S));
  for I := 1 to Length(S) do
    Result[I - 1] := Ord(S[I]);
end;

function StringOf(const Bytes: TBytes): UnicodeString;
var
  B: Byte;
begin
  Result := '';
  for B in Bytes do
    Result := Result + WideChar(B);
end;
