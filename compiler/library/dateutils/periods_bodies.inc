function EndOfDate(Day: TDateTime): TDateTime;
begin
  Result := ComposeDateTime(Day, EncodeTime(23, 59, 59, 999));
end;

function StartOfAYear(const Year: Word): TDateTime;
begin
  Result := EncodeDate(Year, 1, 1);
end;

function EndOfAYear(const Year: Word): TDateTime;
begin
  Result := EndOfAMonth(Year, 12);
end;

function StartOfTheYear(const Value: TDateTime): TDateTime;
begin
  Result := StartOfAYear(YearOf(Value));
end;

function EndOfTheYear(const Value: TDateTime): TDateTime;
begin
  Result := EndOfAYear(YearOf(Value));
end;

function StartOfAMonth(const Year, Month: Word): TDateTime;
begin
  Result := EncodeDate(Year, Month, 1);
end;

function EndOfAMonth(const Year, Month: Word): TDateTime;
begin
  Result := EndOfADay(Year, Month, DaysInAMonth(Year, Month));
end;

function StartOfTheMonth(const Value: TDateTime): TDateTime;
begin
  Result := StartOfAMonth(YearOf(Value), MonthOf(Value));
end;

function EndOfTheMonth(const Value: TDateTime): TDateTime;
begin
  Result := EndOfAMonth(YearOf(Value), MonthOf(Value));
end;

function StartOfAWeek(const Year, Week: Word; const WeekDay: Word): TDateTime;
begin
  Result := EncodeDateWeek(Year, Week, WeekDay);
end;

function EndOfAWeek(const Year, Week: Word; const WeekDay: Word): TDateTime;
begin
  Result := EndOfDate(EncodeDateWeek(Year, Week, WeekDay));
end;

function StartOfTheWeek(const Value: TDateTime): TDateTime;
begin
  Result := Trunc(Value) - DayOfTheWeek(Value) + DayMonday;
end;

function EndOfTheWeek(const Value: TDateTime): TDateTime;
begin
  Result := EndOfDate(StartOfTheWeek(Value) + DaySunday - DayMonday);
end;

function StartOfADay(const Year, Month, Day: Word): TDateTime;
begin
  Result := EncodeDate(Year, Month, Day);
end;

function StartOfADay(const Year, Day: Word): TDateTime;
begin
  Result := EncodeDateDay(Year, Day);
end;

function EndOfADay(const Year, Month, Day: Word): TDateTime;
begin
  Result := EndOfDate(EncodeDate(Year, Month, Day));
end;

function EndOfADay(const Year, Day: Word): TDateTime;
begin
  Result := EndOfDate(EncodeDateDay(Year, Day));
end;

function StartOfTheDay(const Value: TDateTime): TDateTime;
begin
  Result := Trunc(Value);
end;

function EndOfTheDay(const Value: TDateTime): TDateTime;
begin
  Result := EndOfDate(Value);
end;

function MonthOfTheYear(const Value: TDateTime): Word;
begin
  Result := MonthOf(Value);
end;

function WeekOfTheYear(const Value: TDateTime): Word;
var
  Year: Word;
begin
  Result := WeekOfTheYear(Value, Year);
end;

function WeekOfTheYear(const Value: TDateTime; out Year: Word): Word;
var
  WeekDay: Word;
begin
  DecodeDateWeek(Value, Year, Result, WeekDay);
end;

function WeekOfTheMonth(const Value: TDateTime): Word;
begin
  Result := NthDayOfWeek(ThursdayOf(Value));
end;

function WeekOfTheMonth(const Value: TDateTime; out Year, Month: Word): Word;
var
  WeekDay: Word;
begin
  DecodeDateMonthWeek(Value, Year, Month, Result, WeekDay);
end;

function DayOfTheYear(const Value: TDateTime): Word;
begin
  Result := Trunc(Value) - Trunc(StartOfTheYear(Value)) + 1;
end;

function DayOfTheMonth(const Value: TDateTime): Word;
begin
  Result := DayOf(Value);
end;

function DayOfTheWeek(const Value: TDateTime): Word;
begin
  Result := (DayOfWeek(Value) + 5) mod DaysPerWeek + 1;
end;

function HourOfTheYear(const Value: TDateTime): Word;
begin
  Result := HourOf(Value) + (DayOfTheYear(Value) - 1) * HoursPerDay;
end;

function MinuteOfTheYear(const Value: TDateTime): LongWord;
begin
  Result := MinuteOf(Value) + HourOfTheYear(Value) * MinsPerHour;
end;

function SecondOfTheYear(const Value: TDateTime): LongWord;
begin
  Result := SecondOf(Value) + MinuteOfTheYear(Value) * SecsPerMin;
end;

function MilliSecondOfTheYear(const Value: TDateTime): Int64;
begin
  Result := MilliSecondOf(Value) + SecondOfTheYear(Value) * MSecsPerSec;
end;

function HourOfTheMonth(const Value: TDateTime): Word;
begin
  Result := HourOf(Value) + (DayOfTheMonth(Value) - 1) * HoursPerDay;
end;

function MinuteOfTheMonth(const Value: TDateTime): Word;
begin
  Result := MinuteOf(Value) + HourOfTheMonth(Value) * MinsPerHour;
end;

function SecondOfTheMonth(const Value: TDateTime): LongWord;
begin
  Result := SecondOf(Value) + MinuteOfTheMonth(Value) * SecsPerMin;
end;

function MilliSecondOfTheMonth(const Value: TDateTime): LongWord;
begin
  Result := MilliSecondOf(Value) + SecondOfTheMonth(Value) * MSecsPerSec;
end;

function HourOfTheWeek(const Value: TDateTime): Word;
begin
  Result := HourOf(Value) + (DayOfTheWeek(Value) - 1) * HoursPerDay;
end;

function MinuteOfTheWeek(const Value: TDateTime): Word;
begin
  Result := MinuteOf(Value) + HourOfTheWeek(Value) * MinsPerHour;
end;

function SecondOfTheWeek(const Value: TDateTime): LongWord;
begin
  Result := SecondOf(Value) + MinuteOfTheWeek(Value) * SecsPerMin;
end;

function MilliSecondOfTheWeek(const Value: TDateTime): LongWord;
begin
  Result := MilliSecondOf(Value) + SecondOfTheWeek(Value) * MSecsPerSec;
end;

function HourOfTheDay(const Value: TDateTime): Word;
begin
  Result := HourOf(Value);
end;

function MinuteOfTheDay(const Value: TDateTime): Word;
begin
  Result := MinuteOf(Value) + HourOfTheDay(Value) * MinsPerHour;
end;

function SecondOfTheDay(const Value: TDateTime): LongWord;
begin
  Result := SecondOf(Value) + MinuteOfTheDay(Value) * SecsPerMin;
end;

function MilliSecondOfTheDay(const Value: TDateTime): LongWord;
begin
  Result := MilliSecondOf(Value) + SecondOfTheDay(Value) * MSecsPerSec;
end;

function MinuteOfTheHour(const Value: TDateTime): Word;
begin
  Result := MinuteOf(Value);
end;

function SecondOfTheHour(const Value: TDateTime): Word;
begin
  Result := SecondOf(Value) + MinuteOfTheHour(Value) * SecsPerMin;
end;

function MilliSecondOfTheHour(const Value: TDateTime): LongWord;
begin
  Result := MilliSecondOf(Value) + SecondOfTheHour(Value) * MSecsPerSec;
end;

function SecondOfTheMinute(const Value: TDateTime): Word;
begin
  Result := SecondOf(Value);
end;

function MilliSecondOfTheMinute(const Value: TDateTime): LongWord;
begin
  Result := MilliSecondOf(Value) + SecondOfTheMinute(Value) * MSecsPerSec;
end;

function MilliSecondOfTheSecond(const Value: TDateTime): Word;
begin
  Result := MilliSecondOf(Value);
end;
