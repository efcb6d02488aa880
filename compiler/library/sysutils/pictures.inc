{ Numbers laid out by a picture such as '#,##0.00'. }

{ In the picture, 0 is a digit, # a digit if needed, a comma groups thousands and E+0 is an exponent.
  Semicolons start the pictures for negative numbers and for zero. }
function FormatFloat(const Picture: string; Value: Extended): string; overload;
function FormatFloat(const Picture: string; Value: Extended; const Settings: TFormatSettings): string; overload;
{ FormatFloat for an amount of money. }
function FormatCurr(const Picture: string; Value: Currency): string; overload;
function FormatCurr(const Picture: string; Value: Currency; const Settings: TFormatSettings): string; overload;
