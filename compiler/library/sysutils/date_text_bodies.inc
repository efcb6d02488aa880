function TwoDigits(Value: Longint; Count: Integer): string;
begin
  Result := ZeroPadded(IntToStr(Value), 1 + Ord(Count > 1));
end;

function MatchesAtPosition(const Part, Picture: string; Position: Integer): Boolean;
begin
  Result := SameText(Copy(Picture, Position, Length(Part)), Part);
end;

{ The length of the AM/PM marker that starts here, or 0. }
function GetMarkerLength(const Picture: string; Position: Integer): Integer;
begin
  if MatchesAtPosition('AM/PM', Picture, Position) then
    Result := 5
  else if MatchesAtPosition('AMPM', Picture, Position) then
    Result := 4
  else
    Result := 3 * Ord(MatchesAtPosition('A/P', Picture, Position));
end;

function UsesTwelveHours(const Picture: string): Boolean;
var
  Position: Integer;
begin
  Position := 1;
  while (Position <= Length(Picture)) and (GetMarkerLength(Picture, Position) = 0) do
  begin
    if Picture[Position] in ['''', '"'] then
      Position := ClosingQuote(Picture, Position);
    Inc(Position);
  end;
  Result := Position <= Length(Picture);
end;

function MarkerText(const Marker: string; Afternoon: Boolean; const Settings: TFormatSettings): string;
begin
  case Length(Marker) of
    3: Result := Marker[1 + 2 * Ord(Afternoon)];
    4: Result := BoolToStr(Afternoon, Settings.TimePMString, Settings.TimeAMString);
    5: Result := Copy(Marker, 1 + 3 * Ord(Afternoon), 2);
  else
    ConversionFailed('Illegal character in format string');
  end;
end;

{ In a picture for times, m always stands for minutes. Depth stops settings that name themselves. }
function FilledDatePicture(const Picture: string; const Parts: TSystemTime; ForTime: Boolean; Depth: Integer;
  const Settings: TFormatSettings): string;
var
  Position, Count: Integer;
  Letter, Previous: Char;
  Hour: Word;
  Fragment: string;

  function Nested(const Inner: string; InnerForTime: Boolean): string;
  begin
    Result := '';
    if Depth = 0 then
      Result := FilledDatePicture(Inner, Parts, InnerForTime, 1, Settings);
  end;

begin
  Result := '';
  Hour := Parts.Hour;
  if UsesTwelveHours(Picture) then
    Hour := (Hour + 11) mod 12 + 1;
  Previous := ' ';
  Position := 1;
  while Position <= Length(Picture) do
  begin
    Letter := UpCase(Picture[Position]);
    Count := 1;
    while (Letter in ['C', 'D', 'F', 'H', 'M', 'N', 'S', 'T', 'Y', 'Z']) and MatchesAtPosition(Letter, Picture, Position + Count) do
      Inc(Count);
    case Letter of
      '''', '"':
        begin
          Count := ClosingQuote(Picture, Position) - Position + 1;
          Fragment := Copy(Picture, Position + 1, Count - 2);
        end;
      'A':
        begin
          Count := GetMarkerLength(Picture, Position);
          Fragment := MarkerText(Copy(Picture, Position, Count), Parts.Hour >= 12, Settings);
        end;
      '/': Fragment := Settings.DateSeparator;
      ':': Fragment := Settings.TimeSeparator;
      'Y':
        if Count > 2 then
          Fragment := ZeroPadded(IntToStr(Parts.Year), 4)
        else
          Fragment := TwoDigits(Parts.Year mod 100, 2);
      'M':
        if ForTime or (Previous = 'H') then
          Fragment := TwoDigits(Parts.Minute, Count)
        else if Count <= 2 then
          Fragment := TwoDigits(Parts.Month, Count)
        else if Count = 3 then
          Fragment := Settings.ShortMonthNames[Parts.Month]
        else
          Fragment := Settings.LongMonthNames[Parts.Month];
      'D':
        case Count of
          1, 2: Fragment := TwoDigits(Parts.Day, Count);
          3: Fragment := Settings.ShortDayNames[Parts.DayOfWeek + 1];
          4: Fragment := Settings.LongDayNames[Parts.DayOfWeek + 1];
          5: Fragment := Nested(Settings.ShortDateFormat, False);
        else
          Fragment := Nested(Settings.LongDateFormat, False);
        end;
      'H': Fragment := TwoDigits(Hour, Count);
      'N': Fragment := TwoDigits(Parts.Minute, Count);
      'S': Fragment := TwoDigits(Parts.Second, Count);
      'Z': Fragment := ZeroPadded(IntToStr(Parts.MilliSecond), 3 * Ord(Count > 1));
      'T': Fragment := Nested(BoolToStr(Count = 1, Settings.ShortTimeFormat, Settings.LongTimeFormat), True);
      'C', 'F':
        begin
          Fragment := Nested(Settings.ShortDateFormat, False);
          if (Letter = 'F') or (Parts.Hour + Parts.Minute + Parts.Second > 0) then
            Fragment := Fragment + ' ' + Nested(Settings.LongTimeFormat, True);
        end;
    else
      Fragment := Letter;
    end;
    if Letter in [' ', 'C', 'D', 'F', 'H', 'M', 'N', 'S', 'T', 'Y', 'Z'] then
      Previous := Letter;
    Result := Result + Fragment;
    Inc(Position, Count);
  end;
end;

function FormatDateTime(const Picture: string; DateTime: TDateTime): string;
begin
  Result := FormatDateTime(Picture, DateTime, DefaultFormatSettings);
end;

function FormatDateTime(const Picture: string; DateTime: TDateTime; const Settings: TFormatSettings): string;
var
  Parts: TSystemTime;
begin
  DateTimeToSystemTime(DateTime, Parts);
  Result := FilledDatePicture(BoolToStr(Picture = '', 'c', Picture), Parts, False, 0, Settings);
end;

procedure DateTimeToString(out S: string; const Picture: string; const DateTime: TDateTime);
begin
  S := FormatDateTime(Picture, DateTime);
end;

procedure DateTimeToString(out S: string; const Picture: string; const DateTime: TDateTime;
  const Settings: TFormatSettings);
begin
  S := FormatDateTime(Picture, DateTime, Settings);
end;

function DateToStr(Date: TDateTime): string;
begin
  Result := FormatDateTime('ddddd', Date);
end;

function DateToStr(Date: TDateTime; const Settings: TFormatSettings): string;
begin
  Result := FormatDateTime('ddddd', Date, Settings);
end;

function TimeToStr(Time: TDateTime): string;
begin
  Result := FormatDateTime('tt', Time);
end;

function TimeToStr(Time: TDateTime; const Settings: TFormatSettings): string;
begin
  Result := FormatDateTime('tt', Time, Settings);
end;

function DateTimeToStr(DateTime: TDateTime; ForceTimeIfZero: Boolean): string;
begin
  Result := DateTimeToStr(DateTime, DefaultFormatSettings, ForceTimeIfZero);
end;

function DateTimeToStr(DateTime: TDateTime; const Settings: TFormatSettings; ForceTimeIfZero: Boolean): string;
begin
  Result := FormatDateTime(BoolToStr(ForceTimeIfZero, 'f', 'c'), DateTime, Settings);
end;

{ Reads digits after any spaces; False if there are none, or too many for a Word. }
function ReadWord(const S: string; var Position: Integer; out Value: Word; out Digits: Integer): Boolean;
var
  Total: Longint;
begin
  while Skipped(' ', S, Position) do
    ;
  Total := 0;
  Digits := 0;
  while IsDelimiter('0123456789', S, Position) and (Total <= High(Word)) do
  begin
    Total := 10 * Total + Ord(S[Position]) - Ord('0');
    Inc(Digits);
    Inc(Position);
  end;
  Value := Total;
  Result := (Digits > 0) and (Total <= High(Word));
end;

{ The letters Y, M and D in the order in which the picture has them. }
function FieldOrder(const Picture: string): string;
var
  C: Char;
begin
  Result := '';
  for C in UpperCase(Picture) do
    if (C in ['Y', 'M', 'D']) and (Pos(C, Result) = 0) then
      Result := Result + C;
end;

function FullYear(TwoDigitYear: Word; const Settings: TFormatSettings): Word;
var
  Earliest: Integer;
begin
  Earliest := CurrentYear - Settings.TwoDigitYearCenturyWindow;
  Result := Earliest div 100 * 100 + TwoDigitYear;
  if (Settings.TwoDigitYearCenturyWindow > 0) and (Result < Earliest) then
    Inc(Result, 100);
end;

{ Returns an error message, or ''. The month and year may be left out. }
function ParseDate(const S: string; out Value: TDateTime; const Settings: TFormatSettings): string;
var
  Fields: array[1..3] of Word;
  Digits: array[1..3] of Integer;
  Count, Position: Integer;
  Order, Trimmed: string;
  Year, Month, Day: Word;
begin
  Result := '"' + S + '" is not a valid date format';
  Trimmed := TrimRight(S);
  Count := 0;
  Position := 1;
  repeat
    Inc(Count);
    if (Count > 3) or not ReadWord(Trimmed, Position, Fields[Count], Digits[Count]) or (Digits[Count] > 4) then
      Exit;
  until not Skipped(Settings.DateSeparator, Trimmed, Position) or (Position > Length(Trimmed));
  Order := FieldOrder(Settings.ShortDateFormat);
  if (Position <= Length(Trimmed)) or (Length(Order) < Count) then
    Exit;
  DecodeDate(Now, Year, Month, Day);
  if Count = 1 then
    Order := 'D'
  else if Count = 2 then
    Order := StringReplace(Order, 'Y', '', []);
  for Position := 1 to Length(Order) do
    case Order[Position] of
      'D': Day := Fields[Position];
      'M': Month := Fields[Position];
    else
      Year := Fields[Position];
      if Digits[Position] <= 2 then
        Year := FullYear(Year, Settings);
    end;
  Result := BoolToStr(TryEncodeDate(Year, Month, Day, Value), '', 'Invalid date');
end;

function ParseTime(const S: string; out Value: TDateTime; const Settings: TFormatSettings): string;
var
  Fields: array[1..4] of Word;
  Count, Position, Digits: Integer;
  Marker: string;
begin
  Result := '"' + S + '" is not a valid time';
  for Count := 1 to 4 do
    Fields[Count] := 0;
  Count := 0;
  Position := 1;
  repeat
    Inc(Count);
    if not ReadWord(S, Position, Fields[Count], Digits) then
      Exit;
  until not (((Count < 3) and Skipped(Settings.TimeSeparator, S, Position)) or
    ((Count = 3) and Skipped(Settings.DecimalSeparator, S, Position)));
  Marker := Trim(Copy(S, Position, Length(S)));
  if Marker <> '' then
  begin
    if (Fields[1] < 1) or (Fields[1] > 12) then
      Exit;
    Fields[1] := Fields[1] mod 12;
    if IsAmong(Marker, [Settings.TimePMString, 'PM']) then
      Inc(Fields[1], 12)
    else if not IsAmong(Marker, [Settings.TimeAMString, 'AM']) then
      Exit;
  end;
  if TryEncodeTime(Fields[1], Fields[2], Fields[3], Fields[4], Value) then
    Result := '';
end;

{ With TakesBareHour, whatever follows a space is a time, even without a separator. }
function ParseDateTime(const S: string; out Value: TDateTime; const Settings: TFormatSettings;
  TakesBareHour: Boolean): string;
var
  Trimmed: string;
  Gap: Integer;
  TimeOfDay: TDateTime;
begin
  Trimmed := Trim(S);
  Gap := Pos(' ', Trimmed);
  if (Pos(Settings.TimeSeparator, Trimmed) = 0) and not (TakesBareHour and (Gap > 0)) then
    Exit(ParseDate(Trimmed, Value, Settings));
  if Gap = 0 then
    Exit(ParseTime(Trimmed, Value, Settings));
  Result := ParseTime(Copy(Trimmed, Gap + 1, Length(Trimmed)), TimeOfDay, Settings);
  if Result = '' then
    Result := ParseDate(Copy(Trimmed, 1, Gap - 1), Value, Settings);
  if Result = '' then
    Value := ComposeDateTime(Value, TimeOfDay);
end;

procedure RaiseIfError(const ErrorText: string);
begin
  if ErrorText <> '' then
    ConversionFailed(ErrorText);
end;

function SettingsWith(const DatePicture: string; Separator: Char): TFormatSettings;
begin
  Result := DefaultFormatSettings;
  Result.ShortDateFormat := DatePicture;
  if Separator <> #0 then
    Result.DateSeparator := Separator;
end;

function StrToDate(const S: string): TDateTime;
begin
  Result := StrToDate(S, DefaultFormatSettings);
end;

function StrToDate(const S: string; const Settings: TFormatSettings): TDateTime;
begin
  RaiseIfError(ParseDate(S, Result, Settings));
end;

function TryStrToDate(const S: string; out Value: TDateTime): Boolean;
begin
  Result := TryStrToDate(S, Value, DefaultFormatSettings);
end;

function TryStrToDate(const S: string; out Value: TDateTime; const Settings: TFormatSettings): Boolean;
begin
  Result := ParseDate(S, Value, Settings) = '';
end;

function StrToDateDef(const S: string; const Default: TDateTime): TDateTime;
begin
  Result := StrToDateDef(S, Default, DefaultFormatSettings);
end;

function StrToDateDef(const S: string; const Default: TDateTime; const Settings: TFormatSettings): TDateTime;
begin
  if not TryStrToDate(S, Result, Settings) then
    Result := Default;
end;

function StrToTime(const S: string): TDateTime;
begin
  Result := StrToTime(S, DefaultFormatSettings);
end;

function StrToTime(const S: string; const Settings: TFormatSettings): TDateTime;
begin
  RaiseIfError(ParseTime(S, Result, Settings));
end;

function TryStrToTime(const S: string; out Value: TDateTime): Boolean;
begin
  Result := TryStrToTime(S, Value, DefaultFormatSettings);
end;

function TryStrToTime(const S: string; out Value: TDateTime; const Settings: TFormatSettings): Boolean;
begin
  Result := ParseTime(S, Value, Settings) = '';
end;

function StrToTimeDef(const S: string; const Default: TDateTime): TDateTime;
begin
  Result := StrToTimeDef(S, Default, DefaultFormatSettings);
end;

function StrToTimeDef(const S: string; const Default: TDateTime; const Settings: TFormatSettings): TDateTime;
begin
  if not TryStrToTime(S, Result, Settings) then
    Result := Default;
end;

function StrToDateTime(const S: string): TDateTime;
begin
  Result := StrToDateTime(S, DefaultFormatSettings);
end;

function StrToDateTime(const S: string; const Settings: TFormatSettings): TDateTime;
begin
  RaiseIfError(ParseDateTime(S, Result, Settings, True));
end;

function TryStrToDateTime(const S: string; out Value: TDateTime): Boolean;
begin
  Result := TryStrToDateTime(S, Value, DefaultFormatSettings);
end;

function TryStrToDateTime(const S: string; out Value: TDateTime; const Settings: TFormatSettings): Boolean;
begin
  Result := ParseDateTime(S, Value, Settings, False) = '';
end;

function StrToDateTimeDef(const S: string; const Default: TDateTime): TDateTime;
begin
  Result := StrToDateTimeDef(S, Default, DefaultFormatSettings);
end;

function StrToDateTimeDef(const S: string; const Default: TDateTime; const Settings: TFormatSettings): TDateTime;
begin
  if not TryStrToDateTime(S, Result, Settings) then
    Result := Default;
end;

function StrToDate(const S: string; Separator: Char): TDateTime;
begin
  Result := StrToDate(S, ShortDateFormat, Separator);
end;

function StrToDate(const S, Picture: string; Separator: Char): TDateTime;
begin
  Result := StrToDate(S, SettingsWith(Picture, Separator));
end;

function TryStrToDate(const S: string; out Value: TDateTime; Separator: Char): Boolean;
begin
  Result := TryStrToDate(S, Value, ShortDateFormat, Separator);
end;

function TryStrToDate(const S: string; out Value: TDateTime; const Picture: string; Separator: Char): Boolean;
begin
  Result := TryStrToDate(S, Value, SettingsWith(Picture, Separator));
end;
