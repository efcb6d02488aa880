const
  MSecsPerMin = SecsPerMin * MSecsPerSec;
  MSecsPerHour = MinsPerHour * MSecsPerMin;

{ Before 1899 the days count backwards and the hours forwards; this scale is linear instead. }
function Linear(const Value: TDateTime): TDateTime;
begin
  Result := Value;
  if Value < 0 then
    Result := Trunc(Value) - Frac(Value);
end;

function FromLinear(const Days: TDateTime): TDateTime;
begin
  if Days >= 0 then
    Result := Days
  else
    Result := TimeStampToDateTime(MSecsToTimeStamp(Round(Days * MSecsPerDay) + Int64(DateDelta) * MSecsPerDay));
end;

function DaySpan(const A, B: TDateTime): Double;
begin
  Result := Abs(Linear(A) - Linear(B));
end;

function YearSpan(const A, B: TDateTime): Double;
begin
  Result := DaySpan(A, B) / ApproxDaysPerYear;
end;

function MonthSpan(const A, B: TDateTime): Double;
begin
  Result := DaySpan(A, B) / ApproxDaysPerMonth;
end;

function WeekSpan(const A, B: TDateTime): Double;
begin
  Result := DaySpan(A, B) / DaysPerWeek;
end;

function HourSpan(const A, B: TDateTime): Double;
begin
  Result := DaySpan(A, B) * HoursPerDay;
end;

function MinuteSpan(const A, B: TDateTime): Double;
begin
  Result := DaySpan(A, B) * MinsPerDay;
end;

function SecondSpan(const A, B: TDateTime): Double;
begin
  Result := DaySpan(A, B) * SecsPerDay;
end;

function MilliSecondSpan(const A, B: TDateTime): Double;
begin
  Result := DaySpan(A, B) * MSecsPerDay;
end;

function YearsBetween(const A, B: TDateTime; Exact: Boolean): Integer;
begin
  if Exact then
    Result := MonthsBetween(A, B, True) div MonthsPerYear
  else
    Result := Trunc(MilliSecondsBetween(A, B) / (ApproxDaysPerYear * MSecsPerDay));
end;

function MonthsBetween(const A, B: TDateTime; Exact: Boolean): Integer;
var
  Years, Months, Days: Word;
begin
  if not Exact then
    Exit(Trunc(MilliSecondsBetween(A, B) / (ApproxDaysPerMonth * MSecsPerDay)));
  PeriodBetween(A, B, Years, Months, Days);
  Result := Years * MonthsPerYear + Months;
end;

function WeeksBetween(const A, B: TDateTime): Integer;
begin
  Result := DaysBetween(A, B) div DaysPerWeek;
end;

function DaysBetween(const A, B: TDateTime): Integer;
begin
  Result := MilliSecondsBetween(A, B) div MSecsPerDay;
end;

function HoursBetween(const A, B: TDateTime): Int64;
begin
  Result := MilliSecondsBetween(A, B) div MSecsPerHour;
end;

function MinutesBetween(const A, B: TDateTime): Int64;
begin
  Result := MilliSecondsBetween(A, B) div MSecsPerMin;
end;

function SecondsBetween(const A, B: TDateTime): Int64;
begin
  Result := MilliSecondsBetween(A, B) div MSecsPerSec;
end;

function MilliSecondsBetween(const A, B: TDateTime): Int64;
begin
  Result := Trunc(MilliSecondSpan(A, B) + 0.5);
end;

procedure PeriodBetween(const A, B: TDateTime; out Years, Months, Days: Word);
var
  First, Last: TSystemTime;
  Total: Integer;
begin
  if A > B then
  begin
    PeriodBetween(B, A, Years, Months, Days);
    Exit;
  end;
  First := PartsOf(A);
  Last := PartsOf(B);
  Total := (Last.Year - First.Year) * MonthsPerYear + Last.Month - First.Month;
  if First.Day > Last.Day then
  begin
    Dec(Total);
    Inc(Last.Day, DaysInMonth(A));
  end;
  Years := Total div MonthsPerYear;
  Months := Total mod MonthsPerYear;
  Days := Last.Day - First.Day;
end;

function WithinPastYears(const A, B: TDateTime; const Limit: Int64): Boolean;
begin
  Result := YearsBetween(A, B) <= Limit;
end;

function WithinPastMonths(const A, B: TDateTime; const Limit: Int64): Boolean;
begin
  Result := MonthsBetween(A, B) <= Limit;
end;

function WithinPastWeeks(const A, B: TDateTime; const Limit: Int64): Boolean;
begin
  Result := WeeksBetween(A, B) <= Limit;
end;

function WithinPastDays(const A, B: TDateTime; const Limit: Int64): Boolean;
begin
  Result := DaysBetween(A, B) <= Limit;
end;

function WithinPastHours(const A, B: TDateTime; const Limit: Int64): Boolean;
begin
  Result := HoursBetween(A, B) <= Limit;
end;

function WithinPastMinutes(const A, B: TDateTime; const Limit: Int64): Boolean;
begin
  Result := MinutesBetween(A, B) <= Limit;
end;

function WithinPastSeconds(const A, B: TDateTime; const Limit: Int64): Boolean;
begin
  Result := SecondsBetween(A, B) <= Limit;
end;

function WithinPastMilliSeconds(const A, B: TDateTime; const Limit: Int64): Boolean;
begin
  Result := MilliSecondsBetween(A, B) <= Limit;
end;

function IncYear(const Value: TDateTime; const Count: Integer): TDateTime;
begin
  Result := IncMonth(Value, Count * MonthsPerYear);
end;

function IncWeek(const Value: TDateTime; const Count: Integer): TDateTime;
begin
  Result := IncDay(Value, Count * DaysPerWeek);
end;

function IncDay(const Value: TDateTime; const Count: Integer): TDateTime;
begin
  Result := FromLinear(Linear(Value) + Count);
end;

function IncHour(const Value: TDateTime; const Count: Int64): TDateTime;
begin
  Result := FromLinear(Linear(Value) + Count / HoursPerDay);
end;

function IncMinute(const Value: TDateTime; const Count: Int64): TDateTime;
begin
  Result := FromLinear(Linear(Value) + Count / MinsPerDay);
end;

function IncSecond(const Value: TDateTime; const Count: Int64): TDateTime;
begin
  Result := FromLinear(Linear(Value) + Count / SecsPerDay);
end;

function IncMilliSecond(const Value: TDateTime; const Count: Int64): TDateTime;
begin
  Result := FromLinear(Linear(Value) + Count / MSecsPerDay);
end;

function CompareDateTime(const A, B: TDateTime): Integer;
begin
  Result := 0;
  if not SameDateTime(A, B) then
    Result := 2 * Ord(Linear(A) > Linear(B)) - 1;
end;

function CompareDate(const A, B: TDateTime): Integer;
begin
  Result := CompareDateTime(Trunc(A), Trunc(B));
end;

function CompareTime(const A, B: TDateTime): Integer;
begin
  Result := CompareDateTime(Abs(Frac(A)), Abs(Frac(B)));
end;

function SameDateTime(const A, B: TDateTime): Boolean;
begin
  Result := Abs(A - B) < OneMillisecond;
end;

function SameDate(const A, B: TDateTime): Boolean;
begin
  Result := Trunc(A) = Trunc(B);
end;

function SameTime(const A, B: TDateTime): Boolean;
begin
  Result := CompareTime(A, B) = 0;
end;

function DateTimeInRange(Value, First, Last: TDateTime; Inclusive: Boolean): Boolean;
begin
  if Inclusive then
    Result := (First <= Value) and (Value <= Last)
  else
    Result := (First < Value) and (Value < Last);
end;

function DateInRange(Value, First, Last: TDate; Inclusive: Boolean): Boolean;
begin
  Result := DateTimeInRange(DateOf(Value), DateOf(First), DateOf(Last), Inclusive);
end;
