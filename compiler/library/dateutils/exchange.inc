{ Other ways to count time, and dates from text. }

{ The days since noon on 1 January 4713 BC. }
function DateTimeToJulianDate(const Value: TDateTime): Double;
{ Undoes DateTimeToJulianDate. }
function JulianDateToDateTime(const Value: Double): TDateTime;
{ The days since 17 November 1858. }
function DateTimeToModifiedJulianDate(const Value: TDateTime): Double;
{ Undoes DateTimeToModifiedJulianDate. }
function ModifiedJulianDateToDateTime(const Value: Double): TDateTime;
{ Offset is the minutes by which local time is ahead. }
function UniversalTimeToLocal(Value: TDateTime; Offset: Integer): TDateTime;
function UniversalTimeToLocal(Value: TDateTime): TDateTime;
{ Undoes UniversalTimeToLocal. }
function LocalTimeToUniversal(Value: TDateTime; Offset: Integer): TDateTime;
function LocalTimeToUniversal(Value: TDateTime): TDateTime;
{ The seconds since the start of 1970. }
function DateTimeToUnix(const Value: TDateTime; IsUTC: Boolean = True): Int64;
{ Undoes DateTimeToUnix. }
function UnixToDateTime(const Value: Int64; InUTC: Boolean = True): TDateTime;

{ Reads what FormatDateTime would write for this picture. Raises EConvertError. }
function ScanDateTime(const Picture, S: string; Start: Integer = 1): TDateTime;
function ScanDateTime(const Picture, S: string; const Settings: TFormatSettings; Start: Integer = 1): TDateTime;

{ As in 2024-02-29T18:00:00.000Z. }
function DateToISO8601(const Value: TDateTime; IsUTC: Boolean = True): string;
{ Reads a date, a time and a zone, with or without dashes and colons. Raises EConvertError. }
function ISO8601ToDate(const S: string; InUTC: Boolean = True): TDateTime;
{ As ISO8601ToDate, but returns False on failure. }
function TryISO8601ToDate(const S: string; out Value: TDateTime; InUTC: Boolean = True): Boolean;
{ As ISO8601ToDate, but returns Default on failure. }
function ISO8601ToDateDef(const S: string; Default: TDateTime; InUTC: Boolean = True): TDateTime;
