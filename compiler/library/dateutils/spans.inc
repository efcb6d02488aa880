{ Distances between moments, and moving by them. }

{ The distance in days, with a fraction. }
function DaySpan(const A, B: TDateTime): Double;
{ The distance in years, with a fraction. }
function YearSpan(const A, B: TDateTime): Double;
{ The distance in months, with a fraction. }
function MonthSpan(const A, B: TDateTime): Double;
{ The distance in weeks, with a fraction. }
function WeekSpan(const A, B: TDateTime): Double;
{ The distance in hours, with a fraction. }
function HourSpan(const A, B: TDateTime): Double;
{ The distance in minutes, with a fraction. }
function MinuteSpan(const A, B: TDateTime): Double;
{ The distance in seconds, with a fraction. }
function SecondSpan(const A, B: TDateTime): Double;
{ The distance in milliseconds, with a fraction. }
function MilliSecondSpan(const A, B: TDateTime): Double;
{ The whole units between two moments. Years and months have their average length unless Exact. }
function YearsBetween(const A, B: TDateTime; Exact: Boolean = False): Integer;
{ The whole months between two moments. }
function MonthsBetween(const A, B: TDateTime; Exact: Boolean = False): Integer;
{ The whole weeks between two moments. }
function WeeksBetween(const A, B: TDateTime): Integer;
{ The whole days between two moments. }
function DaysBetween(const A, B: TDateTime): Integer;
{ The whole hours between two moments. }
function HoursBetween(const A, B: TDateTime): Int64;
{ The whole minutes between two moments. }
function MinutesBetween(const A, B: TDateTime): Int64;
{ The whole seconds between two moments. }
function SecondsBetween(const A, B: TDateTime): Int64;
{ The whole milliseconds between two moments. }
function MilliSecondsBetween(const A, B: TDateTime): Int64;
{ The distance by the calendar. }
procedure PeriodBetween(const A, B: TDateTime; out Years, Months, Days: Word);
{ Whether A and B are at most Limit whole years apart. }
function WithinPastYears(const A, B: TDateTime; const Limit: Int64): Boolean;
{ Whether A and B are at most Limit whole months apart. }
function WithinPastMonths(const A, B: TDateTime; const Limit: Int64): Boolean;
{ Whether A and B are at most Limit whole weeks apart. }
function WithinPastWeeks(const A, B: TDateTime; const Limit: Int64): Boolean;
{ Whether A and B are at most Limit whole days apart. }
function WithinPastDays(const A, B: TDateTime; const Limit: Int64): Boolean;
{ Whether A and B are at most Limit whole hours apart. }
function WithinPastHours(const A, B: TDateTime; const Limit: Int64): Boolean;
{ Whether A and B are at most Limit whole minutes apart. }
function WithinPastMinutes(const A, B: TDateTime; const Limit: Int64): Boolean;
{ Whether A and B are at most Limit whole seconds apart. }
function WithinPastSeconds(const A, B: TDateTime; const Limit: Int64): Boolean;
{ Whether A and B are at most Limit whole milliseconds apart. }
function WithinPastMilliSeconds(const A, B: TDateTime; const Limit: Int64): Boolean;

{ Value advanced by Count years, which may be negative. }
function IncYear(const Value: TDateTime; const Count: Integer = 1): TDateTime;
{ Value advanced by Count weeks. }
function IncWeek(const Value: TDateTime; const Count: Integer = 1): TDateTime;
{ Value advanced by Count days. }
function IncDay(const Value: TDateTime; const Count: Integer = 1): TDateTime;
{ Value advanced by Count hours. }
function IncHour(const Value: TDateTime; const Count: Int64 = 1): TDateTime;
{ Value advanced by Count minutes. }
function IncMinute(const Value: TDateTime; const Count: Int64 = 1): TDateTime;
{ Value advanced by Count seconds. }
function IncSecond(const Value: TDateTime; const Count: Int64 = 1): TDateTime;
{ Value advanced by Count milliseconds. }
function IncMilliSecond(const Value: TDateTime; const Count: Int64 = 1): TDateTime;

{ -1, 0 or 1 as A is before, within a millisecond of, or after B. }
function CompareDateTime(const A, B: TDateTime): Integer;
{ As CompareDateTime, for the dates alone. }
function CompareDate(const A, B: TDateTime): Integer;
{ As CompareDateTime, for the times of day alone. }
function CompareTime(const A, B: TDateTime): Integer;
{ Whether A and B are less than a millisecond apart. }
function SameDateTime(const A, B: TDateTime): Boolean;
{ Whether A and B fall on one day. }
function SameDate(const A, B: TDateTime): Boolean;
{ Whether the times of day are less than a millisecond apart. }
function SameTime(const A, B: TDateTime): Boolean;
{ Whether Value lies between First and Last. }
function DateTimeInRange(Value, First, Last: TDateTime; Inclusive: Boolean = True): Boolean;
{ As DateTimeInRange, for the dates alone. }
function DateInRange(Value, First, Last: TDate; Inclusive: Boolean = True): Boolean;
