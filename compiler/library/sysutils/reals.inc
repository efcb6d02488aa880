{ Reals and money to and from text. }

type
  TFloatFormat = (ffGeneral, ffExponent, ffFixed, ffNumber, ffCurrency);

{ Value with up to 15 significant digits, and an exponent only where that is shorter. }
function FloatToStr(Value: Extended): string; overload;
function FloatToStr(Value: Extended; const Settings: TFormatSettings): string; overload;
function FloatToStr(Value: Double): string; overload;
function FloatToStr(Value: Double; const Settings: TFormatSettings): string; overload;
function FloatToStr(Value: Single): string; overload;
function FloatToStr(Value: Single; const Settings: TFormatSettings): string; overload;
function FloatToStr(Value: Currency): string; overload;
function FloatToStr(Value: Currency; const Settings: TFormatSettings): string; overload;
function FloatToStr(Value: Int64): string; overload;
function FloatToStr(Value: Int64; const Settings: TFormatSettings): string; overload;
{ Precision counts significant digits. Digits counts decimals, or for ffExponent those of the exponent. }
function FloatToStrF(Value: Extended; Format: TFloatFormat; Precision, Digits: Integer): string; overload;
function FloatToStrF(Value: Extended; Format: TFloatFormat; Precision, Digits: Integer;
  const Settings: TFormatSettings): string; overload;
function FloatToStrF(Value: Double; Format: TFloatFormat; Precision, Digits: Integer): string; overload;
function FloatToStrF(Value: Double; Format: TFloatFormat; Precision, Digits: Integer;
  const Settings: TFormatSettings): string; overload;
function FloatToStrF(Value: Single; Format: TFloatFormat; Precision, Digits: Integer): string; overload;
function FloatToStrF(Value: Single; Format: TFloatFormat; Precision, Digits: Integer;
  const Settings: TFormatSettings): string; overload;
function FloatToStrF(Value: Currency; Format: TFloatFormat; Precision, Digits: Integer): string; overload;
function FloatToStrF(Value: Currency; Format: TFloatFormat; Precision, Digits: Integer;
  const Settings: TFormatSettings): string; overload;
function FloatToStrF(Value: Int64; Format: TFloatFormat; Precision, Digits: Integer): string; overload;
function FloatToStrF(Value: Int64; Format: TFloatFormat; Precision, Digits: Integer;
  const Settings: TFormatSettings): string; overload;
{ An amount with the decimals that it needs. }
function CurrToStr(Value: Currency): string; overload;
function CurrToStr(Value: Currency; const Settings: TFormatSettings): string; overload;
{ FloatToStrF for an amount of money. }
function CurrToStrF(Value: Currency; Format: TFloatFormat; Digits: Integer): string; overload;
function CurrToStrF(Value: Currency; Format: TFloatFormat; Digits: Integer;
  const Settings: TFormatSettings): string; overload;

{ Sets Value to the real that S represents. Returns False if S is malformed. }
function TryStrToFloat(const S: string; out Value: Single): Boolean; overload;
function TryStrToFloat(const S: string; out Value: Single; const Settings: TFormatSettings): Boolean; overload;
function TryStrToFloat(const S: string; out Value: Double): Boolean; overload;
function TryStrToFloat(const S: string; out Value: Double; const Settings: TFormatSettings): Boolean; overload;
function TryStrToFloat(const S: string; out Value: Extended): Boolean; overload;
function TryStrToFloat(const S: string; out Value: Extended; const Settings: TFormatSettings): Boolean; overload;
{ As StrToCurr, but returns False on failure. }
function TryStrToCurr(const S: string; out Value: Currency): Boolean; overload;
function TryStrToCurr(const S: string; out Value: Currency; const Settings: TFormatSettings): Boolean; overload;
{ The number that S represents. Raises EConvertError if there is none. }
function StrToFloat(const S: string): Extended; overload;
function StrToFloat(const S: string; const Settings: TFormatSettings): Extended; overload;
{ The number that S represents, or else Default. }
function StrToFloatDef(const S: string; Default: Extended): Extended; overload;
function StrToFloatDef(const S: string; Default: Extended; const Settings: TFormatSettings): Extended; overload;
{ The number that S represents. Raises EConvertError if there is none. }
function StrToCurr(const S: string): Currency; overload;
function StrToCurr(const S: string; const Settings: TFormatSettings): Currency; overload;
{ The number that S represents, or else Default. }
function StrToCurrDef(const S: string; Default: Currency): Currency; overload;
function StrToCurrDef(const S: string; Default: Currency; const Settings: TFormatSettings): Currency; overload;
{ As FloatToCurr, but returns False on failure. }
function TryFloatToCurr(Value: Extended; var Amount: Currency): Boolean;
{ Raises EConvertError if Value is too large. }
function FloatToCurr(Value: Extended): Currency;
{ Writes FloatToStrF's text to a buffer, and returns its length. }
function FloatToText(Buffer: PChar; Value: Extended; Format: TFloatFormat; Precision, Digits: Integer): Longint;
{ TryStrToFloat for a zero-terminated string. }
function TextToFloat(Buffer: PChar; out Value: Extended): Boolean;
