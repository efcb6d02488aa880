{ The string list that has its own storage. }

type
  TStringList = class;
  TStringListSortCompare = function(List: TStringList; Index1, Index2: Integer): Integer;
  TStringsSortStyle = (sslNone, sslUser, sslAuto);

  { Searching and sorting ignore case unless CaseSensitive is set. }
  TStringList = class(TStrings)
  private
    FStrings: array of string;
    FObjects: array of TObject;
    FCapacity: Integer;
    FCaseSensitive, FOwnsObjects, FUseLocale: Boolean;
    FDuplicates: TDuplicates;
    FSortStyle: TStringsSortStyle;
    FOnChange, FOnChanging: TNotifyEvent;
    function GetSorted: Boolean;
    procedure SetSorted(Value: Boolean);
    procedure SetSortStyle(Value: TStringsSortStyle);
    procedure SetCaseSensitive(Value: Boolean);
    procedure RaiseIfSorted;
    procedure FreeItems;
    { Returns the pivot's final index, with nothing greater before it and only greater ones after. }
    function Partition(Left, Right: Integer; Compare: TStringListSortCompare): Integer;
    procedure SortRange(Left, Right: Integer; Compare: TStringListSortCompare);
    procedure SortAll(Compare: TStringListSortCompare);
  protected
    procedure CheckIndex(Index: Integer);
    procedure ExchangeItems(Index1, Index2: Integer); virtual;
    procedure Changed; virtual;
    procedure Changing; virtual;
    function Get(Index: Integer): string; override;
    function GetCount: Integer; override;
    function GetCapacity: Integer; override;
    procedure SetCapacity(NewCapacity: Integer); override;
    function GetObject(Index: Integer): TObject; override;
    procedure Put(Index: Integer; const S: string); override;
    procedure PutObject(Index: Integer; AObject: TObject); override;
    procedure SetUpdateState(Updating: Boolean); override;
    procedure InsertItem(Index: Integer; const S: string); virtual;
    function DoCompareText(const S1, S2: string): PtrInt; override;
    function CompareStrings(const S1, S2: string): Integer; virtual;
  public
    constructor Create;
    destructor Destroy; override;
    { In a sorted list, adds the string in order, and applies Duplicates. }
    function Add(const S: string): Integer; override;
    procedure Clear; override;
    procedure Delete(Index: Integer); override;
    procedure Exchange(Index1, Index2: Integer); override;
    { Searches a sorted list. Index is where S is, or else where it belongs. }
    function Find(const S: string; out Index: Integer): Boolean; virtual;
    function IndexOf(const S: string): Integer; override;
    procedure Insert(Index: Integer; const S: string); override;
    procedure Sort; virtual;
    procedure CustomSort(Compare: TStringListSortCompare); virtual;
    property CaseSensitive: Boolean read FCaseSensitive write SetCaseSensitive;
    property Duplicates: TDuplicates read FDuplicates write FDuplicates;
    property OnChange: TNotifyEvent read FOnChange write FOnChange;
    property OnChanging: TNotifyEvent read FOnChanging write FOnChanging;
    { Whether removing a string frees its object. }
    property OwnsObjects: Boolean read FOwnsObjects write FOwnsObjects;
    { Whether the list keeps itself in order. }
    property Sorted: Boolean read GetSorted write SetSorted;
    property SortStyle: TStringsSortStyle read FSortStyle write SetSortStyle;
    property UseLocale: Boolean read FUseLocale write FUseLocale;
  end;
