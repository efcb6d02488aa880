function PartsOf(const Value: TDateTime): TSystemTime;
begin
  DateTimeToSystemTime(Value, Result);
end;

function DateOf(const Value: TDateTime): TDateTime;
begin
  Result := Trunc(Value);
end;

function TimeOf(const Value: TDateTime): TDateTime;
begin
  Result := Frac(Value);
end;

function Today: TDateTime;
begin
  Result := Date;
end;

function Yesterday: TDateTime;
begin
  Result := Date - 1;
end;

function Tomorrow: TDateTime;
begin
  Result := Date + 1;
end;

function YearOf(const Value: TDateTime): Word;
begin
  Result := PartsOf(Value).Year;
end;

function MonthOf(const Value: TDateTime): Word;
begin
  Result := PartsOf(Value).Month;
end;

function DayOf(const Value: TDateTime): Word;
begin
  Result := PartsOf(Value).Day;
end;

function HourOf(const Value: TDateTime): Word;
begin
  Result := PartsOf(Value).Hour;
end;

function MinuteOf(const Value: TDateTime): Word;
begin
  Result := PartsOf(Value).Minute;
end;

function SecondOf(const Value: TDateTime): Word;
begin
  Result := PartsOf(Value).Second;
end;

function MilliSecondOf(const Value: TDateTime): Word;
begin
  Result := PartsOf(Value).MilliSecond;
end;

function WeekOf(const Value: TDateTime): Word;
begin
  Result := WeekOfTheYear(Value);
end;

function IsPM(const Value: TDateTime): Boolean;
begin
  Result := HourOf(Value) >= 12;
end;

function IsInLeapYear(const Value: TDateTime): Boolean;
begin
  Result := IsLeapYear(YearOf(Value));
end;

function IsSameDay(const Value, Basis: TDateTime): Boolean;
begin
  Result := (Value >= Trunc(Basis)) and (Value < Trunc(Basis) + 1);
end;

function IsSameMonth(const Value, Basis: TDateTime): Boolean;
begin
  Result := (YearOf(Value) = YearOf(Basis)) and (MonthOf(Value) = MonthOf(Basis));
end;

function IsToday(const Value: TDateTime): Boolean;
begin
  Result := IsSameDay(Value, Date);
end;

function DaysInAYear(const Year: Word): Word;
begin
  Result := DaysPerYear[IsLeapYear(Year)];
end;

function DaysInYear(const Value: TDateTime): Word;
begin
  Result := DaysInAYear(YearOf(Value));
end;

function DaysInAMonth(const Year, Month: Word): Word;
begin
  Result := MonthDays[IsLeapYear(Year), Month];
end;

function DaysInMonth(const Value: TDateTime): Word;
begin
  Result := DaysInAMonth(YearOf(Value), MonthOf(Value));
end;

function WeeksInAYear(const Year: Word): Word;
begin
  Result := WeekOfTheYear(EncodeDate(Year, 12, 28));
end;

function WeeksInYear(const Value: TDateTime): Word;
begin
  Result := WeeksInAYear(YearOf(Value));
end;

function IsValidDate(const Year, Month, Day: Word): Boolean;
var
  Unused: TDateTime;
begin
  Result := TryEncodeDate(Year, Month, Day, Unused);
end;

function IsValidTime(const Hour, Minute, Second, MilliSecond: Word): Boolean;
var
  Unused: TDateTime;
begin
  Result := TryEncodeTime(Hour, Minute, Second, MilliSecond, Unused) or
    ((Hour = HoursPerDay) and (Minute + Second + MilliSecond = 0));
end;

function IsValidDateTime(const Year, Month, Day, Hour, Minute, Second, MilliSecond: Word): Boolean;
begin
  Result := IsValidDate(Year, Month, Day) and IsValidTime(Hour, Minute, Second, MilliSecond);
end;

function IsValidDateDay(const Year, Day: Word): Boolean;
begin
  Result := IsValidDate(Year, 1, 1) and (Day >= 1) and (Day <= DaysInAYear(Year));
end;

function IsValidDateWeek(const Year, Week, WeekDay: Word): Boolean;
begin
  Result := IsValidDate(Year, 1, 1) and (WeekDay in [DayMonday..DaySunday]) and (Week >= 1) and
    (Week <= WeeksInAYear(Year));
end;

function TryEncodeDateTime(const Year, Month, Day, Hour, Minute, Second, MilliSecond: Word;
  out Value: TDateTime): Boolean;
var
  TimeOfDay: TDateTime;
begin
  Result := TryEncodeDate(Year, Month, Day, Value) and TryEncodeTime(Hour, Minute, Second, MilliSecond, TimeOfDay);
  if Result then
    Value := ComposeDateTime(Value, TimeOfDay);
end;

function EncodeDateTime(const Year, Month, Day, Hour, Minute, Second, MilliSecond: Word): TDateTime;
begin
  if not TryEncodeDateTime(Year, Month, Day, Hour, Minute, Second, MilliSecond, Result) then
    raise EConvertError.CreateFmt('Invalid date/timestamp : "%.4d-%.2d-%.2d %.2d:%.2d:%.2d.%.3d"',
      [Year, Month, Day, Hour, Minute, Second, MilliSecond]);
end;

procedure DecodeDateTime(const Value: TDateTime; out Year, Month, Day, Hour, Minute, Second, MilliSecond: Word);
begin
  DecodeDate(Value, Year, Month, Day);
  DecodeTime(Value, Hour, Minute, Second, MilliSecond);
end;

function TryEncodeDateDay(const Year, Day: Word; out Value: TDateTime): Boolean;
begin
  Result := IsValidDateDay(Year, Day);
  if Result then
    Value := EncodeDate(Year, 1, 1) + Day - 1;
end;

function EncodeDateDay(const Year, Day: Word): TDateTime;
begin
  if not TryEncodeDateDay(Year, Day, Result) then
    raise EConvertError.CreateFmt('Year %d does not have a day number %d', [Year, Day]);
end;

procedure DecodeDateDay(const Value: TDateTime; out Year, Day: Word);
begin
  Year := YearOf(Value);
  Day := DayOfTheYear(Value);
end;

function TryEncodeDateWeek(const Year, Week: Word; out Value: TDateTime; const WeekDay: Word): Boolean;
begin
  Result := IsValidDateWeek(Year, Week, WeekDay);
  if Result then
    Value := StartOfTheWeek(EncodeDate(Year, 1, 4)) + DaysPerWeek * (Week - 1) + WeekDay - 1;
end;

function EncodeDateWeek(const Year, Week: Word; const WeekDay: Word): TDateTime;
begin
  if not TryEncodeDateWeek(Year, Week, Result, WeekDay) then
    raise EConvertError.CreateFmt('%d %d %d is not a valid dateweek', [Year, Week, WeekDay]);
end;

{ A week belongs to the year and month of its Thursday. }
function ThursdayOf(const Value: TDateTime): TDateTime;
begin
  Result := StartOfTheWeek(Value) + DayThursday - DayMonday;
end;

procedure DecodeDateWeek(const Value: TDateTime; out Year, Week, WeekDay: Word);
begin
  Year := YearOf(ThursdayOf(Value));
  Week := (DayOfTheYear(ThursdayOf(Value)) - 1) div DaysPerWeek + 1;
  WeekDay := DayOfTheWeek(Value);
end;

procedure DecodeDateMonthWeek(const Value: TDateTime; out Year, Month, Week, WeekDay: Word);
begin
  Year := YearOf(ThursdayOf(Value));
  Month := MonthOf(ThursdayOf(Value));
  Week := NthDayOfWeek(ThursdayOf(Value));
  WeekDay := DayOfTheWeek(Value);
end;

function IsValidDateMonthWeek(const Year, Month, Week, WeekDay: Word): Boolean;
begin
  Result := IsValidDate(Year, Month, 1) and (Week >= 1) and (Week <= 5) and (WeekDay in [DayMonday..DaySunday]);
end;

function TryEncodeDateMonthWeek(const Year, Month, Week, WeekDay: Word; out Value: TDateTime): Boolean;
begin
  Result := IsValidDateMonthWeek(Year, Month, Week, WeekDay);
  if Result then
    Value := StartOfTheWeek(EncodeDate(Year, Month, 4)) + DaysPerWeek * (Week - 1) + WeekDay - 1;
end;

function EncodeDateMonthWeek(const Year, Month, Week, WeekDay: Word): TDateTime;
begin
  if not TryEncodeDateMonthWeek(Year, Month, Week, WeekDay, Result) then
    raise EConvertError.CreateFmt('Year %d, month %d, Week %d and day %d is not a valid date.',
      [Year, Month, Week, WeekDay]);
end;

function PreviousDayOfWeek(WeekDay: Word): Word;
begin
  Result := (WeekDay + 5) mod DaysPerWeek + 1;
end;

function NthDayOfWeek(const Value: TDateTime): Word;
begin
  Result := (DayOf(Value) - 1) div DaysPerWeek + 1;
end;

procedure DecodeDayOfWeekInMonth(const Value: TDateTime; out Year, Month, Nth, WeekDay: Word);
begin
  Year := YearOf(Value);
  Month := MonthOf(Value);
  Nth := NthDayOfWeek(Value);
  WeekDay := DayOfTheWeek(Value);
end;

function TryEncodeDayOfWeekInMonth(const Year, Month, Nth, WeekDay: Word; out Value: TDateTime): Boolean;
var
  First: Integer;
begin
  First := (WeekDay - DayOfTheWeek(EncodeDate(Year, Month, 1)) + DaysPerWeek) mod DaysPerWeek + 1;
  Result := TryEncodeDate(Year, Month, First + DaysPerWeek * (Nth - 1), Value);
end;

function EncodeDayOfWeekInMonth(const Year, Month, Nth, WeekDay: Word): TDateTime;
begin
  if not TryEncodeDayOfWeekInMonth(Year, Month, Nth, WeekDay, Result) then
    raise EConvertError.CreateFmt('Year %d Month %d NDow %d DOW %d is not a valid date', [Year, Month, Nth, WeekDay]);
end;

function Recoded(Old, New: Word): Word;
begin
  Result := New;
  if New = RecodeLeaveFieldAsIs then
    Result := Old;
end;

function RecodeDateTime(const Value: TDateTime; const Year, Month, Day, Hour, Minute, Second,
  MilliSecond: Word): TDateTime;
var
  Old: TSystemTime;
begin
  Old := PartsOf(Value);
  Result := EncodeDateTime(Recoded(Old.Year, Year), Recoded(Old.Month, Month), Recoded(Old.Day, Day),
    Recoded(Old.Hour, Hour), Recoded(Old.Minute, Minute), Recoded(Old.Second, Second),
    Recoded(Old.MilliSecond, MilliSecond));
end;

const
  Unchanged = RecodeLeaveFieldAsIs;

function RecodeYear(const Value: TDateTime; const Year: Word): TDateTime;
begin
  Result := RecodeDateTime(Value, Year, Unchanged, Unchanged, Unchanged, Unchanged, Unchanged, Unchanged);
end;

function RecodeMonth(const Value: TDateTime; const Month: Word): TDateTime;
begin
  Result := RecodeDateTime(Value, Unchanged, Month, Unchanged, Unchanged, Unchanged, Unchanged, Unchanged);
end;

function RecodeDay(const Value: TDateTime; const Day: Word): TDateTime;
begin
  Result := RecodeDateTime(Value, Unchanged, Unchanged, Day, Unchanged, Unchanged, Unchanged, Unchanged);
end;

function RecodeHour(const Value: TDateTime; const Hour: Word): TDateTime;
begin
  Result := RecodeDateTime(Value, Unchanged, Unchanged, Unchanged, Hour, Unchanged, Unchanged, Unchanged);
end;

function RecodeMinute(const Value: TDateTime; const Minute: Word): TDateTime;
begin
  Result := RecodeDateTime(Value, Unchanged, Unchanged, Unchanged, Unchanged, Minute, Unchanged, Unchanged);
end;

function RecodeSecond(const Value: TDateTime; const Second: Word): TDateTime;
begin
  Result := RecodeDateTime(Value, Unchanged, Unchanged, Unchanged, Unchanged, Unchanged, Second, Unchanged);
end;

function RecodeMilliSecond(const Value: TDateTime; const MilliSecond: Word): TDateTime;
begin
  Result := RecodeDateTime(Value, Unchanged, Unchanged, Unchanged, Unchanged, Unchanged, Unchanged, MilliSecond);
end;

function RecodeDate(const Value: TDateTime; const Year, Month, Day: Word): TDateTime;
begin
  Result := RecodeDateTime(Value, Year, Month, Day, Unchanged, Unchanged, Unchanged, Unchanged);
end;

function RecodeTime(const Value: TDateTime; const Hour, Minute, Second, MilliSecond: Word): TDateTime;
begin
  Result := RecodeDateTime(Value, Unchanged, Unchanged, Unchanged, Hour, Minute, Second, MilliSecond);
end;
