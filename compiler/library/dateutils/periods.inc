{ The starts and ends of periods, and positions within them. A period ends on its last millisecond. }

{ The start of this year. }
function StartOfAYear(const Year: Word): TDateTime;
{ The end of this year. }
function EndOfAYear(const Year: Word): TDateTime;
{ The start of the year that Value is in. }
function StartOfTheYear(const Value: TDateTime): TDateTime;
{ The end of the year that Value is in. }
function EndOfTheYear(const Value: TDateTime): TDateTime;
{ The start of this month. }
function StartOfAMonth(const Year, Month: Word): TDateTime;
{ The end of this month. }
function EndOfAMonth(const Year, Month: Word): TDateTime;
{ The start of the month that Value is in. }
function StartOfTheMonth(const Value: TDateTime): TDateTime;
{ The end of the month that Value is in. }
function EndOfTheMonth(const Value: TDateTime): TDateTime;
{ The start of this week. }
function StartOfAWeek(const Year, Week: Word; const WeekDay: Word = DayMonday): TDateTime;
{ The end of this week. }
function EndOfAWeek(const Year, Week: Word; const WeekDay: Word = DaySunday): TDateTime;
{ The start of the week that Value is in. }
function StartOfTheWeek(const Value: TDateTime): TDateTime;
{ The end of the week that Value is in. }
function EndOfTheWeek(const Value: TDateTime): TDateTime;
{ The start of this day. }
function StartOfADay(const Year, Month, Day: Word): TDateTime;
function StartOfADay(const Year, Day: Word): TDateTime;
{ The end of this day. }
function EndOfADay(const Year, Month, Day: Word): TDateTime;
function EndOfADay(const Year, Day: Word): TDateTime;
{ The start of the day that Value is in. }
function StartOfTheDay(const Value: TDateTime): TDateTime;
{ The end of the day that Value is in. }
function EndOfTheDay(const Value: TDateTime): TDateTime;

{ Months, weeks and days count from 1; the smaller units from 0. }
function MonthOfTheYear(const Value: TDateTime): Word;
{ Which week of its year Value is in, from 1. }
function WeekOfTheYear(const Value: TDateTime): Word;
function WeekOfTheYear(const Value: TDateTime; out Year: Word): Word;
{ Which week of its month Value is in, from 1. }
function WeekOfTheMonth(const Value: TDateTime): Word;
function WeekOfTheMonth(const Value: TDateTime; out Year, Month: Word): Word;
{ Which day of its year Value is in, from 1. }
function DayOfTheYear(const Value: TDateTime): Word;
{ Which day of its month Value is in, from 1. }
function DayOfTheMonth(const Value: TDateTime): Word;
{ 1 for Monday to 7 for Sunday. }
function DayOfTheWeek(const Value: TDateTime): Word;
{ The whole hours since the start of the year. }
function HourOfTheYear(const Value: TDateTime): Word;
{ The whole minutes since the start of the year. }
function MinuteOfTheYear(const Value: TDateTime): LongWord;
{ The whole seconds since the start of the year. }
function SecondOfTheYear(const Value: TDateTime): LongWord;
{ The whole milliseconds since the start of the year. }
function MilliSecondOfTheYear(const Value: TDateTime): Int64;
{ The whole hours since the start of the month. }
function HourOfTheMonth(const Value: TDateTime): Word;
{ The whole minutes since the start of the month. }
function MinuteOfTheMonth(const Value: TDateTime): Word;
{ The whole seconds since the start of the month. }
function SecondOfTheMonth(const Value: TDateTime): LongWord;
{ The whole milliseconds since the start of the month. }
function MilliSecondOfTheMonth(const Value: TDateTime): LongWord;
{ The whole hours since the start of the week. }
function HourOfTheWeek(const Value: TDateTime): Word;
{ The whole minutes since the start of the week. }
function MinuteOfTheWeek(const Value: TDateTime): Word;
{ The whole seconds since the start of the week. }
function SecondOfTheWeek(const Value: TDateTime): LongWord;
{ The whole milliseconds since the start of the week. }
function MilliSecondOfTheWeek(const Value: TDateTime): LongWord;
{ The whole hours since the start of the day. }
function HourOfTheDay(const Value: TDateTime): Word;
{ The whole minutes since the start of the day. }
function MinuteOfTheDay(const Value: TDateTime): Word;
{ The whole seconds since the start of the day. }
function SecondOfTheDay(const Value: TDateTime): LongWord;
{ The whole milliseconds since the start of the day. }
function MilliSecondOfTheDay(const Value: TDateTime): LongWord;
{ The whole minutes since the start of the hour. }
function MinuteOfTheHour(const Value: TDateTime): Word;
{ The whole seconds since the start of the hour. }
function SecondOfTheHour(const Value: TDateTime): Word;
{ The whole milliseconds since the start of the hour. }
function MilliSecondOfTheHour(const Value: TDateTime): LongWord;
{ The whole seconds since the start of the minute. }
function SecondOfTheMinute(const Value: TDateTime): Word;
{ The whole milliseconds since the start of the minute. }
function MilliSecondOfTheMinute(const Value: TDateTime): LongWord;
{ The whole milliseconds since the start of the second. }
function MilliSecondOfTheSecond(const Value: TDateTime): Word;
