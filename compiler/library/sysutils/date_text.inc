{ Dates and times to and from text. }

{ In the picture, runs of y, m, d, h, n, s and z stand for the year down to the milliseconds. }
function FormatDateTime(const Picture: string; DateTime: TDateTime): string; overload;
function FormatDateTime(const Picture: string; DateTime: TDateTime; const Settings: TFormatSettings): string; overload;
{ FormatDateTime as a procedure. }
procedure DateTimeToString(out S: string; const Picture: string; const DateTime: TDateTime); overload;
procedure DateTimeToString(out S: string; const Picture: string; const DateTime: TDateTime;
  const Settings: TFormatSettings); overload;
{ The date in ShortDateFormat. }
function DateToStr(Date: TDateTime): string; overload;
function DateToStr(Date: TDateTime; const Settings: TFormatSettings): string; overload;
{ The time in LongTimeFormat. }
function TimeToStr(Time: TDateTime): string; overload;
function TimeToStr(Time: TDateTime; const Settings: TFormatSettings): string; overload;
{ The date, and the time unless it is midnight. }
function DateTimeToStr(DateTime: TDateTime; ForceTimeIfZero: Boolean = False): string; overload;
function DateTimeToStr(DateTime: TDateTime; const Settings: TFormatSettings;
  ForceTimeIfZero: Boolean = False): string; overload;

{ Reads a date whose numbers are in the order of ShortDateFormat. Raises EConvertError. }
function StrToDate(const S: string): TDateTime; overload;
function StrToDate(const S: string; const Settings: TFormatSettings): TDateTime; overload;
{ As StrToDate, but returns False on failure. }
function TryStrToDate(const S: string; out Value: TDateTime): Boolean; overload;
function TryStrToDate(const S: string; out Value: TDateTime; const Settings: TFormatSettings): Boolean; overload;
{ As StrToDate, but returns Default on failure. }
function StrToDateDef(const S: string; const Default: TDateTime): TDateTime; overload;
function StrToDateDef(const S: string; const Default: TDateTime; const Settings: TFormatSettings): TDateTime; overload;
{ Reads hours, and if given minutes, seconds, milliseconds and AM or PM. Raises EConvertError. }
function StrToTime(const S: string): TDateTime; overload;
function StrToTime(const S: string; const Settings: TFormatSettings): TDateTime; overload;
{ As StrToTime, but returns False on failure. }
function TryStrToTime(const S: string; out Value: TDateTime): Boolean; overload;
function TryStrToTime(const S: string; out Value: TDateTime; const Settings: TFormatSettings): Boolean; overload;
{ As StrToTime, but returns Default on failure. }
function StrToTimeDef(const S: string; const Default: TDateTime): TDateTime; overload;
function StrToTimeDef(const S: string; const Default: TDateTime; const Settings: TFormatSettings): TDateTime; overload;
{ Reads a date, a time or both. Raises EConvertError. }
function StrToDateTime(const S: string): TDateTime; overload;
function StrToDateTime(const S: string; const Settings: TFormatSettings): TDateTime; overload;
{ As StrToDateTime, but returns False on failure. }
function TryStrToDateTime(const S: string; out Value: TDateTime): Boolean; overload;
function TryStrToDateTime(const S: string; out Value: TDateTime; const Settings: TFormatSettings): Boolean; overload;
{ As StrToDateTime, but returns Default on failure. }
function StrToDateTimeDef(const S: string; const Default: TDateTime): TDateTime; overload;
function StrToDateTimeDef(const S: string; const Default: TDateTime;
  const Settings: TFormatSettings): TDateTime; overload;
function StrToDate(const S: string; Separator: Char): TDateTime; overload;
function StrToDate(const S, Picture: string; Separator: Char): TDateTime; overload;
function TryStrToDate(const S: string; out Value: TDateTime; Separator: Char): Boolean; overload;
function TryStrToDate(const S: string; out Value: TDateTime; const Picture: string;
  Separator: Char = #0): Boolean; overload;
