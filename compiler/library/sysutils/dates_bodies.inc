function IsLeapYear(Year: Word): Boolean;
begin
  Result := (Year mod 4 = 0) and ((Year mod 100 <> 0) or (Year mod 400 = 0));
end;

function DaysBeforeYear(Year: Longint): Longint;
begin
  Result := 365 * (Year - 1) + (Year - 1) div 4 - (Year - 1) div 100 + (Year - 1) div 400;
end;

function TryEncodeDate(Year, Month, Day: Word; out Date: TDateTime): Boolean;
var
  Days, Earlier: Longint;
begin
  Result := (Year >= 1) and (Year <= 9999) and (Month >= 1) and (Month <= 12) and (Day >= 1) and
    (Day <= MonthDays[IsLeapYear(Year), Month]);
  if not Result then
    Exit;
  Days := DaysBeforeYear(Year) + Day;
  for Earlier := 1 to Month - 1 do
    Inc(Days, MonthDays[IsLeapYear(Year), Earlier]);
  Date := Days - DateDelta;
end;

function TryEncodeTime(Hour, Minute, Second, MilliSecond: Word; out Time: TDateTime): Boolean;
begin
  Result := (Hour < HoursPerDay) and (Minute < MinsPerHour) and (Second < SecsPerMin) and (MilliSecond < MSecsPerSec);
  if Result then
  begin
    Time := ((Hour * MinsPerHour + Minute) * SecsPerMin + Second) * MSecsPerSec + MilliSecond;
    Time := Time / MSecsPerDay;
  end;
end;

function EncodeDate(Year, Month, Day: Word): TDateTime;
begin
  if not TryEncodeDate(Year, Month, Day, Result) then
    ConversionFailed(Format('%d-%d-%d is not a valid date specification', [Year, Month, Day]));
end;

function EncodeTime(Hour, Minute, Second, MilliSecond: Word): TDateTime;
begin
  if not TryEncodeTime(Hour, Minute, Second, MilliSecond, Result) then
    ConversionFailed(Format('%d:%d:%d.%d is not a valid time specification', [Hour, Minute, Second, MilliSecond]));
end;

function ComposeDateTime(Date, Time: TDateTime): TDateTime;
begin
  if Date < 0 then
    Result := Trunc(Date) - Abs(Frac(Time))
  else
    Result := Trunc(Date) + Abs(Frac(Time));
end;

function DateTimeToTimeStamp(DateTime: TDateTime): TTimeStamp;
var
  Milliseconds: Int64;
begin
  Milliseconds := Trunc(Abs(DateTime * MSecsPerDay) + 0.5);
  Result.Time := Milliseconds mod MSecsPerDay;
  if DateTime < 0 then
    Milliseconds := -Milliseconds;
  Result.Date := DateDelta + Milliseconds div MSecsPerDay;
end;

function TimeStampToDateTime(const Stamp: TTimeStamp): TDateTime;
var
  Time: TDateTime;
begin
  Time := Stamp.Time;
  Result := ComposeDateTime(Stamp.Date - DateDelta, Time / MSecsPerDay);
end;

function MSecsToTimeStamp(MSecs: Comp): TTimeStamp;
begin
  Result.Date := Trunc(MSecs) div MSecsPerDay;
  Result.Time := Trunc(MSecs) mod MSecsPerDay;
end;

function TimeStampToMSecs(const Stamp: TTimeStamp): Comp;
begin
  Result := Int64(Stamp.Date) * MSecsPerDay + Stamp.Time;
end;

procedure DecodeDate(Date: TDateTime; out Year, Month, Day: Word);
var
  Days: Longint;
begin
  Year := 0;
  Month := 0;
  Day := 0;
  if Date <= -DateDelta then
    Exit;
  if Date > MaxDateTime then
    Date := MaxDateTime;
  Days := DateTimeToTimeStamp(Date).Date;
  Year := Days div 366 + 1;
  while DaysBeforeYear(Year + 1) < Days do
    Inc(Year);
  Dec(Days, DaysBeforeYear(Year));
  Month := 1;
  while Days > MonthDays[IsLeapYear(Year), Month] do
  begin
    Dec(Days, MonthDays[IsLeapYear(Year), Month]);
    Inc(Month);
  end;
  Day := Days;
end;

function DecodeDateFully(const DateTime: TDateTime; out Year, Month, Day, WeekDay: Word): Boolean;
begin
  DecodeDate(DateTime, Year, Month, Day);
  WeekDay := DayOfWeek(DateTime);
  Result := IsLeapYear(Year);
end;

procedure DecodeTime(Time: TDateTime; out Hour, Minute, Second, MilliSecond: Word);
var
  Total: Longint;
begin
  Total := DateTimeToTimeStamp(Time).Time;
  Hour := Total div (SecsPerHour * MSecsPerSec);
  Minute := Total div (SecsPerMin * MSecsPerSec) mod MinsPerHour;
  Second := Total div MSecsPerSec mod SecsPerMin;
  MilliSecond := Total mod MSecsPerSec;
end;

procedure DateTimeToSystemTime(DateTime: TDateTime; out Parts: TSystemTime);
begin
  DecodeDate(DateTime, Parts.Year, Parts.Month, Parts.Day);
  DecodeTime(DateTime, Parts.Hour, Parts.Minute, Parts.Second, Parts.MilliSecond);
  Parts.DayOfWeek := DayOfWeek(DateTime) - 1;
end;

function SystemTimeToDateTime(const Parts: TSystemTime): TDateTime;
begin
  Result := EncodeDate(Parts.Year, Parts.Month, Parts.Day);
  Result := ComposeDateTime(Result, EncodeTime(Parts.Hour, Parts.Minute, Parts.Second, Parts.MilliSecond));
end;

function DayOfWeek(DateTime: TDateTime): Integer;
begin
  Result := ((Trunc(DateTime) + 6) mod 7 + 7) mod 7 + 1;
end;

procedure IncAMonth(var Year, Month, Day: Word; Months: Integer);
begin
  Inc(Months, Year * 12 + Month - 1);
  Year := Months div 12;
  Month := Abs(Months) mod 12 + 1;
  if Day > MonthDays[IsLeapYear(Year), Month] then
    Day := MonthDays[IsLeapYear(Year), Month];
end;

function IncMonth(const DateTime: TDateTime; Months: Integer): TDateTime;
var
  Year, Month, Day: Word;
begin
  DecodeDate(DateTime, Year, Month, Day);
  IncAMonth(Year, Month, Day, Months);
  Result := ComposeDateTime(EncodeDate(Year, Month, Day), DateTime);
end;

procedure ReplaceTime(var DateTime: TDateTime; NewTime: TDateTime);
begin
  DateTime := ComposeDateTime(DateTime, NewTime);
end;

procedure ReplaceDate(var DateTime: TDateTime; const NewDate: TDateTime);
begin
  DateTime := ComposeDateTime(NewDate, DateTime);
end;

function LocalTimeOf(Milliseconds: Int64): TDateTime;
begin
  Result := TimeStampToDateTime(MSecsToTimeStamp(Milliseconds + Int64(SecondsEastOfGreenwich) * MSecsPerSec +
    Int64(DateDelta + UnixDateDelta) * MSecsPerDay));
end;

function Now: TDateTime;
begin
  Result := LocalTimeOf(UnixMilliseconds);
end;

function Date: TDateTime;
begin
  Result := Trunc(Now);
end;

function Time: TDateTime;
begin
  Result := Frac(Now);
end;

procedure GetLocalTime(var Parts: TSystemTime);
begin
  DateTimeToSystemTime(Now, Parts);
end;

function CurrentYear: Word;
var
  Month, Day: Word;
begin
  DecodeDate(Now, Result, Month, Day);
end;

function GetLocalTimeOffset: Integer;
begin
  Result := -SecondsEastOfGreenwich div SecsPerMin;
end;

function GetTickCount64: QWord;
begin
  Result := Nanoseconds div 1000000;
end;

function GetTickCount: LongWord;
begin
  Result := LongWord(GetTickCount64);
end;

function FileDateToDateTime(FileDate: Longint): TDateTime;
begin
  Result := LocalTimeOf(Int64(FileDate) * MSecsPerSec);
end;

function DateTimeToFileDate(DateTime: TDateTime): Longint;
begin
  Result := Trunc(TimeStampToMSecs(DateTimeToTimeStamp(DateTime))) div MSecsPerSec - Int64(DateDelta +
    UnixDateDelta) * SecsPerDay - SecondsEastOfGreenwich;
end;
