{ Decoding and encoding dates. }

const
  DaysPerWeek = 7;
  WeeksPerFortnight = 2;
  MonthsPerYear = 12;
  YearsPerDecade = 10;
  YearsPerCentury = 100;
  YearsPerMillennium = 1000;
  DayMonday = 1;
  DayTuesday = 2;
  DayWednesday = 3;
  DayThursday = 4;
  DayFriday = 5;
  DaySaturday = 6;
  DaySunday = 7;
  OneHour = TDateTime(1.0) / HoursPerDay;
  OneMinute = TDateTime(1.0) / MinsPerDay;
  OneSecond = TDateTime(1.0) / SecsPerDay;
  OneMillisecond = TDateTime(1.0) / MSecsPerDay;
  DaysPerYear: array[Boolean] of Word = (365, 366);
  ApproxDaysPerMonth: Double = 30.4375;
  ApproxDaysPerYear: Double = 365.25;
  { Makes RecodeDateTime leave a field unchanged. }
  RecodeLeaveFieldAsIs = High(Word);

{ The date without the time. }
function DateOf(const Value: TDateTime): TDateTime;
{ The time without the date. }
function TimeOf(const Value: TDateTime): TDateTime;
{ The current date. }
function Today: TDateTime;
{ The day before the current date. }
function Yesterday: TDateTime;
{ The day after the current date. }
function Tomorrow: TDateTime;
{ The year of a moment. }
function YearOf(const Value: TDateTime): Word;
{ The month of a moment. }
function MonthOf(const Value: TDateTime): Word;
{ The day of a moment. }
function DayOf(const Value: TDateTime): Word;
{ The hour of a moment. }
function HourOf(const Value: TDateTime): Word;
{ The minute of a moment. }
function MinuteOf(const Value: TDateTime): Word;
{ The second of a moment. }
function SecondOf(const Value: TDateTime): Word;
{ The millisecond of a moment. }
function MilliSecondOf(const Value: TDateTime): Word;
{ The week of the year. }
function WeekOf(const Value: TDateTime): Word;
{ Whether the time is noon or later. }
function IsPM(const Value: TDateTime): Boolean;
{ Whether the year of the date has 366 days. }
function IsInLeapYear(const Value: TDateTime): Boolean;
{ Whether Value falls on the day of Basis. }
function IsSameDay(const Value, Basis: TDateTime): Boolean;
{ Whether Value falls in the month and year of Basis. }
function IsSameMonth(const Value, Basis: TDateTime): Boolean;
{ Whether Value falls on the current date. }
function IsToday(const Value: TDateTime): Boolean;
{ How many days this year has. }
function DaysInAYear(const Year: Word): Word;
{ How many days the year of a date has. }
function DaysInYear(const Value: TDateTime): Word;
{ How many days this month has. }
function DaysInAMonth(const Year, Month: Word): Word;
{ How many days the month of a date has. }
function DaysInMonth(const Value: TDateTime): Word;
{ How many weeks this year has. }
function WeeksInAYear(const Year: Word): Word;
{ How many weeks the year of a date has. }
function WeeksInYear(const Value: TDateTime): Word;
{ Whether EncodeDate accepts these fields. }
function IsValidDate(const Year, Month, Day: Word): Boolean;
{ Midnight may also be 24:00. }
function IsValidTime(const Hour, Minute, Second, MilliSecond: Word): Boolean;
{ Whether EncodeDateTime accepts these fields. }
function IsValidDateTime(const Year, Month, Day, Hour, Minute, Second, MilliSecond: Word): Boolean;
{ Whether EncodeDateDay accepts these fields. }
function IsValidDateDay(const Year, Day: Word): Boolean;
{ Whether EncodeDateWeek accepts these fields. }
function IsValidDateWeek(const Year, Week, WeekDay: Word): Boolean;

{ As EncodeDateTime, but returns False on failure. }
function TryEncodeDateTime(const Year, Month, Day, Hour, Minute, Second, MilliSecond: Word;
  out Value: TDateTime): Boolean;
{ Raises EConvertError if there is no such moment. }
function EncodeDateTime(const Year, Month, Day, Hour, Minute, Second, MilliSecond: Word): TDateTime;
{ DecodeDate and DecodeTime in one. }
procedure DecodeDateTime(const Value: TDateTime; out Year, Month, Day, Hour, Minute, Second, MilliSecond: Word);
{ As EncodeDateDay, but returns False on failure. }
function TryEncodeDateDay(const Year, Day: Word; out Value: TDateTime): Boolean;
{ The date of a day of the year. Raises EConvertError. }
function EncodeDateDay(const Year, Day: Word): TDateTime;
{ The year, and the day in it. }
procedure DecodeDateDay(const Value: TDateTime; out Year, Day: Word);
{ As EncodeDateWeek, but returns False on failure. }
function TryEncodeDateWeek(const Year, Week: Word; out Value: TDateTime; const WeekDay: Word = 1): Boolean;
{ The date of a day in a week of the year. Raises EConvertError. }
function EncodeDateWeek(const Year, Week: Word; const WeekDay: Word = 1): TDateTime;
{ The year, the week in it and the day in that. }
procedure DecodeDateWeek(const Value: TDateTime; out Year, Week, WeekDay: Word);
{ The year, the month, the week in that and the day in that. }
procedure DecodeDateMonthWeek(const Value: TDateTime; out Year, Month, Week, WeekDay: Word);
{ Whether EncodeDateMonthWeek accepts these fields. }
function IsValidDateMonthWeek(const Year, Month, Week, WeekDay: Word): Boolean;
{ As EncodeDateMonthWeek, but returns False on failure. }
function TryEncodeDateMonthWeek(const Year, Month, Week, WeekDay: Word; out Value: TDateTime): Boolean;
{ The date of a day in a week of a month. Raises EConvertError. }
function EncodeDateMonthWeek(const Year, Month, Week, WeekDay: Word): TDateTime;
{ The day before, where Monday is 1. }
function PreviousDayOfWeek(WeekDay: Word): Word;
{ How many times this day of the week has come in its month. }
function NthDayOfWeek(const Value: TDateTime): Word;
{ Describes a date as, say, the fourth Thursday of its month. }
procedure DecodeDayOfWeekInMonth(const Value: TDateTime; out Year, Month, Nth, WeekDay: Word);
{ As EncodeDayOfWeekInMonth, but returns False on failure. }
function TryEncodeDayOfWeekInMonth(const Year, Month, Nth, WeekDay: Word; out Value: TDateTime): Boolean;
{ The date of, say, the fourth Thursday of a month. Raises EConvertError. }
function EncodeDayOfWeekInMonth(const Year, Month, Nth, WeekDay: Word): TDateTime;

{ Value with other fields, except those given as RecodeLeaveFieldAsIs. }
function RecodeDateTime(const Value: TDateTime; const Year, Month, Day, Hour, Minute, Second,
  MilliSecond: Word): TDateTime;
{ Value with another year. }
function RecodeYear(const Value: TDateTime; const Year: Word): TDateTime;
{ Value with another month. }
function RecodeMonth(const Value: TDateTime; const Month: Word): TDateTime;
{ Value with another day. }
function RecodeDay(const Value: TDateTime; const Day: Word): TDateTime;
{ Value with another hour. }
function RecodeHour(const Value: TDateTime; const Hour: Word): TDateTime;
{ Value with another minute. }
function RecodeMinute(const Value: TDateTime; const Minute: Word): TDateTime;
{ Value with another second. }
function RecodeSecond(const Value: TDateTime; const Second: Word): TDateTime;
{ Value with another millisecond. }
function RecodeMilliSecond(const Value: TDateTime; const MilliSecond: Word): TDateTime;
{ Value with another date. }
function RecodeDate(const Value: TDateTime; const Year, Month, Day: Word): TDateTime;
{ Value with another time. }
function RecodeTime(const Value: TDateTime; const Hour, Minute, Second, MilliSecond: Word): TDateTime;
