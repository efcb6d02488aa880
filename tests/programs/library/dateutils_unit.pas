{ Calendar arithmetic, also before 1899. }
{$mode objfpc}{$H+}
uses SysUtils, DateUtils;

function Shown(Value: TDateTime): string;
begin
  Result := FormatDateTime('yyyy-mm-dd hh:nn:ss.zzz" "', Value);
end;

const
  Moments: array[0..4] of Double = (45351.75, 36526.000011574, 44197.5, 43829.999, -400.25);
var
  A, B: Double;
  Years, Months, Days: Word;
begin
  for A in Moments do
  begin
    WriteLn(Shown(A), WeekOf(A), ' ', WeekOfTheMonth(A), ' ', DayOfTheWeek(A), ' ', WeeksInYear(A), ' ', DaysInMonth(A), ' ', NthDayOfWeek(A), IsPM(A));
    WriteLn(Shown(IncYear(A)), Shown(IncDay(A, 500)), Shown(IncHour(A, -30)), Shown(IncMilliSecond(A, 1500)), Shown(RecodeHour(A, 3)));
    if A < 0 then
      Continue;
    WriteLn(DayOfTheYear(A), ' ', MilliSecondOfTheYear(A), ' ', MinuteOfTheMonth(A), ' ', SecondOfTheWeek(A), ' ', SecondOfTheHour(A));
    WriteLn(Shown(StartOfTheWeek(A)), Shown(EndOfTheWeek(A)), Shown(EndOfTheMonth(A)), Shown(EndOfTheYear(A)), Shown(EndOfTheDay(A)));
    WriteLn(DateTimeToUnix(A), ' ', Shown(UnixToDateTime(DateTimeToUnix(A))), DateTimeToJulianDate(A): 0: 4, ' ', DateToISO8601(A));
    for B in Moments do
    begin
      PeriodBetween(A, B, Years, Months, Days);
      WriteLn(YearsBetween(A, B), ' ', MonthsBetween(A, B), ' ', DaysBetween(A, B), ' ', MinutesBetween(A, B), ' ', MilliSecondsBetween(A, B), ' ',
        HourSpan(A, B): 0: 3, ' ', Years, '/', Months, '/', Days, ' ', CompareDateTime(A, B), CompareDate(A, B));
    end;
  end;
  WriteLn(Shown(EncodeDateWeek(2020, 53, 5)), Shown(EncodeDateDay(2024, 60)), Shown(EncodeDayOfWeekInMonth(2024, 11, 4, DayThursday)), Shown(EncodeDateMonthWeek(2024, 3, 1, 1)));
  WriteLn(Shown(ScanDateTime('dd mmm yyyy hh:mm', '05 Mar 2021 07:08')), Shown(ScanDateTime('yymmdd', '990102')), Shown(ScanDateTime('h:nn am/pm', '3:04 PM')));
  WriteLn(Shown(ISO8601ToDate('2021-03-05T07:08:09.123+01:30')), Shown(ISO8601ToDate('2021-03-05T07:08:09Z')), TryISO8601ToDate('nonsense', A));
  try
    EncodeDateTime(2023, 2, 30, 1, 2, 3, 4);
  except
    on E: EConvertError do WriteLn(E.Message);
  end;
end.
