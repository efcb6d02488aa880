class function TByteHelper.Size: Integer; static;
begin
  Result := SizeOf(Byte);
end;

class function TByteHelper.Parse(const S: string): Byte; static;
begin
  Result := StrToInt(S);
end;

class function TByteHelper.TryParse(const S: string; out Value: Byte): Boolean; static;
var
  ErrorPosition: Integer;
begin
  Val(S, Value, ErrorPosition);
  Result := ErrorPosition = 0;
end;

function TByteHelper.ToBoolean: Boolean;
begin
  Result := Self <> 0;
end;

function TByteHelper.ToDouble: Double;
begin
  Result := Self;
end;

function TByteHelper.ToHexString(Digits: Integer): string;
begin
  Result := IntToHex(Self, Digits);
end;

function TByteHelper.ToString: string;
begin
  Result := IntToStr(Self);
end;

class function TShortIntHelper.Size: Integer; static;
begin
  Result := SizeOf(ShortInt);
end;

class function TShortIntHelper.Parse(const S: string): ShortInt; static;
begin
  Result := StrToInt(S);
end;

class function TShortIntHelper.TryParse(const S: string; out Value: ShortInt): Boolean; static;
var
  ErrorPosition: Integer;
begin
  Val(S, Value, ErrorPosition);
  Result := ErrorPosition = 0;
end;

function TShortIntHelper.ToBoolean: Boolean;
begin
  Result := Self <> 0;
end;

function TShortIntHelper.ToDouble: Double;
begin
  Result := Self;
end;

function TShortIntHelper.ToHexString(Digits: Integer): string;
begin
  Result := IntToHex(Self, Digits);
end;

function TShortIntHelper.ToString: string;
begin
  Result := IntToStr(Self);
end;

class function TSmallIntHelper.Size: Integer; static;
begin
  Result := SizeOf(SmallInt);
end;

class function TSmallIntHelper.Parse(const S: string): SmallInt; static;
begin
  Result := StrToInt(S);
end;

class function TSmallIntHelper.TryParse(const S: string; out Value: SmallInt): Boolean; static;
var
  ErrorPosition: Integer;
begin
  Val(S, Value, ErrorPosition);
  Result := ErrorPosition = 0;
end;

function TSmallIntHelper.ToBoolean: Boolean;
begin
  Result := Self <> 0;
end;

function TSmallIntHelper.ToDouble: Double;
begin
  Result := Self;
end;

function TSmallIntHelper.ToHexString(Digits: Integer): string;
begin
  Result := IntToHex(Self, Digits);
end;

function TSmallIntHelper.ToString: string;
begin
  Result := IntToStr(Self);
end;

class function TWordHelper.Size: Integer; static;
begin
  Result := SizeOf(Word);
end;

class function TWordHelper.Parse(const S: string): Word; static;
begin
  Result := StrToInt(S);
end;

class function TWordHelper.TryParse(const S: string; out Value: Word): Boolean; static;
var
  ErrorPosition: Integer;
begin
  Val(S, Value, ErrorPosition);
  Result := ErrorPosition = 0;
end;

function TWordHelper.ToBoolean: Boolean;
begin
  Result := Self <> 0;
end;

function TWordHelper.ToDouble: Double;
begin
  Result := Self;
end;

function TWordHelper.ToHexString(Digits: Integer): string;
begin
  Result := IntToHex(Self, Digits);
end;

function TWordHelper.ToString: string;
begin
  Result := IntToStr(Self);
end;

class function TCardinalHelper.Size: Integer; static;
begin
  Result := SizeOf(Cardinal);
end;

class function TCardinalHelper.Parse(const S: string): Cardinal; static;
begin
  Result := StrToDWord(S);
end;

class function TCardinalHelper.TryParse(const S: string; out Value: Cardinal): Boolean; static;
var
  ErrorPosition: Integer;
begin
  Val(S, Value, ErrorPosition);
  Result := ErrorPosition = 0;
end;

function TCardinalHelper.ToBoolean: Boolean;
begin
  Result := Self <> 0;
end;

function TCardinalHelper.ToDouble: Double;
begin
  Result := Self;
end;

function TCardinalHelper.ToHexString(Digits: Integer): string;
begin
  Result := IntToHex(Self, Digits);
end;

function TCardinalHelper.ToString: string;
begin
  Result := IntToStr(Self);
end;

class function TIntegerHelper.Size: Integer; static;
begin
  Result := SizeOf(Integer);
end;

class function TIntegerHelper.Parse(const S: string): Integer; static;
begin
  Result := StrToInt(S);
end;

class function TIntegerHelper.TryParse(const S: string; out Value: Integer): Boolean; static;
var
  ErrorPosition: Integer;
begin
  Val(S, Value, ErrorPosition);
  Result := ErrorPosition = 0;
end;

function TIntegerHelper.ToBoolean: Boolean;
begin
  Result := Self <> 0;
end;

function TIntegerHelper.ToDouble: Double;
begin
  Result := Self;
end;

function TIntegerHelper.ToHexString(Digits: Integer): string;
begin
  Result := IntToHex(Self, Digits);
end;

function TIntegerHelper.ToString: string;
begin
  Result := IntToStr(Self);
end;

class function TInt64Helper.Size: Integer; static;
begin
  Result := SizeOf(Int64);
end;

class function TInt64Helper.Parse(const S: string): Int64; static;
begin
  Result := StrToInt64(S);
end;

class function TInt64Helper.TryParse(const S: string; out Value: Int64): Boolean; static;
var
  ErrorPosition: Integer;
begin
  Val(S, Value, ErrorPosition);
  Result := ErrorPosition = 0;
end;

function TInt64Helper.ToBoolean: Boolean;
begin
  Result := Self <> 0;
end;

function TInt64Helper.ToDouble: Double;
begin
  Result := Self;
end;

function TInt64Helper.ToHexString(Digits: Integer): string;
begin
  Result := IntToHex(Self, Digits);
end;

function TInt64Helper.ToString: string;
begin
  Result := IntToStr(Self);
end;

class function TQWordHelper.Size: Integer; static;
begin
  Result := SizeOf(QWord);
end;

class function TQWordHelper.Parse(const S: string): QWord; static;
begin
  Result := StrToQWord(S);
end;

class function TQWordHelper.TryParse(const S: string; out Value: QWord): Boolean; static;
var
  ErrorPosition: Integer;
begin
  Val(S, Value, ErrorPosition);
  Result := ErrorPosition = 0;
end;

function TQWordHelper.ToBoolean: Boolean;
begin
  Result := Self <> 0;
end;

function TQWordHelper.ToDouble: Double;
begin
  Result := Self;
end;

function TQWordHelper.ToHexString(Digits: Integer): string;
begin
  Result := IntToHex(Self, Digits);
end;

function TQWordHelper.ToString: string;
begin
  Result := IntToStr(Self);
end;

class function TSingleHelper.Parse(const S: string): Single; static;
begin
  Result := StrToFloat(S);
end;

class function TSingleHelper.TryParse(const S: string; out Value: Single): Boolean; static;
begin
  Result := TryStrToFloat(S, Value);
end;

function TSingleHelper.IsNan: Boolean;
begin
  Result := FloatToStr(Self) = 'Nan';
end;

function TSingleHelper.IsInfinity: Boolean;
begin
  Result := FloatToStr(Self).EndsWith('Inf');
end;

function TSingleHelper.ToString: string;
begin
  Result := FloatToStr(Self);
end;

function TSingleHelper.ToString(const Settings: TFormatSettings): string;
begin
  Result := FloatToStr(Self, Settings);
end;

function TSingleHelper.ToString(Format: TFloatFormat; Precision, Digits: Integer): string;
begin
  Result := FloatToStrF(Self, Format, Precision, Digits);
end;

class function TDoubleHelper.Parse(const S: string): Double; static;
begin
  Result := StrToFloat(S);
end;

class function TDoubleHelper.TryParse(const S: string; out Value: Double): Boolean; static;
begin
  Result := TryStrToFloat(S, Value);
end;

function TDoubleHelper.IsNan: Boolean;
begin
  Result := FloatToStr(Self) = 'Nan';
end;

function TDoubleHelper.IsInfinity: Boolean;
begin
  Result := FloatToStr(Self).EndsWith('Inf');
end;

function TDoubleHelper.ToString: string;
begin
  Result := FloatToStr(Self);
end;

function TDoubleHelper.ToString(const Settings: TFormatSettings): string;
begin
  Result := FloatToStr(Self, Settings);
end;

function TDoubleHelper.ToString(Format: TFloatFormat; Precision, Digits: Integer): string;
begin
  Result := FloatToStrF(Self, Format, Precision, Digits);
end;

class function TExtendedHelper.Parse(const S: string): Extended; static;
begin
  Result := StrToFloat(S);
end;

class function TExtendedHelper.TryParse(const S: string; out Value: Extended): Boolean; static;
begin
  Result := TryStrToFloat(S, Value);
end;

function TExtendedHelper.IsNan: Boolean;
begin
  Result := FloatToStr(Self) = 'Nan';
end;

function TExtendedHelper.IsInfinity: Boolean;
begin
  Result := FloatToStr(Self).EndsWith('Inf');
end;

function TExtendedHelper.ToString: string;
begin
  Result := FloatToStr(Self);
end;

function TExtendedHelper.ToString(const Settings: TFormatSettings): string;
begin
  Result := FloatToStr(Self, Settings);
end;

function TExtendedHelper.ToString(Format: TFloatFormat; Precision, Digits: Integer): string;
begin
  Result := FloatToStrF(Self, Format, Precision, Digits);
end;

class function TBooleanHelper.Parse(const S: string): Boolean; static;
begin
  Result := StrToBool(S);
end;

function TBooleanHelper.ToInteger: Integer;
begin
  Result := Ord(Self);
end;

function TBooleanHelper.ToString(UseBoolStrs: TUseBoolStrs): string;
begin
  Result := BoolToStr(Self, UseBoolStrs = TUseBoolStrs.True);
end;

class function TGuidHelper.NewGuid: TGuid; static;
begin
  CreateGUID(Result);
end;

function TGuidHelper.ToString(SkipBrackets: Boolean): string;
begin
  Result := GUIDToString(Self);
  if SkipBrackets then
    Result := Copy(Result, 2, Length(Result) - 2);
end;
