{ Small types, and the settings for numbers and dates as text. }

type
  THandle = System.THandle;
  TProcedure = System.TProcedure;
  PString = PAnsiString;
  TFileName = string;
  TBytes = array of Byte;
  TStringArray = array of string;
  TCharArray = array of Char;
  TSysCharSet = set of Char;
  TIntegerSet = set of 0..31;
  TByteArray = array[0..32767] of Byte;
  PByteArray = ^TByteArray;
  TWordArray = array[0..16383] of Word;
  PWordArray = ^TWordArray;

  WordRec = packed record
    Lo, Hi: Byte;
  end;

  LongRec = packed record
    case Integer of
      0: (Lo, Hi: Word);
      1: (Bytes: array[0..3] of Byte);
  end;

  Int64Rec = packed record
    case Integer of
      0: (Lo, Hi: Cardinal);
      1: (Words: array[0..3] of Word);
      2: (Bytes: array[0..7] of Byte);
  end;

  TMonthNameArray = array[1..12] of string;
  TWeekNameArray = array[1..7] of string;

  { How numbers, money, dates and times are written. }
  TFormatSettings = record
    CurrencyFormat: Byte;
    NegCurrFormat: Byte;
    ThousandSeparator: Char;
    DecimalSeparator: Char;
    CurrencyDecimals: Byte;
    DateSeparator: Char;
    TimeSeparator: Char;
    ListSeparator: Char;
    CurrencyString: string;
    ShortDateFormat: string;
    LongDateFormat: string;
    TimeAMString: string;
    TimePMString: string;
    ShortTimeFormat: string;
    LongTimeFormat: string;
    ShortMonthNames: TMonthNameArray;
    LongMonthNames: TMonthNameArray;
    ShortDayNames: TWeekNameArray;
    LongDayNames: TWeekNameArray;
    TwoDigitYearCenturyWindow: Word;
  end;

const
  EmptyStr: string = '';
  HexDisplayPrefix: string = '$';
  MinCurrency: Currency = -922337203685477.5807;
  MaxCurrency: Currency = 922337203685477.5807;

var
  { What conversions use when they are given no settings. }
  DefaultFormatSettings: TFormatSettings = (
    CurrencyFormat: 1;
    NegCurrFormat: 5;
    ThousandSeparator: ',';
    DecimalSeparator: '.';
    CurrencyDecimals: 2;
    DateSeparator: '-';
    TimeSeparator: ':';
    ListSeparator: ',';
    CurrencyString: '$';
    ShortDateFormat: 'd/m/y';
    LongDateFormat: 'dd" "mmmm" "yyyy';
    TimeAMString: 'AM';
    TimePMString: 'PM';
    ShortTimeFormat: 'hh:nn';
    LongTimeFormat: 'hh:nn:ss';
    ShortMonthNames: ('Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec');
    LongMonthNames: ('January', 'February', 'March', 'April', 'May', 'June', 'July', 'August',
      'September', 'October', 'November', 'December');
    ShortDayNames: ('Sun', 'Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat');
    LongDayNames: ('Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday');
    TwoDigitYearCenturyWindow: 50);
  FormatSettings: TFormatSettings absolute DefaultFormatSettings;
  CurrencyFormat: Byte absolute DefaultFormatSettings.CurrencyFormat;
  NegCurrFormat: Byte absolute DefaultFormatSettings.NegCurrFormat;
  ThousandSeparator: Char absolute DefaultFormatSettings.ThousandSeparator;
  DecimalSeparator: Char absolute DefaultFormatSettings.DecimalSeparator;
  CurrencyDecimals: Byte absolute DefaultFormatSettings.CurrencyDecimals;
  DateSeparator: Char absolute DefaultFormatSettings.DateSeparator;
  TimeSeparator: Char absolute DefaultFormatSettings.TimeSeparator;
  ListSeparator: Char absolute DefaultFormatSettings.ListSeparator;
  CurrencyString: string absolute DefaultFormatSettings.CurrencyString;
  ShortDateFormat: string absolute DefaultFormatSettings.ShortDateFormat;
  LongDateFormat: string absolute DefaultFormatSettings.LongDateFormat;
  TimeAMString: string absolute DefaultFormatSettings.TimeAMString;
  TimePMString: string absolute DefaultFormatSettings.TimePMString;
  ShortTimeFormat: string absolute DefaultFormatSettings.ShortTimeFormat;
  LongTimeFormat: string absolute DefaultFormatSettings.LongTimeFormat;
  ShortMonthNames: TMonthNameArray absolute DefaultFormatSettings.ShortMonthNames;
  LongMonthNames: TMonthNameArray absolute DefaultFormatSettings.LongMonthNames;
  ShortDayNames: TWeekNameArray absolute DefaultFormatSettings.ShortDayNames;
  LongDayNames: TWeekNameArray absolute DefaultFormatSettings.LongDayNames;
  TwoDigitYearCenturyWindow: Word absolute DefaultFormatSettings.TwoDigitYearCenturyWindow;

{ One of two values of any type. Both are evaluated. }
generic function IfThen<T>(Condition: Boolean; const WhenTrue, WhenFalse: T): T; overload;
