function IsOneOf(C: Char; const Chars: array of Char): Boolean;
var
  I: Integer;
begin
  for I := 0 to High(Chars) do
    if Chars[I] = C then
      Exit(True);
  Result := False;
end;

function StringsOf(const Chars: array of Char): TStringArray;
var
  I: Integer;
begin
  Result := nil;
  SetLength(Result, Length(Chars));
  for I := 0 to High(Chars) do
    Result[I] := Chars[I];
end;

{ The length of the separator that starts here, or 0. }
function GetSeparatorLength(const S: string; Position: Integer; const Separators: array of string): Integer;
var
  I: Integer;
begin
  for I := 0 to High(Separators) do
  begin
    Result := Length(Separators[I]);
    if (Result > 0) and (Separators[I][1] = S[Position]) and (Copy(S, Position, Result) = Separators[I]) then
      Exit;
  end;
  Result := 0;
end;

{ Separators do not count between the quotes, of which #0 means none. }
function SplitAtSeparators(const S: string; const Separators: array of string; Opening, Closing: Char; Limit: SizeInt;
  Options: TStringSplitOptions): TStringArray;
var
  Start, Position, Width, Depth, Count: Integer;
begin
  Result := nil;
  Count := 0;
  Start := 1;
  repeat
    Position := Start;
    Width := 0;
    Depth := 0;
    while (Position <= Length(S)) and (Width = 0) do
    begin
      if (Depth > 0) and (S[Position] = Closing) then
        Dec(Depth)
      else if (Opening <> #0) and (S[Position] = Opening) then
        Inc(Depth)
      else if Depth = 0 then
        Width := GetSeparatorLength(S, Position, Separators);
      if Width = 0 then
        Inc(Position);
    end;
    if (Position > Start) or (Options <> TStringSplitOptions.ExcludeEmpty) then
    begin
      Inc(Count);
      SetLength(Result, Count);
      Result[Count - 1] := Copy(S, Start, Position - Start);
    end;
    Start := Position + Width;
  until (Width = 0) or ((Limit > 0) and (Count = Limit));
  if (Options = TStringSplitOptions.ExcludeLastEmpty) and (Result[Count - 1] = '') then
    SetLength(Result, Count - 1);
end;

{ For separators of one character. As in Free Pascal, S stays whole if its first one is at its end. }
function SplitQuoted(const S: string; const Separators: array of string; Opening, Closing: Char;
  Options: TStringSplitOptions): TStringArray;
begin
  Result := SplitAtSeparators(S, Separators, Opening, Closing, 1, TStringSplitOptions.None);
  if (Opening <> #0) and (Length(Result[0]) = Length(S) - 1) then
    Result[0] := S
  else
    Result := SplitAtSeparators(S, Separators, Opening, Closing, 0, Options);
end;

function TStringHelper.GetChar(Index: SizeInt): Char;
begin
  Result := Self[Index + 1];
end;

function TStringHelper.GetLength: SizeInt;
begin
  Result := System.Length(Self);
end;

class function TStringHelper.Compare(const A, B: string; IgnoreCase: Boolean): Integer; static;
begin
  if IgnoreCase then
    Result := SysUtils.CompareText(A, B)
  else
    Result := CompareStr(A, B);
end;

class function TStringHelper.CompareOrdinal(const A, B: string): Integer; static;
begin
  Result := CompareStr(A, B);
end;

class function TStringHelper.CompareText(const A, B: string): Integer; static;
begin
  Result := SysUtils.CompareText(A, B);
end;

class function TStringHelper.Create(C: Char; Count: SizeInt): string; static;
begin
  Result := StringOfChar(C, Count);
end;

class function TStringHelper.EndsText(const Part, S: string): Boolean; static;
begin
  Result := (Part <> '') and S.EndsWith(Part, True);
end;

class function TStringHelper.Format(const Fmt: string; const Args: array of const): string; static;
begin
  Result := SysUtils.Format(Fmt, Args);
end;

class function TStringHelper.IsNullOrEmpty(const S: string): Boolean; static;
begin
  Result := S = '';
end;

class function TStringHelper.IsNullOrWhiteSpace(const S: string): Boolean; static;
begin
  Result := SysUtils.Trim(S) = '';
end;

class function TStringHelper.Join(const Separator: string; const Values: array of string): string; static;
begin
  Result := Join(Separator, Values, 0, System.Length(Values));
end;

class function TStringHelper.Join(const Separator: string; const Values: array of string;
  Start, Count: SizeInt): string; static;
var
  I: Integer;
begin
  Result := '';
  for I := Start to High(Values) do
    if I = Start then
      Result := Values[I]
    else if I < Start + Count then
      Result := Result + Separator + Values[I];
end;

class function TStringHelper.LowerCase(const S: string): string; static;
begin
  Result := SysUtils.LowerCase(S);
end;

class function TStringHelper.UpperCase(const S: string): string; static;
begin
  Result := SysUtils.UpperCase(S);
end;

function TStringHelper.CompareTo(const Other: string): Integer;
begin
  Result := Ord(Self > Other) - Ord(Self < Other);
end;

function TStringHelper.Contains(const Part: string): Boolean;
begin
  Result := Pos(Part, Self) > 0;
end;

function TStringHelper.CountChar(C: Char): SizeInt;
var
  Character: Char;
begin
  Result := 0;
  for Character in Self do
    if Character = C then
      Inc(Result);
end;

function TStringHelper.DeQuotedString(Quote: Char): string;
begin
  Result := Self;
  if (Length > 1) and (Self[1] = Quote) and (Self[Length] = Quote) then
    Result := StringReplace(Copy(Self, 2, Length - 2), Quote + Quote, Quote, [rfReplaceAll]);
end;

function TStringHelper.EndsWith(const Part: string; IgnoreCase: Boolean): Boolean;
begin
  Result := Compare(RightStr(Self, System.Length(Part)), Part, IgnoreCase) = 0;
end;

function TStringHelper.Equals(const Other: string): Boolean;
begin
  Result := Self = Other;
end;

function TStringHelper.Format(const Args: array of const): string;
begin
  Result := SysUtils.Format(Self, Args);
end;

function TStringHelper.IndexOf(const Part: string; Start: SizeInt): SizeInt;
begin
  Result := Pos(Part, Self, Start + 1) - 1;
end;

function TStringHelper.IndexOf(const Part: string; Start, Count: SizeInt): SizeInt;
begin
  Result := Pos(Part, Copy(Self, 1, Start + Count), Start + 1) - 1;
end;

function TStringHelper.IndexOfAny(const AnyOf: array of Char; Start: SizeInt): SizeInt;
var
  I: Integer;
begin
  for I := Start + 1 to Length do
    if IsOneOf(Self[I], AnyOf) then
      Exit(I - 1);
  Result := -1;
end;

function TStringHelper.Insert(Start: SizeInt; const Part: string): string;
begin
  System.Insert(Part, Self, Start + 1);
  Result := Self;
end;

function TStringHelper.IsDelimiter(const Delimiters: string; Index: SizeInt): Boolean;
begin
  Result := SysUtils.IsDelimiter(Delimiters, Self, Index + 1);
end;

function TStringHelper.IsEmpty: Boolean;
begin
  Result := Self = '';
end;

function TStringHelper.LastDelimiter(const Delimiters: string): SizeInt;
begin
  Result := SysUtils.LastDelimiter(Delimiters, Self) - 1;
end;

function TStringHelper.LastIndexOf(const Part: string): SizeInt;
begin
  Result := LastIndexOf(Part, Length - 1);
end;

function TStringHelper.LastIndexOf(const Part: string; Last: SizeInt): SizeInt;
var
  I: Integer;
begin
  if Part <> '' then
    for I := Last + 2 - System.Length(Part) downto 1 do
      if Copy(Self, I, System.Length(Part)) = Part then
        Exit(I - 1);
  Result := -1;
end;

function TStringHelper.LastIndexOfAny(const AnyOf: array of Char): SizeInt;
begin
  Result := Length - 1;
  while (Result >= 0) and not IsOneOf(Self[Result + 1], AnyOf) do
    Dec(Result);
end;

function TStringHelper.PadLeft(Width: SizeInt; Padding: Char): string;
begin
  Result := StringOfChar(Padding, Width - Length) + Self;
end;

function TStringHelper.PadRight(Width: SizeInt; Padding: Char): string;
begin
  Result := Self + StringOfChar(Padding, Width - Length);
end;

function TStringHelper.QuotedString(Quote: Char): string;
begin
  Result := AnsiQuotedStr(Self, Quote);
end;

function TStringHelper.Remove(Start: SizeInt; Count: SizeInt): string;
begin
  Result := Self;
  Delete(Result, Start + 1, Count);
end;

function TStringHelper.Replace(const OldValue, NewValue: string; Flags: TReplaceFlags): string;
begin
  Result := StringReplace(Self, OldValue, NewValue, Flags);
end;

function TStringHelper.Split(const Separators: array of Char; Options: TStringSplitOptions): TStringArray;
begin
  Result := SplitAtSeparators(Self, StringsOf(Separators), #0, #0, 0, Options);
end;

function TStringHelper.Split(const Separators: array of Char; Count: SizeInt;
  Options: TStringSplitOptions): TStringArray;
begin
  Result := SplitAtSeparators(Self, StringsOf(Separators), #0, #0, Count, Options);
end;

function TStringHelper.Split(const Separators: array of Char; Quote: Char): TStringArray;
begin
  Result := SplitQuoted(Self, StringsOf(Separators), Quote, Quote, TStringSplitOptions.None);
end;

function TStringHelper.Split(const Separators: array of Char; Opening, Closing: Char;
  Options: TStringSplitOptions): TStringArray;
begin
  Result := SplitQuoted(Self, StringsOf(Separators), Opening, Closing, Options);
end;

function TStringHelper.Split(const Separators: array of string; Options: TStringSplitOptions): TStringArray;
begin
  Result := SplitAtSeparators(Self, Separators, #0, #0, 0, Options);
end;

function TStringHelper.Split(const Separators: array of string; Count: SizeInt;
  Options: TStringSplitOptions): TStringArray;
begin
  Result := SplitAtSeparators(Self, Separators, #0, #0, Count, Options);
end;

function TStringHelper.Split(const Separators: array of string; Quote: Char): TStringArray;
begin
  Result := SplitAtSeparators(Self, Separators, Quote, Quote, 0, TStringSplitOptions.None);
end;

function TStringHelper.Split(const Separators: array of string; Opening, Closing: Char;
  Options: TStringSplitOptions): TStringArray;
begin
  Result := SplitAtSeparators(Self, Separators, Opening, Closing, 0, Options);
end;

function TStringHelper.StartsWith(const Part: string; IgnoreCase: Boolean): Boolean;
begin
  Result := Compare(LeftStr(Self, System.Length(Part)), Part, IgnoreCase) = 0;
end;

function TStringHelper.Substring(Start: SizeInt; Count: SizeInt): string;
begin
  Result := Copy(Self, Start + 1, Count);
end;

function TStringHelper.ToBoolean: Boolean;
begin
  Result := StrToBool(Self);
end;

function TStringHelper.ToInteger: Integer;
begin
  Result := StrToInt(Self);
end;

function TStringHelper.ToInt64: Int64;
begin
  Result := StrToInt64(Self);
end;

function TStringHelper.ToSingle: Single;
begin
  Result := StrToFloat(Self);
end;

function TStringHelper.ToDouble: Double;
begin
  Result := StrToFloat(Self);
end;

function TStringHelper.ToExtended: Extended;
begin
  Result := StrToFloat(Self);
end;

function TStringHelper.ToCharArray: TCharArray;
var
  I: Integer;
begin
  Result := nil;
  SetLength(Result, Length);
  for I := 1 to Length do
    Result[I - 1] := Self[I];
end;

function TStringHelper.ToLower: string;
begin
  Result := SysUtils.LowerCase(Self);
end;

function TStringHelper.ToLowerInvariant: string;
begin
  Result := SysUtils.LowerCase(Self);
end;

function TStringHelper.ToUpper: string;
begin
  Result := SysUtils.UpperCase(Self);
end;

function TStringHelper.ToUpperInvariant: string;
begin
  Result := SysUtils.UpperCase(Self);
end;

function TStringHelper.Trim: string;
begin
  Result := SysUtils.Trim(Self);
end;

function TStringHelper.Trim(const Unwanted: array of Char): string;
begin
  Result := TrimLeft(Unwanted).TrimRight(Unwanted);
end;

function TStringHelper.TrimLeft: string;
begin
  Result := SysUtils.TrimLeft(Self);
end;

function TStringHelper.TrimLeft(const Unwanted: array of Char): string;
var
  First: Integer;
begin
  First := 1;
  while (First <= Length) and IsOneOf(Self[First], Unwanted) do
    Inc(First);
  Result := Copy(Self, First, Length);
end;

function TStringHelper.TrimRight: string;
begin
  Result := SysUtils.TrimRight(Self);
end;

function TStringHelper.TrimRight(const Unwanted: array of Char): string;
var
  Last: Integer;
begin
  Last := Length;
  while (Last > 0) and IsOneOf(Self[Last], Unwanted) do
    Dec(Last);
  Result := Copy(Self, 1, Last);
end;
