{ Dates and times, to and from text. }
{$mode objfpc}{$H+}
uses SysUtils;

const
  Moments: array[0..5] of Double = (0, 45351.75, 36526.000011574, -1.25, 2958465.5, 44000.99999999999);
  Pictures: array[0..11] of string = ('', 'c', 'f', 'yyyy-mm-dd hh:nn:ss.zzz', 'd/m/yy h:m:s z', 'ddd dddd mmm mmmm',
    'ddddd dddddd', 't tt', 'hh:mm AM/PM', 'h a/p ampm', '"on" dd ''of'' mm', 'hh mm');
  Texts: array[0..17] of string = ('29-2-2024', '29-2-2023', '1-2-03', '1-2-99', '1/2/2003', '', '1-2-3-4', '1-2-2003 4:05',
    '4:05:06.78', '4:05 pm', '12:00 AM', '13:00 pm', '25:00', '4:', 'x', ' 1-2-2003 ', '1-2-0003', '1-13-2003');
var
  Moment: Double;
  Value: TDateTime;
  S: string;
  I: Integer;
begin
  for Moment in Moments do
  begin
    for S in Pictures do
      Write(FormatDateTime(S, Moment), '|');
    WriteLn;
    WriteLn(DateToStr(Moment), ' ', TimeToStr(Moment), ' ', DateTimeToStr(Moment), ' ', DayOfWeek(Moment), ' ',
      DateTimeToStr(IncMonth(Moment, -12)), ' ', DateTimeToTimeStamp(Moment).Date, ' ', DateTimeToTimeStamp(Moment).Time);
  end;
  for S in Texts do
    for I := 0 to 2 do
      try
        case I of
          0: Value := StrToDate(S);
          1: Value := StrToTime(S);
          2: Value := StrToDateTime(S);
        end;
        WriteLn(S, ' = ', FormatDateTime('yyyy-mm-dd hh:nn:ss.zzz', Value));
      except
        on E: EConvertError do WriteLn(S, ' ', I, ': ', E.Message);
      end;
  WriteLn(EncodeDate(1, 1, 1): 0: 0, EncodeTime(1, 2, 3, 4), EncodeTime(23, 59, 59, 999), TryEncodeTime(24, 0, 0, 0, Value));
  WriteLn(UnixEpoch: 0: 1, JulianEpoch: 0: 1, Now > EncodeDate(2020, 1, 1));
  try
    EncodeDate(2023, 2, 29);
  except
    on E: EConvertError do WriteLn(E.Message);
  end;
end.
