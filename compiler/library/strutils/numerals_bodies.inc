const
  BaseDigits = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ';
  RomanLetters = 'IVXLCDM';
  RomanValues: array[1..7] of Integer = (1, 5, 10, 50, 100, 500, 1000);

function Hex2Dec(const S: string): Longint;
begin
  Result := StrToInt(IfThen(StartsStr('$', S), S, '$' + S));
end;

function Hex2Dec64(const S: string): Int64;
begin
  Result := StrToInt64(IfThen(StartsStr('$', S), S, '$' + S));
end;

function Dec2Numb(N: Longint; Width, Base: Byte): string;
begin
  Result := IfThen(N = 0, '0');
  while N > 0 do
  begin
    Result := BaseDigits[N mod Base + 1] + Result;
    N := N div Base;
  end;
  Result := AddChar('0', Result, Width);
end;

function Numb2Dec(const S: string; Base: Byte): Longint;
var
  C: Char;
begin
  Result := 0;
  for C in UpperCase(S) do
    Result := Result * Base + Pos(C, BaseDigits) - 1;
end;

function Numb2USA(const S: string): string;
var
  Position: Integer;
begin
  Result := S;
  Position := Length(S) - 2;
  while Position > 1 do
  begin
    Insert(',', Result, Position);
    Dec(Position, 3);
  end;
end;

function IntToBin(Value: Longint; Digits, GroupSize: Integer): string;
var
  Position: Integer;
begin
  if Digits > 32 then
    Digits := 32;
  Result := IntToBin(Value, Digits);
  Position := Digits - GroupSize + 1;
  while (GroupSize > 0) and (Position > 1) do
  begin
    Insert(' ', Result, Position);
    Dec(Position, GroupSize);
  end;
end;

function IntToBin(Value: Longint; Digits: Integer): string;
begin
  Result := IntToBin(Int64(Cardinal(Value)), Digits);
end;

function IntToBin(Value: Int64; Digits: Integer): string;
begin
  Result := AddChar('0', RightStr(BinStr(Value, 64), Digits), Digits);
end;

function IntToRoman(Value: Longint): string;
const
  Numerals: array[1..13] of string = ('M', 'CM', 'D', 'CD', 'C', 'XC', 'L', 'XL', 'X', 'IX', 'V', 'IV', 'I');
  Amounts: array[1..13] of Integer = (1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1);
var
  I: Integer;
begin
  Result := '';
  for I := 1 to 13 do
  begin
    Result := Result + DupeString(Numerals[I], Value div Amounts[I]);
    Value := Value mod Amounts[I];
  end;
end;

function TryRomanToInt(const S: string; out Value: Longint): Boolean;
var
  I, Letter, Following: Integer;
begin
  Value := 0;
  Following := 0;
  for I := Length(S) downto 1 do
  begin
    Letter := Pos(UpCase(S[I]), RomanLetters);
    if (Letter = 0) or ((Letter < Following) and (not Odd(Letter) or (Following - Letter > 2))) then
    begin
      Value := 0;
      Exit(False);
    end;
    if Letter < Following then
      Dec(Value, RomanValues[Letter])
    else
      Inc(Value, RomanValues[Letter]);
    Following := Letter;
  end;
  Result := True;
end;

function RomanToInt(const S: string): Longint;
begin
  if not TryRomanToInt(S, Result) then
    raise EConvertError.Create(S + ' is not a valid Roman numeral');
end;

function RomanToIntDef(const S: string; const Default: Longint): Longint;
begin
  if not TryRomanToInt(S, Result) then
    Result := Default;
end;

procedure BinToHex(Bytes, Digits: PChar; Count: Integer);
var
  I: Integer;
begin
  for I := 0 to Count - 1 do
  begin
    Digits[2 * I] := BaseDigits[Ord(Bytes[I]) shr 4 + 1];
    Digits[2 * I + 1] := BaseDigits[Ord(Bytes[I]) and 15 + 1];
  end;
end;

function HexToBin(Digits, Bytes: PChar; Count: Integer): Integer;
const
  Hexadecimal = ['0'..'9', 'A'..'F', 'a'..'f'];
begin
  Result := 0;
  while (Result < Count) and (Digits[2 * Result] in Hexadecimal) and (Digits[2 * Result + 1] in Hexadecimal) do
  begin
    Bytes[Result] := Chr(Numb2Dec(Digits[2 * Result] + Digits[2 * Result + 1], 16));
    Inc(Result);
  end;
end;
