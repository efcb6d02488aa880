function IntToStr(Value: Longint): string;
begin
  Str(Value, Result);
end;

function IntToStr(Value: Int64): string;
begin
  Str(Value, Result);
end;

function IntToStr(Value: QWord): string;
begin
  Str(Value, Result);
end;

function UIntToStr(Value: Cardinal): string;
begin
  Str(Value, Result);
end;

function UIntToStr(Value: QWord): string;
begin
  Str(Value, Result);
end;

function IntToHex(Value: Longint; Digits: Integer): string;
begin
  Result := IntToHex(QWord(Cardinal(Value)), Digits);
end;

function IntToHex(Value: Int64; Digits: Integer): string;
begin
  Result := IntToHex(QWord(Value), Digits);
end;

function IntToHex(Value: QWord; Digits: Integer): string;
var
  Needed: Integer;
begin
  Needed := 1;
  while (Needed < 16) and (Value shr (4 * Needed) <> 0) do
    Inc(Needed);
  Result := StringOfChar('0', Digits - Needed) + HexStr(Value, Needed);
end;

function IntToHex(Value: Byte): string;
begin
  Result := HexStr(Longint(Value), 2);
end;

function IntToHex(Value: ShortInt): string;
begin
  Result := HexStr(Longint(Value), 2);
end;

function IntToHex(Value: Word): string;
begin
  Result := HexStr(Longint(Value), 4);
end;

function IntToHex(Value: SmallInt): string;
begin
  Result := HexStr(Longint(Value), 4);
end;

function IntToHex(Value: Cardinal): string;
begin
  Result := HexStr(Int64(Value), 8);
end;

function IntToHex(Value: Longint): string;
begin
  Result := HexStr(Value, 8);
end;

function IntToHex(Value: QWord): string;
begin
  Result := HexStr(Value, 16);
end;

function IntToHex(Value: Int64): string;
begin
  Result := HexStr(Value, 16);
end;

function TryStrToInt(const S: string; out Value: Longint): Boolean;
var
  ErrorPosition: Integer;
begin
  Val(S, Value, ErrorPosition);
  Result := ErrorPosition = 0;
end;

function StrToInt(const S: string): Longint;
begin
  if not TryStrToInt(S, Result) then
    ConversionFailed('"' + S + '" is an invalid integer');
end;

function StrToIntDef(const S: string; Default: Longint): Longint;
begin
  if not TryStrToInt(S, Result) then
    Result := Default;
end;

function TryStrToInt64(const S: string; out Value: Int64): Boolean;
var
  ErrorPosition: Integer;
begin
  Val(S, Value, ErrorPosition);
  Result := ErrorPosition = 0;
end;

function StrToInt64(const S: string): Int64;
begin
  if not TryStrToInt64(S, Result) then
    ConversionFailed('"' + S + '" is an invalid integer');
end;

function StrToInt64Def(const S: string; Default: Int64): Int64;
begin
  if not TryStrToInt64(S, Result) then
    Result := Default;
end;

function TryStrToDWord(const S: string; out Value: DWord): Boolean;
var
  ErrorPosition: Integer;
begin
  Val(S, Value, ErrorPosition);
  Result := ErrorPosition = 0;
end;

function StrToDWord(const S: string): DWord;
begin
  if not TryStrToDWord(S, Result) then
    ConversionFailed('"' + S + '" is an invalid integer');
end;

function StrToDWordDef(const S: string; Default: DWord): DWord;
begin
  if not TryStrToDWord(S, Result) then
    Result := Default;
end;

function TryStrToQWord(const S: string; out Value: QWord): Boolean;
var
  ErrorPosition: Integer;
begin
  Val(S, Value, ErrorPosition);
  Result := ErrorPosition = 0;
end;

function StrToQWord(const S: string): QWord;
begin
  if not TryStrToQWord(S, Result) then
    ConversionFailed('"' + S + '" is an invalid integer');
end;

function StrToQWordDef(const S: string; Default: QWord): QWord;
begin
  if not TryStrToQWord(S, Result) then
    Result := Default;
end;

function TryStrToUInt(const S: string; out Value: Cardinal): Boolean;
begin
  Result := TryStrToDWord(S, Value);
end;

function StrToUInt(const S: string): Cardinal;
begin
  if not TryStrToUInt(S, Result) then
    ConversionFailed('"' + S + '" is an invalid integer');
end;

function StrToUIntDef(const S: string; Default: Cardinal): Cardinal;
begin
  if not TryStrToUInt(S, Result) then
    Result := Default;
end;

function TryStrToUInt64(const S: string; out Value: QWord): Boolean;
begin
  Result := TryStrToQWord(S, Value);
end;

function StrToUInt64(const S: string): QWord;
begin
  if not TryStrToUInt64(S, Result) then
    ConversionFailed('"' + S + '" is an invalid integer');
end;

function StrToUInt64Def(const S: string; Default: QWord): QWord;
begin
  if not TryStrToUInt64(S, Result) then
    Result := Default;
end;

procedure FillBoolStrs;
begin
  if Length(TrueBoolStrs) = 0 then
  begin
    SetLength(TrueBoolStrs, 1);
    TrueBoolStrs[0] := 'True';
  end;
  if Length(FalseBoolStrs) = 0 then
  begin
    SetLength(FalseBoolStrs, 1);
    FalseBoolStrs[0] := 'False';
  end;
end;

function IsAmong(const S: string; const Words: array of string): Boolean;
var
  I: Integer;
begin
  for I := 0 to High(Words) do
    if SameText(S, Words[I]) then
      Exit(True);
  Result := False;
end;

function BoolToStr(B: Boolean; UseBoolStrs: Boolean): string;
begin
  if not UseBoolStrs then
    Exit(BoolToStr(B, '-1', '0'));
  FillBoolStrs;
  Result := BoolToStr(B, TrueBoolStrs[0], FalseBoolStrs[0]);
end;

function BoolToStr(B: Boolean; const WhenTrue, WhenFalse: string): string;
begin
  if B then
    Result := WhenTrue
  else
    Result := WhenFalse;
end;

function TryStrToBool(const S: string; out Value: Boolean): Boolean;
begin
  Result := TryStrToBool(S, Value, DefaultFormatSettings);
end;

function TryStrToBool(const S: string; out Value: Boolean; const Settings: TFormatSettings): Boolean;
var
  Number: Double;
begin
  Result := True;
  FillBoolStrs;
  if TryStrToFloat(S, Number, Settings) or TryStrToFloat(StringReplace(S, '.', Settings.DecimalSeparator, []), Number,
    Settings) then
    Value := Number <> 0
  else if IsAmong(S, TrueBoolStrs) then
    Value := True
  else if IsAmong(S, FalseBoolStrs) then
    Value := False
  else
    Result := False;
end;

function StrToBool(const S: string): Boolean;
begin
  Result := StrToBool(S, DefaultFormatSettings);
end;

function StrToBool(const S: string; const Settings: TFormatSettings): Boolean;
begin
  if not TryStrToBool(S, Result, Settings) then
    ConversionFailed('"' + S + '" is not a valid boolean.');
end;

function StrToBoolDef(const S: string; Default: Boolean): Boolean;
begin
  Result := StrToBoolDef(S, Default, DefaultFormatSettings);
end;

function StrToBoolDef(const S: string; Default: Boolean; const Settings: TFormatSettings): Boolean;
begin
  if not TryStrToBool(S, Result, Settings) then
    Result := Default;
end;
