{ Tables whose keys are strings. }

type
  EDuplicate = class(Exception);
  EKeyNotFound = class(Exception);
  THashFunction = function(const S: string; const TableSize: LongWord): LongWord;

  { Pointers in insertion order, each with a name to find it by. }
  TFPHashList = class
  private
    FNames: array of string;
    FItems: array of Pointer;
    { Chains of indices, the newest first, that end in -1. }
    FHeads, FNext: array of Integer;
    function GetCount: Integer;
    procedure CheckIndex(Index: Integer);
    procedure Link(Index: Integer);
    procedure Relink;
  protected
    function Get(Index: Integer): Pointer;
    procedure Put(Index: Integer; Item: Pointer);
  public
    function Add(const Name: ShortString; Item: Pointer): Integer;
    procedure Clear;
    procedure Delete(Index: Integer);
    { The newest item with this name that is not nil; or -1. }
    function FindIndexOf(const Name: ShortString): Integer;
    function Find(const Name: ShortString): Pointer;
    function IndexOf(Item: Pointer): Integer;
    function NameOfIndex(Index: Integer): ShortString;
    function Remove(Item: Pointer): Integer;
    function Rename(const OldName, NewName: ShortString): Integer;
    property Count: Integer read GetCount;
    property Items[Index: Integer]: Pointer read Get write Put; default;
  end;

  { A TFPHashList of objects, which it owns by default. }
  TFPHashObjectList = class
  private
    FList: TFPHashList;
    FOwnsObjects: Boolean;
    function GetCount: Integer;
    function GetItem(Index: Integer): TObject;
    procedure SetItem(Index: Integer; Item: TObject);
  public
    constructor Create(FreeObjects: Boolean = True);
    destructor Destroy; override;
    function Add(const Name: ShortString; Item: TObject): Integer;
    procedure Clear;
    procedure Delete(Index: Integer);
    function Find(const Name: ShortString): TObject;
    function FindIndexOf(const Name: ShortString): Integer;
    function IndexOf(Item: TObject): Integer;
    function NameOfIndex(Index: Integer): ShortString;
    function Remove(Item: TObject): Integer;
    function Rename(const OldName, NewName: ShortString): Integer;
    property Count: Integer read GetCount;
    property Items[Index: Integer]: TObject read GetItem write SetItem; default;
    property OwnsObjects: Boolean read FOwnsObjects write FOwnsObjects;
  end;

  THTCustomNode = class
  private
    FKey: string;
    FNext: THTCustomNode;
  public
    constructor CreateWith(const AKey: string);
    property Key: string read FKey;
  end;

  THTDataNode = class(THTCustomNode)
  public
    Data: Pointer;
  end;

  THTStringNode = class(THTCustomNode)
  public
    Data: string;
  end;

  THTObjectNode = class(THTCustomNode)
  public
    Data: TObject;
  end;

  { A fixed number of chains of nodes. }
  TFPCustomHashTable = class
  private
    FChains: array of THTCustomNode;
    FHashFunction: THashFunction;
    FCount: LongWord;
    function GetHashTableSize: LongWord;
    function ChainOf(const Key: string): Integer;
  protected
    { Raises EDuplicate if the key already exists. }
    procedure AddNode(Node: THTCustomNode);
    procedure FreeNode(Node: THTCustomNode); virtual;
    { The node after this one, the first for nil, and nil after the last. }
    function NodeAfter(Node: THTCustomNode): THTCustomNode;
  public
    constructor Create;
    constructor CreateWith(TableSize: LongWord; HashFunction: THashFunction);
    destructor Destroy; override;
    procedure Clear; virtual;
    procedure Delete(const Key: string); virtual;
    { Nil if the key is absent. }
    function Find(const Key: string): THTCustomNode;
    function IsEmpty: Boolean;
    property Count: LongWord read FCount;
    property HashTableSize: LongWord read GetHashTableSize;
  end;

  TDataIteratorMethod = procedure(Item: Pointer; const Key: string; var Continue: Boolean) of object;

  TFPDataHashTable = class(TFPCustomHashTable)
  private
    function GetData(const Key: string): Pointer;
    procedure SetData(const Key: string; Item: Pointer);
  public
    procedure Add(const Key: string; Item: Pointer); virtual;
    { Calls Method for each item, until it clears Continue. Returns the node that it stopped at. }
    function Iterate(Method: TDataIteratorMethod): THTDataNode; virtual;
    { Reading a missing key returns nil; writing to one adds it. }
    property Items[const Key: string]: Pointer read GetData write SetData; default;
  end;

  TStringIteratorMethod = procedure(Item: string; const Key: string; var Continue: Boolean) of object;

  TFPStringHashTable = class(TFPCustomHashTable)
  private
    function GetData(const Key: string): string;
    procedure SetData(const Key: string; Item: string);
  public
    procedure Add(const Key: string; Item: string); virtual;
    { Calls Method for each item, until it clears Continue. Returns the node that it stopped at. }
    function Iterate(Method: TStringIteratorMethod): THTStringNode; virtual;
    { Reading a missing key returns ''; writing to one adds it. }
    property Items[const Key: string]: string read GetData write SetData; default;
  end;

  TObjectIteratorMethod = procedure(Item: TObject; const Key: string; var Continue: Boolean) of object;

  TFPObjectHashTable = class(TFPCustomHashTable)
  private
    FOwnsObjects: Boolean;
    function GetData(const Key: string): TObject;
    procedure SetData(const Key: string; Item: TObject);
  protected
    procedure FreeNode(Node: THTCustomNode); override;
  public
    constructor Create(AOwnsObjects: Boolean = True);
    constructor CreateWith(TableSize: LongWord; HashFunction: THashFunction; AOwnsObjects: Boolean = True);
    procedure Add(const Key: string; Item: TObject); virtual;
    { Calls Method for each item, until it clears Continue. Returns the node that it stopped at. }
    function Iterate(Method: TObjectIteratorMethod): THTObjectNode; virtual;
    { Reading a missing key returns nil; writing to one adds it. }
    property Items[const Key: string]: TObject read GetData write SetData; default;
    property OwnsObjects: Boolean read FOwnsObjects;
  end;

{ Robert Sedgewick's string hash, in 0..TableSize - 1. }
function RSHash(const S: string; const TableSize: LongWord): LongWord;
