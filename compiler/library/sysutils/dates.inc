{ The calendar and the clock. A TDateTime counts days from 30 December 1899. }

type
  TDayTable = array[1..12] of Word;
  PDayTable = ^TDayTable;

  TSystemTime = record
    Year, Month, DayOfWeek, Day: Word;
    Hour, Minute, Second, MilliSecond: Word;
  end;

  { Milliseconds since midnight, and days with 1 January 0001 as the first. }
  TTimeStamp = record
    Time: Longint;
    Date: Longint;
  end;

const
  HoursPerDay = 24;
  MinsPerHour = 60;
  SecsPerMin = 60;
  MSecsPerSec = 1000;
  MinsPerDay = HoursPerDay * MinsPerHour;
  SecsPerHour = MinsPerHour * SecsPerMin;
  SecsPerDay = MinsPerDay * SecsPerMin;
  MSecsPerDay = SecsPerDay * MSecsPerSec;
  { The days from the start of the year 1 to TDateTime's zero. }
  DateDelta = 693594;
  { 1 January 1970. }
  UnixDateDelta = 25569;
  JulianEpoch = TDateTime(-2415018.5);
  UnixEpoch = TDateTime(25569.0);
  MinDateTime: TDateTime = -693593.0;
  MaxDateTime: TDateTime = 2958465.99999;
  { The days of each month; the first index is whether it is a leap year. }
  MonthDays: array[Boolean] of TDayTable = (
    (31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31),
    (31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31));

{ Whether the year has 366 days. }
function IsLeapYear(Year: Word): Boolean;
{ Sets Date to this day. Returns False if there is no such day. }
function TryEncodeDate(Year, Month, Day: Word; out Date: TDateTime): Boolean;
{ As EncodeTime, but returns False on failure. }
function TryEncodeTime(Hour, Minute, Second, MilliSecond: Word; out Time: TDateTime): Boolean;
{ Raises EConvertError if there is no such day. }
function EncodeDate(Year, Month, Day: Word): TDateTime;
{ Raises EConvertError if there is no such time of day. }
function EncodeTime(Hour, Minute, Second, MilliSecond: Word): TDateTime;
{ The day of Date at the time of day of Time. }
function ComposeDateTime(Date, Time: TDateTime): TDateTime;
{ Rounds to the millisecond. }
function DateTimeToTimeStamp(DateTime: TDateTime): TTimeStamp;
{ Undoes DateTimeToTimeStamp. }
function TimeStampToDateTime(const Stamp: TTimeStamp): TDateTime;
{ Undoes TimeStampToMSecs. }
function MSecsToTimeStamp(MSecs: Comp): TTimeStamp;
{ The whole time stamp in milliseconds. }
function TimeStampToMSecs(const Stamp: TTimeStamp): Comp;
{ The year, month and day of a moment. }
procedure DecodeDate(Date: TDateTime; out Year, Month, Day: Word);
{ Returns whether the year is a leap year. }
function DecodeDateFully(const DateTime: TDateTime; out Year, Month, Day, WeekDay: Word): Boolean;
{ The fields of the time of day, rounded to the millisecond. }
procedure DecodeTime(Time: TDateTime; out Hour, Minute, Second, MilliSecond: Word);
{ Decodes a moment into its fields. Sunday is day 0 of the week. }
procedure DateTimeToSystemTime(DateTime: TDateTime; out Parts: TSystemTime);
{ Undoes DateTimeToSystemTime. }
function SystemTimeToDateTime(const Parts: TSystemTime): TDateTime;
{ 1 for Sunday to 7 for Saturday. }
function DayOfWeek(DateTime: TDateTime): Integer;
{ A day past the end of the new month becomes its last. }
procedure IncAMonth(var Year, Month, Day: Word; Months: Integer = 1);
{ The same day and time, some months later or earlier. }
function IncMonth(const DateTime: TDateTime; Months: Integer = 1): TDateTime;
{ Changes the time of day and keeps the date. }
procedure ReplaceTime(var DateTime: TDateTime; NewTime: TDateTime);
{ Changes the date and keeps the time of day. }
procedure ReplaceDate(var DateTime: TDateTime; const NewDate: TDateTime);

{ The local date and time. }
function Now: TDateTime;
{ Today. }
function Date: TDateTime;
{ The local time of day. }
function Time: TDateTime;
{ The fields of Now. }
procedure GetLocalTime(var Parts: TSystemTime);
{ The year of Now. }
function CurrentYear: Word;
{ The minutes to add to local time to get UTC. }
function GetLocalTimeOffset: Integer;
{ Milliseconds from some fixed moment. }
function GetTickCount64: QWord;
{ The low 32 bits of GetTickCount64. }
function GetTickCount: LongWord;
{ Converts what FileAge gives. }
function FileDateToDateTime(FileDate: Longint): TDateTime;
{ Undoes FileDateToDateTime. }
function DateTimeToFileDate(DateTime: TDateTime): Longint;
