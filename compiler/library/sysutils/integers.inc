{ Integers and Booleans to and from text. }

var
  { What BoolToStr writes and StrToBool accepts; when empty, True and False. }
  TrueBoolStrs, FalseBoolStrs: array of string;

{ Value in decimal. }
function IntToStr(Value: Longint): string; overload;
function IntToStr(Value: Int64): string; overload;
function IntToStr(Value: QWord): string; overload;
{ Value in decimal. }
function UIntToStr(Value: Cardinal): string; overload;
function UIntToStr(Value: QWord): string; overload;
{ Value in hexadecimal, with at least Digits digits or else all of its type's. }
function IntToHex(Value: Longint; Digits: Integer): string; overload;
function IntToHex(Value: Int64; Digits: Integer): string; overload;
function IntToHex(Value: QWord; Digits: Integer): string; overload;
function IntToHex(Value: Byte): string; overload;
function IntToHex(Value: ShortInt): string; overload;
function IntToHex(Value: Word): string; overload;
function IntToHex(Value: SmallInt): string; overload;
function IntToHex(Value: Cardinal): string; overload;
function IntToHex(Value: Longint): string; overload;
function IntToHex(Value: QWord): string; overload;
function IntToHex(Value: Int64): string; overload;

{ Sets Value to the integer that S represents. Returns False if S is malformed. }
function TryStrToInt(const S: string; out Value: Longint): Boolean;
{ The integer that S represents. Raises EConvertError if there is none. }
function StrToInt(const S: string): Longint;
{ The integer that S represents, or else Default. }
function StrToIntDef(const S: string; Default: Longint): Longint;

{ As StrToInt64, but returns False on failure. }
function TryStrToInt64(const S: string; out Value: Int64): Boolean;
{ As StrToInt, for the type Int64. }
function StrToInt64(const S: string): Int64;
{ As StrToInt64, but returns Default on failure. }
function StrToInt64Def(const S: string; Default: Int64): Int64;

{ As StrToDWord, but returns False on failure. }
function TryStrToDWord(const S: string; out Value: DWord): Boolean;
{ As StrToInt, for the type DWord. }
function StrToDWord(const S: string): DWord;
{ As StrToDWord, but returns Default on failure. }
function StrToDWordDef(const S: string; Default: DWord): DWord;

{ As StrToQWord, but returns False on failure. }
function TryStrToQWord(const S: string; out Value: QWord): Boolean;
{ As StrToInt, for the type QWord. }
function StrToQWord(const S: string): QWord;
{ As StrToQWord, but returns Default on failure. }
function StrToQWordDef(const S: string; Default: QWord): QWord;

{ As StrToUInt, but returns False on failure. }
function TryStrToUInt(const S: string; out Value: Cardinal): Boolean;
{ As StrToInt, for the type UInt. }
function StrToUInt(const S: string): Cardinal;
{ As StrToUInt, but returns Default on failure. }
function StrToUIntDef(const S: string; Default: Cardinal): Cardinal;

{ As StrToUInt64, but returns False on failure. }
function TryStrToUInt64(const S: string; out Value: QWord): Boolean;
{ As StrToInt, for the type UInt64. }
function StrToUInt64(const S: string): QWord;
{ As StrToUInt64, but returns Default on failure. }
function StrToUInt64Def(const S: string; Default: QWord): QWord;

{ '-1' or '0'; with UseBoolStrs, 'True' or 'False'. }
function BoolToStr(B: Boolean; UseBoolStrs: Boolean = False): string; overload;
function BoolToStr(B: Boolean; const WhenTrue, WhenFalse: string): string; overload;
{ Accepts True, False and numbers, of which only zero is false. }
function TryStrToBool(const S: string; out Value: Boolean): Boolean; overload;
function TryStrToBool(const S: string; out Value: Boolean; const Settings: TFormatSettings): Boolean; overload;
{ As TryStrToBool, but raises EConvertError. }
function StrToBool(const S: string): Boolean; overload;
function StrToBool(const S: string; const Settings: TFormatSettings): Boolean; overload;
{ As StrToBool, but returns Default on failure. }
function StrToBoolDef(const S: string; Default: Boolean): Boolean; overload;
function StrToBoolDef(const S: string; Default: Boolean; const Settings: TFormatSettings): Boolean; overload;
