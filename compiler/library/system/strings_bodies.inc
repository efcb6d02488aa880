function UpCase(C: Char): Char;
begin
  if (C >= 'a') and (C <= 'z') then
    Result := Chr(Ord(C) - Ord('a') + Ord('A'))
  else
    Result := C;
end;

function UpCase(C: WideChar): WideChar;
begin
  if Ord(C) < 128 then
    Result := WideChar(Ord(UpCase(Chr(Ord(C)))))
  else
    Result := C;
end;

function UpCase(const S: ShortString): ShortString;
var
  I: Longint;
begin
  Result := S;
  for I := 1 to Length(S) do
    Result[I] := UpCase(S[I]);
end;

function UpCase(const S: AnsiString): AnsiString;
var
  I: Longint;
begin
  Result := S;
  for I := 1 to Length(S) do
    Result[I] := UpCase(S[I]);
end;

function UpCase(const S: UnicodeString): UnicodeString;
var
  I: Longint;
begin
  Result := S;
  for I := 1 to Length(S) do
    Result[I] := UpCase(S[I]);
end;

function LowerCase(C: Char): Char;
begin
  if (C >= 'A') and (C <= 'Z') then
    Result := Chr(Ord(C) - Ord('A') + Ord('a'))
  else
    Result := C;
end;

function LowerCase(const S: ShortString): ShortString;
var
  I: Longint;
begin
  Result := S;
  for I := 1 to Length(S) do
    Result[I] := LowerCase(S[I]);
end;

function LowerCase(const S: AnsiString): AnsiString;
var
  I: Longint;
begin
  Result := S;
  for I := 1 to Length(S) do
    Result[I] := LowerCase(S[I]);
end;

function Space(Count: Byte): ShortString;
begin
  Result := StringOfChar(' ', Count);
end;

function LastDigits(Bits: QWord; BitsPerDigit, Digits: Longint): ShortString;
var
  I, Digit: Longint;
begin
  Result := '';
  SetLength(Result, Digits);
  for I := Digits downto 1 do
  begin
    Digit := Longint(Bits) and (1 shl BitsPerDigit - 1);
    if Digit < 10 then
      Result[I] := Chr(Ord('0') + Digit)
    else
      Result[I] := Chr(Ord('A') + Digit - 10);
    Bits := Bits shr BitsPerDigit;
  end;
end;

function HexStr(Value: Longint; Digits: Byte): ShortString;
begin
  Result := LastDigits(DWord(Value), 4, Digits);
end;

function HexStr(Value: Int64; Digits: Byte): ShortString;
begin
  Result := LastDigits(QWord(Value), 4, Digits);
end;

function HexStr(Value: QWord; Digits: Byte): ShortString;
begin
  Result := LastDigits(Value, 4, Digits);
end;

function HexStr(Address: Pointer): ShortString;
begin
  Result := LastDigits(PtrUInt(Address), 4, 2 * SizeOf(Pointer));
end;

function OctStr(Value: Longint; Digits: Byte): ShortString;
begin
  Result := LastDigits(DWord(Value), 3, Digits);
end;

function OctStr(Value: Int64; Digits: Byte): ShortString;
begin
  Result := LastDigits(QWord(Value), 3, Digits);
end;

function OctStr(Value: QWord; Digits: Byte): ShortString;
begin
  Result := LastDigits(Value, 3, Digits);
end;

function BinStr(Value: Longint; Digits: Byte): ShortString;
begin
  Result := LastDigits(DWord(Value), 1, Digits);
end;

function BinStr(Value: Int64; Digits: Byte): ShortString;
begin
  Result := LastDigits(QWord(Value), 1, Digits);
end;

function BinStr(Value: QWord; Digits: Byte): ShortString;
begin
  Result := LastDigits(Value, 1, Digits);
end;

procedure SetString(out S: OpenString; Chars: PChar; Count: SizeInt);
begin
  SetLength(S, Count);
  if Chars <> nil then
    Move(Chars^, S[1], Length(S));
end;

procedure SetString(out S: AnsiString; Chars: PChar; Count: SizeInt);
begin
  S := '';
  SetLength(S, Count);
  if (Chars <> nil) and (Count > 0) then
    Move(Chars^, S[1], Count);
end;

procedure SetString(out S: UnicodeString; Chars: PWideChar; Count: SizeInt);
begin
  S := '';
  SetLength(S, Count);
  if (Chars <> nil) and (Count > 0) then
    Move(Chars^, S[1], Count * SizeOf(WideChar));
end;

procedure SetString(out S: UnicodeString; Chars: PChar; Count: SizeInt);
var
  Bytes: AnsiString;
begin
  SetString(Bytes, Chars, Count);
  S := UnicodeString(Bytes);
end;

function StrPas(Chars: PChar): ShortString;
begin
  Result := __PCharToAnsi(Chars);
end;

function WideCharToString(Chars: PWideChar): AnsiString;
begin
  Result := __UnicodeToAnsi(__PCharToUnicode(Chars));
end;

const
  HighSurrogate = $D800;
  LowSurrogate = $DC00;
  FirstSupplementary = $10000;

function UCS4StringToUnicodeString(const S: UCS4String): UnicodeString;
var
  I: Longint;
begin
  Result := '';
  for I := 0 to High(S) - 1 do
    if S[I] < FirstSupplementary then
      Result := Result + WideChar(S[I])
    else
      Result := Result + WideChar(HighSurrogate + (S[I] - FirstSupplementary) shr 10) +
        WideChar(LowSurrogate + S[I] and $3FF);
end;

function UnicodeStringToUCS4String(const S: UnicodeString): UCS4String;
var
  I, Count: Longint;
begin
  Result := nil;
  SetLength(Result, Length(S) + 1);
  Count := 0;
  for I := 1 to Length(S) do
    if (Count > 0) and (Ord(S[I]) shr 10 = LowSurrogate shr 10) and (Result[Count - 1] shr 10 = HighSurrogate shr 10) then
      Result[Count - 1] := FirstSupplementary + (Result[Count - 1] - HighSurrogate) shl 10 + Ord(S[I]) - LowSurrogate
    else
    begin
      Result[Count] := Ord(S[I]);
      Inc(Count);
    end;
  SetLength(Result, Count + 1);
end;
