{ The abstract base of string lists. Indices count from 0. }

type
  TStrings = class;

  TStringsEnumerator = class
  private
    FStrings: TStrings;
    FIndex: Integer;
  public
    constructor Create(Strings: TStrings);
    function GetCurrent: string;
    function MoveNext: Boolean;
    property Current: string read GetCurrent;
  end;

  { Strings, each with an object. A descendant overrides Get, GetCount, Clear, Delete and Insert. }
  TStrings = class(TPersistent)
  private
    FDelimiter, FQuoteChar, FNameValueSeparator: Char;
    FStrictDelimiter, FAlwaysQuote, FSkipLastLineBreak, FWriteBOM: Boolean;
    { The byte order mark of the last loaded text; it selects the encoding for saving. }
    FByteOrderMark: string;
    FLineBreak: string;
    FTextLineBreakStyle: TTextLineBreakStyle;
    FUpdateCount: Integer;
    function GetName(Index: Integer): string;
    function GetValueFromIndex(Index: Integer): string;
    procedure SetValueFromIndex(Index: Integer; const Value: string);
    function GetValue(const Name: string): string;
    procedure SetValue(const Name, Value: string);
    function GetTrailingLineBreak: Boolean;
    procedure SetTrailingLineBreak(Value: Boolean);
    function Joined(ADelimiter, Quote: Char; IsStrict: Boolean): string;
    procedure AddFields(const S: string; ADelimiter, Quote: Char; IsStrict: Boolean);
    procedure ReplaceWithFields(const S: string; ADelimiter, Quote: Char; IsStrict: Boolean);
    function GetCommaText: string;
    procedure SetCommaText(const Value: string);
    function GetDelimitedText: string;
    procedure SetDelimitedText(const Value: string);
  protected
    procedure Error(const Msg: string; Data: Integer);
    function Get(Index: Integer): string; virtual; abstract;
    function GetCount: Integer; virtual; abstract;
    function GetCapacity: Integer; virtual;
    procedure SetCapacity(NewCapacity: Integer); virtual;
    function GetObject(Index: Integer): TObject; virtual;
    procedure Put(Index: Integer; const S: string); virtual;
    procedure PutObject(Index: Integer; AObject: TObject); virtual;
    function GetTextStr: string; virtual;
    procedure SetTextStr(const Value: string); virtual;
    procedure SetUpdateState(Updating: Boolean); virtual;
    function DoCompareText(const S1, S2: string): PtrInt; virtual;
    property UpdateCount: Integer read FUpdateCount;
  public
    { The separators are set here since many constructors call no inherited one. }
    class function NewInstance: TObject; override;
    constructor Create;
    { Returns the index of the new string. }
    function Add(const S: string): Integer; overload; virtual;
    function Add(const Fmt: string; const Args: array of const): Integer; overload;
    function AddObject(const S: string; AObject: TObject): Integer; virtual;
    { Adds Name=Value. }
    function AddPair(const Name, Value: string; AObject: TObject = nil): TStrings;
    procedure AddStrings(Source: TStrings); overload; virtual;
    procedure AddStrings(Source: TStrings; ClearFirst: Boolean); overload;
    procedure AddStrings(const Source: array of string; ClearFirst: Boolean = False); overload;
    { Adds each line of S. }
    procedure AddText(const S: string); virtual;
    procedure SetStrings(Source: TStrings); overload;
    procedure SetStrings(const Source: array of string); overload;
    procedure AddCommaText(const S: string);
    procedure AddDelimitedText(const S: string); overload;
    procedure AddDelimitedText(const S: string; ADelimiter: Char; IsStrict: Boolean); overload;
    procedure Append(const S: string);
    procedure Assign(Source: TPersistent); override;
    { Until the matching EndUpdate, changes are not reported one by one. }
    procedure BeginUpdate;
    procedure EndUpdate;
    procedure Clear; virtual; abstract;
    procedure Delete(Index: Integer); virtual; abstract;
    { Whether Obj is a list with the same strings. }
    function Equals(Obj: TObject): Boolean; override;
    procedure Exchange(Index1, Index2: Integer); virtual;
    function GetEnumerator: TStringsEnumerator;
    { Splits a string at its NameValueSeparator. Without one, all of it is the value. }
    procedure GetNameValue(Index: Integer; out Name, Value: string);
    function ExtractName(const S: string): string;
    { -1 if the string is absent. }
    function IndexOf(const S: string): Integer; virtual;
    function LastIndexOf(const S: string): Integer;
    function IndexOfName(const Name: string): Integer; virtual;
    function IndexOfObject(AObject: TObject): Integer; virtual;
    procedure Insert(Index: Integer; const S: string); virtual; abstract;
    procedure InsertObject(Index: Integer; const S: string; AObject: TObject);
    procedure Move(CurIndex, NewIndex: Integer); virtual;
    { Adds the strings to Target, the last one first. }
    procedure Reverse(Target: TStrings);
    { Removes the last string and returns it. }
    function Pop: string;
    { Removes the first string and returns it. }
    function Shift: string;
    function ToStringArray: TStringDynArray;
    procedure LoadFromFile(const FileName: string); virtual;
    { Reads lines from the stream's position on, and skips a UTF-8 byte order mark. }
    procedure LoadFromStream(Stream: TStream); virtual;
    procedure SaveToFile(const FileName: string); virtual;
    procedure SaveToStream(Stream: TStream); virtual;
    property AlwaysQuote: Boolean read FAlwaysQuote write FAlwaysQuote;
    property Capacity: Integer read GetCapacity write SetCapacity;
    { The strings with commas between them, in double quotes where needed. }
    property CommaText: string read GetCommaText write SetCommaText;
    property Count: Integer read GetCount;
    { As CommaText, with Delimiter and QuoteChar. }
    property DelimitedText: string read GetDelimitedText write SetDelimitedText;
    property Delimiter: Char read FDelimiter write FDelimiter;
    property LineBreak: string read FLineBreak write FLineBreak;
    property Names[Index: Integer]: string read GetName;
    property NameValueSeparator: Char read FNameValueSeparator write FNameValueSeparator;
    property Objects[Index: Integer]: TObject read GetObject write PutObject;
    property QuoteChar: Char read FQuoteChar write FQuoteChar;
    property SkipLastLineBreak: Boolean read FSkipLastLineBreak write FSkipLastLineBreak;
    { Whether only the delimiter separates, and blanks do not. }
    { Whether saving writes the byte order mark that loading found. Loading sets it. }
    property WriteBOM: Boolean read FWriteBOM write FWriteBOM;
    property StrictDelimiter: Boolean read FStrictDelimiter write FStrictDelimiter;
    property Strings[Index: Integer]: string read Get write Put; default;
    { The strings as lines. }
    property Text: string read GetTextStr write SetTextStr;
    property TextLineBreakStyle: TTextLineBreakStyle read FTextLineBreakStyle write FTextLineBreakStyle;
    property TrailingLineBreak: Boolean read GetTrailingLineBreak write SetTrailingLineBreak;
    property ValueFromIndex[Index: Integer]: string read GetValueFromIndex write SetValueFromIndex;
    { What follows Name= in the first string that starts so. }
    property Values[const Name: string]: string read GetValue write SetValue;
  end;

{ Adds the words of Content to Strings, and returns how many. Separators do not count inside quotes. }
function ExtractStrings(Separators, WhiteSpace: TSysCharSet; Content: PChar; Strings: TStrings;
  AddEmptyStrings: Boolean = False): Integer;
