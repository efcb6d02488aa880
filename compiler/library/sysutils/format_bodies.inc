type
  { One %[index:][-][width][.precision]letter. An omitted part is -1. }
  TSpecifier = record
    LeftAligned: Boolean;
    Width, Precision: Integer;
    Letter: Char;
  end;

procedure InvalidSpecifier(const Fmt: string);
begin
  ConversionFailed('Invalid format specifier : "' + Fmt + '"');
end;

procedure InvalidArgument(const Fmt: string);
begin
  ConversionFailed('Invalid argument index in format "' + Fmt + '"');
end;

{ Reads digits, or for a star the next argument; -1 if there is neither. }
function ReadCount(const Fmt: string; const Args: array of const; var Position, Next: Integer): Integer;
begin
  Result := -1;
  if IsDelimiter('*', Fmt, Position) then
  begin
    if Next > High(Args) then
      InvalidSpecifier(Fmt);
    case Args[Next].VType of
      vtInteger: Result := Args[Next].VInteger;
      vtInt64: Result := Args[Next].VInt64^;
      vtQWord: Result := Args[Next].VQWord^;
    else
      InvalidSpecifier(Fmt);
    end;
    Inc(Next);
    Inc(Position);
  end
  else if IsDelimiter('0123456789', Fmt, Position) then
  begin
    Result := 0;
    repeat
      Result := 10 * Result + Ord(Fmt[Position]) - Ord('0');
      Inc(Position);
    until not IsDelimiter('0123456789', Fmt, Position);
  end;
end;

function Skipped(C: Char; const S: string; var Position: Integer): Boolean;
begin
  Result := (Position <= Length(S)) and (S[Position] = C);
  if Result then
    Inc(Position);
end;

{ At starts after the percent sign and ends after the letter. }
procedure ReadSpecifier(const Fmt: string; const Args: array of const; var Position, Next: Integer;
  out Specifier: TSpecifier);
begin
  Specifier.Width := ReadCount(Fmt, Args, Position, Next);
  if Skipped(':', Fmt, Position) then
  begin
    Next := Specifier.Width;
    if Next < 0 then
      Next := 0;
    Specifier.Width := -1;
  end;
  Specifier.LeftAligned := Skipped('-', Fmt, Position);
  if Specifier.Width = -1 then
    Specifier.Width := ReadCount(Fmt, Args, Position, Next);
  if Specifier.Width < -1 then
    Specifier.Width := -Specifier.Width;
  Specifier.Precision := -1;
  if Skipped('.', Fmt, Position) then
  begin
    Specifier.Precision := ReadCount(Fmt, Args, Position, Next);
    if Specifier.Precision = -1 then
      Specifier.Precision := 0;
  end;
  Specifier.Letter := #0;
  if Position <= Length(Fmt) then
    Specifier.Letter := UpCase(Fmt[Position]);
  Inc(Position);
end;

function IntegerArgument(const Fmt: string; const Arg: TVarRec; const Specifier: TSpecifier): string;
var
  Signed: Int64;
  Unsigned: QWord;
begin
  case Arg.VType of
    vtInteger: Signed := Arg.VInteger;
    vtInt64: Signed := Arg.VInt64^;
    vtQWord: Signed := Int64(Arg.VQWord^);
  else
    InvalidArgument(Fmt);
  end;
  Unsigned := QWord(Signed);
  if Arg.VType = vtInteger then
    Unsigned := Cardinal(Signed);
  if Specifier.Letter = 'X' then
    Result := IntToHex(Unsigned, Specifier.Precision)
  else if (Specifier.Letter = 'U') or (Signed >= 0) then
    Result := ZeroPadded(IntToStr(Unsigned), Specifier.Precision)
  else
    Result := '-' + ZeroPadded(IntToStr(QWord(-Signed)), Specifier.Precision);
end;

function RealArgument(const Fmt: string; const Arg: TVarRec; Format: TFloatFormat; Precision, Digits: Integer;
  const Settings: TFormatSettings): string;
begin
  case Arg.VType of
    vtExtended: Result := RealText(Arg.VExtended^, rkExtended, Format, Precision, Digits, Settings);
    vtCurrency: Result := RealText(Arg.VCurrency^, rkCurrency, Format, Precision, Digits, Settings);
  else
    InvalidArgument(Fmt);
  end;
end;

function StringArgument(const Fmt: string; const Arg: TVarRec; Precision: Integer): string;
begin
  case Arg.VType of
    vtAnsiString: Result := AnsiString(Arg.VAnsiString);
    vtString: Result := Arg.VString^;
    vtChar: Result := Arg.VChar;
    vtPChar: Result := Arg.VPChar;
    vtWideChar: Result := UnicodeString(Arg.VWideChar);
    vtPWideChar: Result := UnicodeString(Arg.VPWideChar);
    vtWideString: Result := WideString(Arg.VWideString);
    vtUnicodeString: Result := UnicodeString(Arg.VUnicodeString);
  else
    InvalidArgument(Fmt);
  end;
  if Precision >= 0 then
    Result := Copy(Result, 1, Precision);
end;

function ArgumentText(const Fmt: string; const Arg: TVarRec; const Specifier: TSpecifier;
  const Settings: TFormatSettings): string;
begin
  case Specifier.Letter of
    'D', 'U', 'X': Result := IntegerArgument(Fmt, Arg, Specifier);
    'E': Result := RealArgument(Fmt, Arg, ffExponent, Specifier.Precision, 3, Settings);
    'G': Result := RealArgument(Fmt, Arg, ffGeneral, Specifier.Precision, 3, Settings);
    'F': Result := RealArgument(Fmt, Arg, ffFixed, -1, Specifier.Precision, Settings);
    'N': Result := RealArgument(Fmt, Arg, ffNumber, -1, Specifier.Precision, Settings);
    'M': Result := RealArgument(Fmt, Arg, ffCurrency, -1, Specifier.Precision, Settings);
    'S': Result := StringArgument(Fmt, Arg, Specifier.Precision);
    'P':
      if Arg.VType = vtPointer then
        Result := HexStr(Arg.VPointer)
      else
        InvalidArgument(Fmt);
  end;
end;

function Format(const Fmt: string; const Args: array of const): string;
begin
  Result := Format(Fmt, Args, DefaultFormatSettings);
end;

function Format(const Fmt: string; const Args: array of const; const Settings: TFormatSettings): string;
var
  Position, Next: Integer;
  Specifier: TSpecifier;
  Formatted, Fragment: string;
begin
  Formatted := '';
  Position := 1;
  Next := 0;
  while Position <= Length(Fmt) do
  begin
    Inc(Position);
    if Fmt[Position - 1] <> '%' then
    begin
      Formatted := Formatted + Fmt[Position - 1];
      Continue;
    end;
    ReadSpecifier(Fmt, Args, Position, Next, Specifier);
    if Specifier.Letter = '%' then
      Fragment := '%'
    else if not (Specifier.Letter in ['D'..'G', 'M', 'N', 'P', 'S', 'U', 'X']) then
      Fragment := ''
    else if Next > High(Args) then
      InvalidArgument(Fmt)
    else
    begin
      Fragment := ArgumentText(Fmt, Args[Next], Specifier, Settings);
      Inc(Next);
    end;
    if Specifier.LeftAligned then
      Formatted := Formatted + Fragment + StringOfChar(' ', Specifier.Width - Length(Fragment))
    else
      Formatted := Formatted + StringOfChar(' ', Specifier.Width - Length(Fragment)) + Fragment;
  end;
  Result := Formatted;
end;

procedure FmtStr(var Target: string; const Fmt: string; const Args: array of const);
begin
  Target := Format(Fmt, Args);
end;

function StrFmt(Buffer, Fmt: PChar; const Args: array of const): PChar;
begin
  Result := StrPCopy(Buffer, Format(Fmt, Args));
end;

function StrLFmt(Buffer: PChar; MaxLength: Cardinal; Fmt: PChar; const Args: array of const): PChar;
begin
  Result := StrPLCopy(Buffer, Format(Fmt, Args), MaxLength);
end;

function FormatBuf(var Buffer; BufferLength: Cardinal; const Fmt; FmtLength: Cardinal;
  const Args: array of const): Cardinal;
var
  S: string;
begin
  SetString(S, PChar(@Fmt), FmtLength);
  S := Copy(Format(S, Args), 1, BufferLength);
  Result := Length(S);
  Move(PChar(S)^, Buffer, Result);
end;

{ Skips spaces, and reads the characters of this kind that follow. }
function ScanRun(const S: string; var Position: Integer; const Chars: TSysCharSet): string;
var
  Start: Integer;
begin
  while Skipped(' ', S, Position) do
    ;
  Start := Position;
  while (Position <= Length(S)) and (S[Position] in Chars) do
    Inc(Position);
  Result := Copy(S, Start, Position - Start);
end;

function ScanValue(const S: string; var Position: Integer; Letter: Char; Target: Pointer): Boolean;
const
  Integral = ['0'..'9', '+', '-'];
var
  Token: string;
begin
  case Letter of
    'd': Result := TryStrToInt(ScanRun(S, Position, Integral), PLongint(Target)^);
    'f': Result := TryStrToFloat(ScanRun(S, Position, Integral + [DecimalSeparator, 'e', 'E']), PExtended(Target)^);
    's':
      begin
        Token := ScanRun(S, Position, [#33..#255]);
        Result := Token <> '';
        if Result then
          PString(Target)^ := Token;
      end;
    'c':
      begin
        Result := Position <= Length(S);
        if Result then
          PChar(Target)^ := S[Position];
        Inc(Position);
      end;
  else
    Result := False;
  end;
end;

function SScanf(const S, Fmt: string; const Targets: array of Pointer): Integer;
var
  Position, FormatIndex: Integer;
begin
  Result := 0;
  Position := 1;
  FormatIndex := 1;
  while (FormatIndex <= Length(Fmt)) and (Result <= High(Targets)) do
  begin
    if (Fmt[FormatIndex] = '%') and (FormatIndex < Length(Fmt)) then
    begin
      Inc(FormatIndex);
      if not ScanValue(S, Position, Fmt[FormatIndex], Targets[Result]) then
        Exit;
      Inc(Result);
    end
    else if (Fmt[FormatIndex] <> ' ') and not Skipped(Fmt[FormatIndex], S, Position) then
      Exit;
    Inc(FormatIndex);
  end;
end;
