const
  ModifiedJulianStart = 2400000.5;

function DateTimeToJulianDate(const Value: TDateTime): Double;
begin
  Result := Value - JulianEpoch;
end;

function JulianDateToDateTime(const Value: Double): TDateTime;
begin
  Result := Value + JulianEpoch;
end;

function DateTimeToModifiedJulianDate(const Value: TDateTime): Double;
begin
  Result := DateTimeToJulianDate(Value) - ModifiedJulianStart;
end;

function ModifiedJulianDateToDateTime(const Value: Double): TDateTime;
begin
  Result := JulianDateToDateTime(Value + ModifiedJulianStart);
end;

function UniversalTimeToLocal(Value: TDateTime; Offset: Integer): TDateTime;
begin
  Result := IncMinute(Value, Offset);
end;

function UniversalTimeToLocal(Value: TDateTime): TDateTime;
begin
  Result := IncMinute(Value, -GetLocalTimeOffset);
end;

function LocalTimeToUniversal(Value: TDateTime; Offset: Integer): TDateTime;
begin
  Result := IncMinute(Value, -Offset);
end;

function LocalTimeToUniversal(Value: TDateTime): TDateTime;
begin
  Result := IncMinute(Value, GetLocalTimeOffset);
end;

function DateTimeToUnix(const Value: TDateTime; IsUTC: Boolean): Int64;
begin
  Result := Round((Linear(RecodeMilliSecond(Value, 0)) - UnixEpoch) * SecsPerDay);
  if not IsUTC then
    Inc(Result, GetLocalTimeOffset * SecsPerMin);
end;

function UnixToDateTime(const Value: Int64; InUTC: Boolean): TDateTime;
begin
  Result := IncSecond(UnixEpoch, Value);
  if not InUTC then
    Result := UniversalTimeToLocal(Result);
end;

procedure ScanFailed(const Message: string);
begin
  raise EConvertError.Create(Message);
end;

function ScanNumber(const S: string; var Position: Integer; MaxDigits: Integer): Integer;
var
  Start: Integer;
begin
  Start := Position;
  while (Position < Start + MaxDigits) and IsDelimiter('0123456789', S, Position) do
    Inc(Position);
  if Position = Start then
    ScanFailed(Format('Pattern mismatch char "%s" at position %d.', [Copy(S, Position, 1), Position]));
  Result := StrToInt(Copy(S, Start, Position - Start));
end;

{ Returns the one-based index of the matching name. }
function ScanName(const S: string; var Position: Integer; const Names: array of string): Integer;
var
  I: Integer;
begin
  for I := 0 to High(Names) do
    if SameText(Copy(S, Position, Length(Names[I])), Names[I]) then
    begin
      Inc(Position, Length(Names[I]));
      Exit(I + 1);
    end;
  raise EConvertError.CreateFmt('Can''t match any allowed value at pattern position %d, string position %d', [Position, Position]);
end;

procedure ScanChar(const S: string; var Position: Integer; Expected: Char);
begin
  if not SameText(Copy(S, Position, 1), Expected) then
    ScanFailed(Format('Mismatch char "%s" <> "%s" at pattern position %d, string position %d',
      [Expected, Copy(S, Position, 1), Position, Position]));
  Inc(Position);
end;

{ Returns the index in the picture at which it, or S, ended. }
function ScanPicture(const Picture, S: string; var Position: Integer; var Parts: TSystemTime;
  const Settings: TFormatSettings): Integer;
var
  PictureIndex, Count: Integer;
  Letter, Previous: Char;
begin
  PictureIndex := 1;
  Previous := ' ';
  while (PictureIndex <= Length(Picture)) and (Position <= Length(S)) do
  begin
    Letter := UpCase(Picture[PictureIndex]);
    Count := 1;
    while (Letter in ['D', 'H', 'M', 'N', 'S', 'T', 'Y', 'Z']) and SameText(Copy(Picture, PictureIndex + Count, 1), Letter) do
      Inc(Count);
    if (Letter = 'M') and (Previous = 'H') then
      Letter := 'N';
    case Letter of
      'Y':
        begin
          Parts.Year := ScanNumber(S, Position, 2 + 2 * Ord(Count > 2));
          if Count <= 2 then
            Inc(Parts.Year, (CurrentYear - Settings.TwoDigitYearCenturyWindow - Parts.Year + 99) div 100 * 100);
        end;
      'M':
        case Count of
          1, 2: Parts.Month := ScanNumber(S, Position, 2);
          3: Parts.Month := ScanName(S, Position, Settings.ShortMonthNames);
        else
          Parts.Month := ScanName(S, Position, Settings.LongMonthNames);
        end;
      'D':
        case Count of
          1, 2: Parts.Day := ScanNumber(S, Position, 2);
          3: ScanName(S, Position, Settings.ShortDayNames);
          4: ScanName(S, Position, Settings.LongDayNames);
          5: ScanPicture(Settings.ShortDateFormat, S, Position, Parts, Settings);
        else
          ScanPicture(Settings.LongDateFormat, S, Position, Parts, Settings);
        end;
      'H': Parts.Hour := ScanNumber(S, Position, 2);
      'N': Parts.Minute := ScanNumber(S, Position, 2);
      'S': Parts.Second := ScanNumber(S, Position, 2);
      'Z': Parts.MilliSecond := ScanNumber(S, Position, 3);
      'T': ScanPicture(BoolToStr(Count = 1, Settings.ShortTimeFormat, Settings.LongTimeFormat), S, Position, Parts, Settings);
      'A':
        begin
          Count := PictureIndex;
          case ScanName(Picture, Count, ['AM/PM', 'A/P', 'AMPM']) of
            1: Parts.Hour := Parts.Hour mod 12 + 12 * (ScanName(S, Position, ['AM', 'PM']) - 1);
            2: Parts.Hour := Parts.Hour mod 12 + 12 * (ScanName(S, Position, ['A', 'P']) - 1);
            3: Parts.Hour := Parts.Hour mod 12 + 12 * (ScanName(S, Position,
              [Settings.TimeAMString, Settings.TimePMString]) - 1);
          end;
          Dec(Count, PictureIndex);
        end;
      '''', '"':
        begin
          while (PictureIndex + Count <= Length(Picture)) and (Picture[PictureIndex + Count] <> Letter) do
          begin
            ScanChar(S, Position, Picture[PictureIndex + Count]);
            Inc(Count);
          end;
          Inc(Count);
        end;
      '/': ScanChar(S, Position, Settings.DateSeparator);
      ':': ScanChar(S, Position, Settings.TimeSeparator);
      '?': Inc(Position);
      ' ':
        while IsDelimiter(' '#9, S, Position) do
          Inc(Position);
    else
      ScanChar(S, Position, Picture[PictureIndex]);
    end;
    if Letter <> ':' then
      Previous := Letter;
    Inc(PictureIndex, Count);
  end;
  Result := PictureIndex;
end;

function MomentOf(const Parts: TSystemTime): TDateTime;
begin
  Result := EncodeTime(Parts.Hour, Parts.Minute, Parts.Second, Parts.MilliSecond);
  if (Parts.Year > 0) and (Parts.Month > 0) and (Parts.Day > 0) then
    Result := ComposeDateTime(EncodeDate(Parts.Year, Parts.Month, Parts.Day), Result);
end;

function ScanDateTime(const Picture, S: string; Start: Integer): TDateTime;
begin
  Result := ScanDateTime(Picture, S, DefaultFormatSettings, Start);
end;

function ScanDateTime(const Picture, S: string; const Settings: TFormatSettings; Start: Integer): TDateTime;
var
  Parts: TSystemTime;
  PictureIndex: Integer;
begin
  Parts := Default(TSystemTime);
  PictureIndex := ScanPicture(Picture, S, Start, Parts, Settings);
  if PictureIndex <= Length(Picture) then
    ScanFailed(Format('Couldn''t match entire pattern string. Input too short at pattern position %d.', [PictureIndex]));
  Result := MomentOf(Parts);
end;

function DateToISO8601(const Value: TDateTime; IsUTC: Boolean): string;
var
  OffsetMinutes: Integer;
begin
  Result := FormatDateTime('yyyy-mm-dd"T"hh":"nn":"ss.zzz', Value);
  OffsetMinutes := -GetLocalTimeOffset;
  if IsUTC or (OffsetMinutes = 0) then
    Result := Result + 'Z'
  else
    Result := Result + BoolToStr(OffsetMinutes < 0, '-', '+') + Format('%.2d:%.2d',
      [Abs(OffsetMinutes) div MinsPerHour, Abs(OffsetMinutes) mod MinsPerHour]);
end;

function ISO8601ToDate(const S: string; InUTC: Boolean): TDateTime;
begin
  if not TryISO8601ToDate(S, Result, InUTC) then
    ScanFailed('Invalid ISO8601 date/time string: "' + S + '"');
end;

function TryISO8601ToDate(const S: string; out Value: TDateTime; InUTC: Boolean): Boolean;
var
  Compact, Zone: string;
  ZoneStart, OffsetMinutes, Position: Integer;
  Parts: TSystemTime;
begin
  Compact := S.Replace(':', '').Replace(' ', 'T');
  ZoneStart := LastDelimiter('Z+-', Compact);
  if (Pos('T', Compact) = 0) or (ZoneStart < Pos('T', Compact)) then
    ZoneStart := Length(Compact) + 1;
  Zone := Copy(Compact, ZoneStart, Length(Compact));
  Compact := Copy(Compact, 1, ZoneStart - 1).Replace('-', '');
  Parts := Default(TSystemTime);
  Position := 1;
  try
    ScanPicture('yyyymmdd"T"hhnnss.zzz', Compact, Position, Parts, DefaultFormatSettings);
    Value := MomentOf(Parts);
    OffsetMinutes := 0;
    if Length(Zone) > 1 then
      OffsetMinutes := StrToInt(Zone.PadRight(5, '0'));
    Value := LocalTimeToUniversal(Value, OffsetMinutes div 100 * MinsPerHour + OffsetMinutes mod 100);
    if not InUTC then
      Value := UniversalTimeToLocal(Value);
    Result := Length(Compact) >= Length('yyyymmdd');
  except
    on EConvertError do
      Result := False;
  end;
end;

function ISO8601ToDateDef(const S: string; Default: TDateTime; InUTC: Boolean): TDateTime;
begin
  if not TryISO8601ToDate(S, Result, InUTC) then
    Result := Default;
end;
