{ The methods of numbers, Booleans and GUIDs. }

type
  TByteHelper = type helper for Byte
    const MinValue = Low(Byte);
    const MaxValue = High(Byte);
    class function Size: Integer; static;
    class function Parse(const S: string): Byte; static;
    class function TryParse(const S: string; out Value: Byte): Boolean; static;
    function ToBoolean: Boolean;
    function ToDouble: Double;
    function ToHexString(Digits: Integer = 2): string;
    function ToString: string;
  end;

  TShortIntHelper = type helper for ShortInt
    const MinValue = Low(ShortInt);
    const MaxValue = High(ShortInt);
    class function Size: Integer; static;
    class function Parse(const S: string): ShortInt; static;
    class function TryParse(const S: string; out Value: ShortInt): Boolean; static;
    function ToBoolean: Boolean;
    function ToDouble: Double;
    function ToHexString(Digits: Integer = 2): string;
    function ToString: string;
  end;

  TSmallIntHelper = type helper for SmallInt
    const MinValue = Low(SmallInt);
    const MaxValue = High(SmallInt);
    class function Size: Integer; static;
    class function Parse(const S: string): SmallInt; static;
    class function TryParse(const S: string; out Value: SmallInt): Boolean; static;
    function ToBoolean: Boolean;
    function ToDouble: Double;
    function ToHexString(Digits: Integer = 4): string;
    function ToString: string;
  end;

  TWordHelper = type helper for Word
    const MinValue = Low(Word);
    const MaxValue = High(Word);
    class function Size: Integer; static;
    class function Parse(const S: string): Word; static;
    class function TryParse(const S: string; out Value: Word): Boolean; static;
    function ToBoolean: Boolean;
    function ToDouble: Double;
    function ToHexString(Digits: Integer = 4): string;
    function ToString: string;
  end;

  TCardinalHelper = type helper for Cardinal
    const MinValue = Low(Cardinal);
    const MaxValue = High(Cardinal);
    class function Size: Integer; static;
    class function Parse(const S: string): Cardinal; static;
    class function TryParse(const S: string; out Value: Cardinal): Boolean; static;
    function ToBoolean: Boolean;
    function ToDouble: Double;
    function ToHexString(Digits: Integer = 8): string;
    function ToString: string;
  end;

  TIntegerHelper = type helper for Integer
    const MinValue = Low(Integer);
    const MaxValue = High(Integer);
    class function Size: Integer; static;
    class function Parse(const S: string): Integer; static;
    class function TryParse(const S: string; out Value: Integer): Boolean; static;
    function ToBoolean: Boolean;
    function ToDouble: Double;
    function ToHexString(Digits: Integer = 8): string;
    function ToString: string;
  end;

  TInt64Helper = type helper for Int64
    const MinValue = Low(Int64);
    const MaxValue = High(Int64);
    class function Size: Integer; static;
    class function Parse(const S: string): Int64; static;
    class function TryParse(const S: string; out Value: Int64): Boolean; static;
    function ToBoolean: Boolean;
    function ToDouble: Double;
    function ToHexString(Digits: Integer = 16): string;
    function ToString: string;
  end;

  TQWordHelper = type helper for QWord
    const MinValue = Low(QWord);
    const MaxValue = High(QWord);
    class function Size: Integer; static;
    class function Parse(const S: string): QWord; static;
    class function TryParse(const S: string; out Value: QWord): Boolean; static;
    function ToBoolean: Boolean;
    function ToDouble: Double;
    function ToHexString(Digits: Integer = 16): string;
    function ToString: string;
  end;

  TSingleHelper = type helper for Single
    class function Parse(const S: string): Single; static;
    class function TryParse(const S: string; out Value: Single): Boolean; static;
    function IsNan: Boolean;
    function IsInfinity: Boolean;
    function ToString: string; overload;
    function ToString(const Settings: TFormatSettings): string; overload;
    function ToString(Format: TFloatFormat; Precision, Digits: Integer): string; overload;
  end;

  TDoubleHelper = type helper for Double
    class function Parse(const S: string): Double; static;
    class function TryParse(const S: string; out Value: Double): Boolean; static;
    function IsNan: Boolean;
    function IsInfinity: Boolean;
    function ToString: string; overload;
    function ToString(const Settings: TFormatSettings): string; overload;
    function ToString(Format: TFloatFormat; Precision, Digits: Integer): string; overload;
  end;

  TExtendedHelper = type helper for Extended
    class function Parse(const S: string): Extended; static;
    class function TryParse(const S: string; out Value: Extended): Boolean; static;
    function IsNan: Boolean;
    function IsInfinity: Boolean;
    function ToString: string; overload;
    function ToString(const Settings: TFormatSettings): string; overload;
    function ToString(Format: TFloatFormat; Precision, Digits: Integer): string; overload;
  end;

{$push}{$scopedenums on}
  TUseBoolStrs = (False, True);
{$pop}

  TBooleanHelper = type helper for Boolean
    class function Parse(const S: string): Boolean; static;
    function ToInteger: Integer;
    function ToString(UseBoolStrs: TUseBoolStrs = TUseBoolStrs.False): string;
  end;

  TGuidHelper = record helper for TGuid
    class function NewGuid: TGuid; static;
    function ToString(SkipBrackets: Boolean = False): string;
  end;
