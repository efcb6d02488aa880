type
  { The type that a value had decides how many of its digits count. }
  TRealKind = (rkSingle, rkDouble, rkExtended, rkCurrency);

  { A number as Digits[1].Digits[2..] times ten to the Exponent. }
  TDecimal = record
    Negative: Boolean;
    Digits: string;
    Exponent: Integer;
  end;

const
  MaxPrecision = 17;
  CurrencyPrecision = 19;
  MaxDecimals = 18;

{ Str's scientific notation with this many digits, or else Nan, +Inf or -Inf. }
function ScientificText(Value: Extended; Kind: TRealKind; Precision: Integer): string;
var
  AsSingle: Single;
  AsDouble: Double;
begin
  case Kind of
    rkSingle:
      begin
        AsSingle := Value;
        Str(AsSingle: Precision + 6, Result);
      end;
    rkDouble:
      begin
        AsDouble := Value;
        Str(AsDouble: Precision + 7, Result);
      end;
  else
    Str(Value: Precision + 8, Result);
  end;
  Result := TrimLeft(Result);
end;

function FixedText(Value: Extended; Kind: TRealKind; Decimals: Integer): string;
var
  AsSingle: Single;
  AsDouble: Double;
  AsCurrency: Currency;
begin
  case Kind of
    rkSingle:
      begin
        AsSingle := Value;
        Str(AsSingle: 0: Decimals, Result);
      end;
    rkDouble:
      begin
        AsDouble := Value;
        Str(AsDouble: 0: Decimals, Result);
      end;
    rkCurrency:
      begin
        AsCurrency := Value;
        Str(AsCurrency: 0: Decimals, Result);
      end;
  else
    Str(Value: 0: Decimals, Result);
  end;
  { A number that is too long for fixed notation is written in scientific notation. }
  if Result[1] = ' ' then
    Delete(Result, 1, 1);
end;

function IsFiniteText(const Scientific: string): Boolean;
begin
  Result := Pos('E', Scientific) > 0;
end;

function DecimalOf(const Scientific: string): TDecimal;
var
  Letter, First: Integer;
begin
  Letter := Pos('E', Scientific);
  Result.Negative := Scientific[1] = '-';
  First := 1 + Ord(Result.Negative);
  Result.Digits := Scientific[First] + Copy(Scientific, First + 2, Letter - First - 2);
  Result.Exponent := StrToInt(Copy(Scientific, Letter + 1, Length(Scientific)));
end;

function WithoutTrailingZeros(const Digits: string): string;
var
  Last: Integer;
begin
  Last := Length(Digits);
  while (Last > 0) and (Digits[Last] = '0') do
    Dec(Last);
  Result := Copy(Digits, 1, Last);
end;

function ZeroPadded(const Digits: string; Width: Integer): string;
begin
  Result := StringOfChar('0', Width - Length(Digits)) + Digits;
end;

function Joined(const Whole, Fraction: string; Point: Char): string;
begin
  Result := Whole;
  if Fraction <> '' then
    Result := Result + Point + Fraction;
end;

function HasNonZeroDigit(const S: string): Boolean;
begin
  Result := LastDelimiter('123456789', S) > 0;
end;

function GeneralText(const Number: TDecimal; Point: Char): string;
var
  Digits: string;
  Whole: Integer;
begin
  Digits := WithoutTrailingZeros(Number.Digits);
  Whole := Number.Exponent + 1;
  if Digits = '' then
    Exit('0');
  if (Whole > Length(Number.Digits)) or (Number.Exponent < -5) then
  begin
    Result := Joined(Digits[1], Copy(Digits, 2, Length(Digits)), Point) + 'E';
    if Number.Exponent < 0 then
      Result := Result + '-';
    Result := Result + IntToStr(Abs(Number.Exponent));
  end
  else if Whole <= 0 then
    Result := Joined('0', StringOfChar('0', -Whole) + Digits, Point)
  else
    Result := Joined(Copy(Digits, 1, Whole) + StringOfChar('0', Whole - Length(Digits)),
      Copy(Digits, Whole + 1, Length(Digits)), Point);
  if Number.Negative then
    Result := '-' + Result;
end;

function ExponentText(const Number: TDecimal; ExponentDigits: Integer; Point: Char): string;
begin
  Result := Joined(Number.Digits[1], Copy(Number.Digits, 2, Length(Number.Digits)), Point);
  if Number.Negative and HasNonZeroDigit(Number.Digits) then
    Result := '-' + Result;
  if ExponentDigits > 4 then
    ExponentDigits := 4;
  if (ExponentDigits > 0) or (Number.Exponent <> 0) then
    Result := Result + BoolToStr(Number.Exponent < 0, 'E-', 'E+') +
      ZeroPadded(IntToStr(Abs(Number.Exponent)), ExponentDigits);
end;

{ Rewrites what FixedText gives. Thousands is #0 for no grouping. }
function Localised(const Fixed: string; Point, Thousands: Char): string;
var
  Position: Integer;
begin
  Result := Fixed;
  Position := Pos('.', Result);
  if Position > 0 then
    Result[Position] := Point
  else
    Position := Length(Result) + 1;
  while (Thousands <> #0) and IsDelimiter('0123456789', Result, Position - 4) do
  begin
    Dec(Position, 3);
    Insert(Thousands, Result, Position);
  end;
end;

function MoneyText(const Number: string; const Settings: TFormatSettings): string;
const
  Positive: array[0..3] of string = ('$1', '1$', '$ 1', '1 $');
  Negative: array[0..15] of string = ('($1)', '-$1', '$-1', '$1-', '(1$)', '-1$', '1-$', '1$-',
    '-1 $', '-$ 1', '1 $-', '$ 1-', '$ -1', '1- $', '($ 1)', '(1 $)');
var
  Layout, Amount: string;
  C: Char;
begin
  Amount := Number;
  Layout := Positive[Settings.CurrencyFormat and 3];
  if Number[1] = '-' then
  begin
    Delete(Amount, 1, 1);
    Layout := Negative[Settings.NegCurrFormat and 15];
  end;
  Result := '';
  for C in Layout do
    case C of
      '$': Result := Result + Settings.CurrencyString;
      '1': Result := Result + Amount;
    else
      Result := Result + C;
    end;
end;

function RealText(Value: Extended; Kind: TRealKind; Format: TFloatFormat; Precision, Digits: Integer;
  const Settings: TFormatSettings): string;
begin
  if Format in [ffGeneral, ffExponent] then
  begin
    if (Kind = rkCurrency) and (Format = ffGeneral) then
    begin
      if (Precision = -1) or (Precision > CurrencyPrecision) then
        Precision := CurrencyPrecision;
    end
    else if (Precision = -1) or (Precision > MaxPrecision) then
      Precision := MaxPrecision;
    Result := ScientificText(Value, Kind, Precision);
    if not IsFiniteText(Result) then
      Exit;
    if Format = ffGeneral then
      Exit(GeneralText(DecimalOf(Result), Settings.DecimalSeparator));
    Exit(ExponentText(DecimalOf(Result), Digits, Settings.DecimalSeparator));
  end;
  if (Digits = -1) and (Format = ffCurrency) then
    Digits := Settings.CurrencyDecimals
  else if Digits = -1 then
    Digits := 2
  else if Digits > MaxDecimals then
    Digits := MaxDecimals;
  Result := FixedText(Value, Kind, Digits);
  if (Copy(Result, 1, 2) = '-0') and not HasNonZeroDigit(Result) and ((Format <> ffCurrency) or (Digits > 0)) then
    Delete(Result, 1, 1);
  if Format = ffFixed then
    Exit(Localised(Result, Settings.DecimalSeparator, #0));
  Result := Localised(Result, Settings.DecimalSeparator, Settings.ThousandSeparator);
  if Format = ffCurrency then
    Result := MoneyText(Result, Settings);
end;

function FloatToStr(Value: Extended): string;
begin
  Result := RealText(Value, rkExtended, ffGeneral, 15, 0, DefaultFormatSettings);
end;

function FloatToStr(Value: Extended; const Settings: TFormatSettings): string;
begin
  Result := RealText(Value, rkExtended, ffGeneral, 15, 0, Settings);
end;

function FloatToStr(Value: Double): string;
begin
  Result := RealText(Value, rkDouble, ffGeneral, 15, 0, DefaultFormatSettings);
end;

function FloatToStr(Value: Double; const Settings: TFormatSettings): string;
begin
  Result := RealText(Value, rkDouble, ffGeneral, 15, 0, Settings);
end;

function FloatToStr(Value: Single): string;
begin
  Result := RealText(Value, rkSingle, ffGeneral, 15, 0, DefaultFormatSettings);
end;

function FloatToStr(Value: Single; const Settings: TFormatSettings): string;
begin
  Result := RealText(Value, rkSingle, ffGeneral, 15, 0, Settings);
end;

function FloatToStr(Value: Currency): string;
begin
  Result := RealText(Value, rkCurrency, ffGeneral, 15, 0, DefaultFormatSettings);
end;

function FloatToStr(Value: Currency; const Settings: TFormatSettings): string;
begin
  Result := RealText(Value, rkCurrency, ffGeneral, 15, 0, Settings);
end;

function FloatToStr(Value: Int64): string;
begin
  Result := RealText(Value, rkExtended, ffGeneral, 15, 0, DefaultFormatSettings);
end;

function FloatToStr(Value: Int64; const Settings: TFormatSettings): string;
begin
  Result := RealText(Value, rkExtended, ffGeneral, 15, 0, Settings);
end;

function FloatToStrF(Value: Extended; Format: TFloatFormat; Precision, Digits: Integer): string;
begin
  Result := RealText(Value, rkExtended, Format, Precision, Digits, DefaultFormatSettings);
end;

function FloatToStrF(Value: Extended; Format: TFloatFormat; Precision, Digits: Integer;
  const Settings: TFormatSettings): string;
begin
  Result := RealText(Value, rkExtended, Format, Precision, Digits, Settings);
end;

function FloatToStrF(Value: Double; Format: TFloatFormat; Precision, Digits: Integer): string;
begin
  Result := RealText(Value, rkDouble, Format, Precision, Digits, DefaultFormatSettings);
end;

function FloatToStrF(Value: Double; Format: TFloatFormat; Precision, Digits: Integer;
  const Settings: TFormatSettings): string;
begin
  Result := RealText(Value, rkDouble, Format, Precision, Digits, Settings);
end;

function FloatToStrF(Value: Single; Format: TFloatFormat; Precision, Digits: Integer): string;
begin
  Result := RealText(Value, rkSingle, Format, Precision, Digits, DefaultFormatSettings);
end;

function FloatToStrF(Value: Single; Format: TFloatFormat; Precision, Digits: Integer;
  const Settings: TFormatSettings): string;
begin
  Result := RealText(Value, rkSingle, Format, Precision, Digits, Settings);
end;

function FloatToStrF(Value: Currency; Format: TFloatFormat; Precision, Digits: Integer): string;
begin
  Result := RealText(Value, rkCurrency, Format, Precision, Digits, DefaultFormatSettings);
end;

function FloatToStrF(Value: Currency; Format: TFloatFormat; Precision, Digits: Integer;
  const Settings: TFormatSettings): string;
begin
  Result := RealText(Value, rkCurrency, Format, Precision, Digits, Settings);
end;

function FloatToStrF(Value: Int64; Format: TFloatFormat; Precision, Digits: Integer): string;
begin
  Result := RealText(Value, rkExtended, Format, Precision, Digits, DefaultFormatSettings);
end;

function FloatToStrF(Value: Int64; Format: TFloatFormat; Precision, Digits: Integer;
  const Settings: TFormatSettings): string;
begin
  Result := RealText(Value, rkExtended, Format, Precision, Digits, Settings);
end;

function CurrToStr(Value: Currency): string;
begin
  Result := RealText(Value, rkCurrency, ffGeneral, -1, 0, DefaultFormatSettings);
end;

function CurrToStr(Value: Currency; const Settings: TFormatSettings): string;
begin
  Result := RealText(Value, rkCurrency, ffGeneral, -1, 0, Settings);
end;

function CurrToStrF(Value: Currency; Format: TFloatFormat; Digits: Integer): string;
begin
  Result := RealText(Value, rkCurrency, Format, CurrencyPrecision, Digits, DefaultFormatSettings);
end;

function CurrToStrF(Value: Currency; Format: TFloatFormat; Digits: Integer; const Settings: TFormatSettings): string;
begin
  Result := RealText(Value, rkCurrency, Format, CurrencyPrecision, Digits, Settings);
end;

{ S in the syntax of Val; empty if it has a separator that does not belong. }
function PlainNumber(const S: string; const Settings: TFormatSettings): string;
begin
  if (Settings.ThousandSeparator <> Settings.DecimalSeparator) and (Pos(Settings.ThousandSeparator, S) > 0) then
    Exit('');
  if (Settings.DecimalSeparator <> '.') and (Pos('.', S) > 0) then
    Exit('');
  Result := StringReplace(Trim(S), Settings.DecimalSeparator, '.', []);
end;

function TryStrToFloat(const S: string; out Value: Single): Boolean;
begin
  Result := TryStrToFloat(S, Value, DefaultFormatSettings);
end;

function TryStrToFloat(const S: string; out Value: Single; const Settings: TFormatSettings): Boolean;
var
  ErrorPosition: Integer;
begin
  try
    Val(PlainNumber(S, Settings), Value, ErrorPosition);
    Result := ErrorPosition = 0;
  except
    on EOverflow do
      Result := False;
  end;
end;

function TryStrToFloat(const S: string; out Value: Double): Boolean;
begin
  Result := TryStrToFloat(S, Value, DefaultFormatSettings);
end;

function TryStrToFloat(const S: string; out Value: Double; const Settings: TFormatSettings): Boolean;
var
  ErrorPosition: Integer;
begin
  try
    Val(PlainNumber(S, Settings), Value, ErrorPosition);
    Result := ErrorPosition = 0;
  except
    on EOverflow do
      Result := False;
  end;
end;

function TryStrToFloat(const S: string; out Value: Extended): Boolean;
begin
  Result := TryStrToFloat(S, Value, DefaultFormatSettings);
end;

function TryStrToFloat(const S: string; out Value: Extended; const Settings: TFormatSettings): Boolean;
var
  ErrorPosition: Integer;
begin
  Val(PlainNumber(S, Settings), Value, ErrorPosition);
  Result := ErrorPosition = 0;
end;

function TryStrToCurr(const S: string; out Value: Currency): Boolean;
begin
  Result := TryStrToCurr(S, Value, DefaultFormatSettings);
end;

function TryStrToCurr(const S: string; out Value: Currency; const Settings: TFormatSettings): Boolean;
var
  ErrorPosition: Integer;
  Size: Double;
begin
  Val(PlainNumber(S, Settings), Value, ErrorPosition);
  Result := (ErrorPosition = 0) and TryStrToFloat(S, Size, Settings) and (Abs(Size) <= MaxCurrency);
end;

function StrToFloat(const S: string): Extended;
begin
  Result := StrToFloat(S, DefaultFormatSettings);
end;

function StrToFloat(const S: string; const Settings: TFormatSettings): Extended;
var
  ErrorPosition: Integer;
begin
  Val(PlainNumber(S, Settings), Result, ErrorPosition);
  if ErrorPosition <> 0 then
    ConversionFailed('"' + S + '" is an invalid float');
end;

function StrToFloatDef(const S: string; Default: Extended): Extended;
begin
  Result := StrToFloatDef(S, Default, DefaultFormatSettings);
end;

function StrToFloatDef(const S: string; Default: Extended; const Settings: TFormatSettings): Extended;
var
  ErrorPosition: Integer;
begin
  Val(PlainNumber(S, Settings), Result, ErrorPosition);
  if ErrorPosition <> 0 then
    Result := Default;
end;

function StrToCurr(const S: string): Currency;
begin
  Result := StrToCurr(S, DefaultFormatSettings);
end;

function StrToCurr(const S: string; const Settings: TFormatSettings): Currency;
begin
  if not TryStrToCurr(S, Result, Settings) then
    ConversionFailed('"' + S + '" is an invalid float');
end;

function StrToCurrDef(const S: string; Default: Currency): Currency;
begin
  Result := StrToCurrDef(S, Default, DefaultFormatSettings);
end;

function StrToCurrDef(const S: string; Default: Currency; const Settings: TFormatSettings): Currency;
begin
  if not TryStrToCurr(S, Result, Settings) then
    Result := Default;
end;

function TryFloatToCurr(Value: Extended; var Amount: Currency): Boolean;
begin
  Result := (Value >= MinCurrency) and (Value <= MaxCurrency);
  if Result then
    Amount := Value;
end;

function FloatToCurr(Value: Extended): Currency;
begin
  Result := 0;
  if not TryFloatToCurr(Value, Result) then
    ConversionFailed('Invalid currency: ' + FloatToStr(Value));
end;

function FloatToText(Buffer: PChar; Value: Extended; Format: TFloatFormat; Precision, Digits: Integer): Longint;
begin
  Result := StrLen(StrPCopy(Buffer, FloatToStrF(Value, Format, Precision, Digits)));
end;

function TextToFloat(Buffer: PChar; out Value: Extended): Boolean;
begin
  Result := TryStrToFloat(Buffer, Value);
end;
