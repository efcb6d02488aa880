{ Reals as text: FloatToStr, FloatToStrF, FormatFloat and back. }
{$mode objfpc}{$H+}
uses SysUtils;

const
  Values: array[0..15] of Double = (0, 1, -1, 0.5, -0.001, 0.1, 1234.5678, -1234567.891, 0.00001234,
    0.000001, 999.9996, 1e15, 123456789012345678, 2.675, 1.5e-30, 99999.5);
  Pictures: array[0..17] of string = ('', '0', '0.00', '#.##', '#,##0.00', '#,##0.00;(#,##0.00)',
    '0.0;;zero', '0.000E+00', '#.###E-0', '00.0e+0', '000000', '"$"0.0 ''each''', '#', '0.', '.00',
    '##-##', '0.0#%', ',0');
  Texts: array[0..10] of string = ('1.5', ' 2.5 ', '1,5', '', '1e3', '-.5', '5.', 'abc', '1e', '+3', '1 2');
var
  D: Double;
  S: Single;
  C: Currency;
  Text: string;
  F: TFloatFormat;
  I: Integer;
  Settings: TFormatSettings;
begin
  for D in Values do
  begin
    S := D;
    WriteLn(FloatToStr(D), ' ', FloatToStr(S));
    for F := Low(F) to High(F) do
      WriteLn('  ', FloatToStrF(D, F, 4, 2), ' ', FloatToStrF(D, F, 15, 0), ' ', FloatToStrF(D, F, 1, 4), ' ',
        FloatToStrF(D, F, 18, 3), ' ', FloatToStrF(S, F, 7, 1));
    for Text in Pictures do
      Write(FormatFloat(Text, D), '|');
    WriteLn;
    WriteLn(Format('%f %.3f %g %.4g %e %.3e %n %m %.0f', [D, D, D, D, D, D, D, D, D]));
    if Abs(D) < 1e14 then
    begin
      C := D;
      WriteLn(CurrToStr(C), ' ', FloatToStr(C), ' ', CurrToStrF(C, ffCurrency, 2), ' ', CurrToStrF(C, ffNumber, 1),
        ' ', FormatCurr('0.00', C), Format(' %m %f %g %e', [C, C, C, C]));
    end;
  end;
  WriteLn(FloatToStr(1 / 3), ' ', FloatToStr(100), ' ', Format('%g %g', [0.1, Pi]));
  for Text in Texts do
    WriteLn(TryStrToFloat(Text, D), ' ', FloatToStr(StrToFloatDef(Text, -7)), ' ', CurrToStr(StrToCurrDef(Text, -7)));
  Settings := DefaultFormatSettings;
  Settings.DecimalSeparator := ',';
  Settings.ThousandSeparator := '.';
  WriteLn(FloatToStr(StrToFloat('1,25', Settings), Settings), ' ', FormatFloat('#,##0.0', 12345.67, Settings));
  for I := 0 to 10 do
  begin
    Settings.NegCurrFormat := I;
    Settings.CurrencyFormat := I mod 4;
    WriteLn(CurrToStrF(-1234.5, ffCurrency, 2, Settings), ' ', CurrToStrF(1234.5, ffCurrency, 2, Settings));
  end;
end.
