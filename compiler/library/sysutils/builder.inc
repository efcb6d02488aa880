{ Building a string incrementally. Indices count from 0. }

type
  TStringBuilder = class
  private
    FText: string;
    FCapacity: Integer;
    function GetLength: Integer;
    procedure SetLength(Value: Integer);
    function GetCapacity: Integer;
    procedure CheckRange(Index, Count: Integer);
    function GetChar(Index: Integer): Char;
    procedure SetChar(Index: Integer; Value: Char);
  public
    constructor Create; overload;
    constructor Create(ACapacity: Integer); overload;
    constructor Create(const Value: string; ACapacity: Integer = 64); overload;
    { Adds the value as text, and returns the builder. }
    function Append(const Value: string): TStringBuilder; overload;
    function Append(Value: Char): TStringBuilder; overload;
    function Append(Value: Char; RepeatCount: Integer): TStringBuilder; overload;
    function Append(const Value: string; Start, Count: Integer): TStringBuilder; overload;
    function Append(Value: Boolean): TStringBuilder; overload;
    function Append(Value: Longint): TStringBuilder; overload;
    function Append(Value: Int64): TStringBuilder; overload;
    function Append(Value: QWord): TStringBuilder; overload;
    function Append(Value: Single): TStringBuilder; overload;
    function Append(Value: Double): TStringBuilder; overload;
    function Append(Value: Currency): TStringBuilder; overload;
    function Append(Value: TObject): TStringBuilder; overload;
    function Append(const Fmt: string; const Args: array of const): TStringBuilder; overload;
    function AppendFormat(const Fmt: string; const Args: array of const): TStringBuilder;
    function AppendLine(const Value: string = ''): TStringBuilder;
    function Insert(Index: Integer; const Value: string): TStringBuilder; overload;
    function Insert(Index: Integer; Value: Int64): TStringBuilder; overload;
    function Remove(Start, Count: Integer): TStringBuilder;
    function Replace(const OldValue, NewValue: string): TStringBuilder;
    procedure Clear;
    function EnsureCapacity(ACapacity: Integer): Integer;
    function ToString: string; overload; override;
    function ToString(Start, Count: Integer): string; overload;
    property Length: Integer read GetLength write SetLength;
    property Capacity: Integer read GetCapacity write FCapacity;
    property Chars[Index: Integer]: Char read GetChar write SetChar; default;
  end;
  TAnsiStringBuilder = TStringBuilder;
