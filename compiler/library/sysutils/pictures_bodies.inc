type
  { The digit placeholders of one section of a picture. }
  TPicture = record
    IntegerDigitCount, RequiredWhole, Decimals, RequiredDecimals: Integer;
    Grouped, Scientific: Boolean;
  end;

{ The index of the quote that closes the one at Start. }
function ClosingQuote(const Picture: string; Start: Integer): Integer;
begin
  Result := Pos(Picture[Start], Picture, Start + 1);
  if Result = 0 then
    Result := Length(Picture) + 1;
end;

{ Sections are counted from 0. }
function FindSection(const Picture: string; Index: Integer; out Section: string): Boolean;
var
  Start, Position: Integer;
begin
  Start := 1;
  Position := 1;
  while Position <= Length(Picture) do
  begin
    if Picture[Position] in ['''', '"'] then
      Position := ClosingQuote(Picture, Position)
    else if Picture[Position] = ';' then
    begin
      if Index = 0 then
        Break;
      Dec(Index);
      Start := Position + 1;
    end;
    Inc(Position);
  end;
  Section := Copy(Picture, Start, Position - Start);
  Result := Index = 0;
end;

function StartsExponent(const Section: string; Position: Integer): Boolean;
begin
  Result := (Section[Position] in ['E', 'e']) and IsDelimiter('+-', Section, Position + 1);
end;

function PictureOf(const Section: string): TPicture;
var
  Position: Integer;
  InFraction: Boolean;
begin
  Result := Default(TPicture);
  InFraction := False;
  Position := 1;
  while (Position <= Length(Section)) and not Result.Scientific do
  begin
    case Section[Position] of
      '''', '"': Position := ClosingQuote(Section, Position);
      '.': InFraction := True;
      ',': Result.Grouped := True;
      'E', 'e': Result.Scientific := StartsExponent(Section, Position);
      '0', '#':
        if InFraction then
        begin
          Inc(Result.Decimals);
          if Section[Position] = '0' then
            Result.RequiredDecimals := Result.Decimals;
        end
        else
        begin
          Inc(Result.IntegerDigitCount);
          if (Section[Position] = '0') or (Result.RequiredWhole > 0) then
            Inc(Result.RequiredWhole);
        end;
    end;
    Inc(Position);
  end;
end;

{ The digits of a magnitude on either side of the point, as the picture shows them. }
procedure SplitDigits(Value: Extended; const Picture: TPicture; out Whole, Fraction: string; out Exponent: Integer);
var
  Number: TDecimal;
  Shown, Point: Integer;
  Up: Boolean;
begin
  Number := DecimalOf(ScientificText(Value, rkExtended, MaxPrecision));
  Exponent := 0;
  Point := Number.Exponent + 1;
  if Picture.Scientific then
  begin
    if Value <> 0 then
      Exponent := Point - Picture.IntegerDigitCount;
    Point := Picture.IntegerDigitCount;
  end
  else if Point < 0 then
  begin
    Number.Digits := StringOfChar('0', -Point) + Number.Digits;
    Point := 0;
  end;
  Shown := Point + Picture.Decimals;
  Up := IsDelimiter('56789', Number.Digits, Shown + 1);
  { The leading zero takes a carry. }
  Whole := '0' + Copy(Number.Digits + StringOfChar('0', Shown), 1, Shown);
  Inc(Shown);
  while Up do
  begin
    Up := Whole[Shown] = '9';
    Whole[Shown] := Chr(Ord('0') + (Ord(Whole[Shown]) - Ord('0') + 1) mod 10);
    Dec(Shown);
  end;
  if Picture.Scientific and (Whole[1] <> '0') then
  begin
    Whole := '0' + Copy(Whole, 1, Length(Whole) - 1);
    Inc(Exponent);
  end;
  Fraction := Copy(Whole, Point + 2, Picture.Decimals);
  { Free Pascal shows every decimal of a number that is zero only after rounding. }
  if (Value = 0) or HasNonZeroDigit(Whole) then
    Fraction := WithoutTrailingZeros(Fraction);
  Fraction := Fraction + StringOfChar('0', Picture.RequiredDecimals - Length(Fraction));
  SetLength(Whole, Point + 1);
  while IsDelimiter('0', Whole, 1) do
    Delete(Whole, 1, 1);
  Whole := ZeroPadded(Whole, Picture.RequiredWhole);
  if Picture.Scientific and (Whole = '') and (Point > 0) then
    Whole := '0';
end;

{ Shows the digits of Whole whose distance from the point is Farthest down to Nearest. }
function WholeDigits(const Whole: string; Farthest, Nearest: Integer; Thousands: Char): string;
var
  DigitPosition: Integer;
begin
  Result := '';
  for DigitPosition := Farthest downto Nearest do
    if DigitPosition <= Length(Whole) then
    begin
      Result := Result + Whole[Length(Whole) + 1 - DigitPosition];
      if (Thousands <> #0) and (DigitPosition > 1) and (DigitPosition mod 3 = 1) then
        Result := Result + Thousands;
    end;
end;

{ Reads the exponent's part of the picture, and leaves Position on its last character. }
function ExponentPart(const Section: string; var Position: Integer; Exponent: Integer): string;
var
  Width: Integer;
begin
  Result := Section[Position];
  Inc(Position);
  if Exponent < 0 then
    Result := Result + '-'
  else if Section[Position] = '+' then
    Result := Result + '+';
  Width := 0;
  while IsDelimiter('0', Section, Position + 1) do
  begin
    Inc(Position);
    Inc(Width);
  end;
  Result := Result + ZeroPadded(IntToStr(Abs(Exponent)), Width);
end;

function FilledSection(const Section: string; Value: Extended; Signed: Boolean;
  const Settings: TFormatSettings): string;
var
  Picture: TPicture;
  Whole, Fraction: string;
  Exponent, Position, DigitPosition: Integer;
  Thousands: Char;
  Started: Boolean;
begin
  Picture := PictureOf(Section);
  SplitDigits(Abs(Value), Picture, Whole, Fraction, Exponent);
  Thousands := #0;
  if Picture.Grouped then
    Thousands := Settings.ThousandSeparator;
  Result := '';
  if Signed then
    Result := '-';
  DigitPosition := Picture.IntegerDigitCount;
  Started := False;
  Position := 1;
  while Position <= Length(Section) do
  begin
    if (Section[Position] in ['0', '#', '.']) and not Started then
    begin
      Result := Result + WholeDigits(Whole, Length(Whole), DigitPosition + 1, Thousands);
      Started := True;
    end;
    case Section[Position] of
      '''', '"':
        begin
          Result := Result + Copy(Section, Position + 1, ClosingQuote(Section, Position) - Position - 1);
          Position := ClosingQuote(Section, Position);
        end;
      '.', ',': ;
      '0', '#':
        begin
          if DigitPosition > 0 then
            Result := Result + WholeDigits(Whole, DigitPosition, DigitPosition, Thousands)
          else if (DigitPosition = 0) and (Fraction <> '') then
            Result := Result + Settings.DecimalSeparator + Fraction[1]
          else
            Result := Result + Copy(Fraction, 1 - DigitPosition, 1);
          Dec(DigitPosition);
        end;
    else
      if StartsExponent(Section, Position) then
        Result := Result + ExponentPart(Section, Position, Exponent)
      else
        Result := Result + Section[Position];
    end;
    Inc(Position);
  end;
end;

function FormatFloat(const Picture: string; Value: Extended): string;
begin
  Result := FormatFloat(Picture, Value, DefaultFormatSettings);
end;

function FormatFloat(const Picture: string; Value: Extended; const Settings: TFormatSettings): string;
var
  Section: string;
  OwnSection: Boolean;
begin
  if not IsFiniteText(ScientificText(Value, rkExtended, 2)) then
    Exit(FloatToStr(Value, Settings));
  OwnSection := (Value <= 0) and FindSection(Picture, 1 + Ord(Value = 0), Section);
  if not OwnSection then
    FindSection(Picture, 0, Section);
  if (Section = '') or ((Abs(Value) >= 1e17) and not PictureOf(Section).Scientific) then
    Result := FloatToStr(Value, Settings)
  else
    Result := FilledSection(Section, Value, (Value < 0) and not OwnSection, Settings);
end;

function FormatCurr(const Picture: string; Value: Currency): string;
begin
  Result := FormatFloat(Picture, Value, DefaultFormatSettings);
end;

function FormatCurr(const Picture: string; Value: Currency; const Settings: TFormatSettings): string;
begin
  Result := FormatFloat(Picture, Value, Settings);
end;
