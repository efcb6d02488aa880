{ Dictionaries and sets. They probe and grow as Free Pascal's do, so they list items in its order. }

type
  { A table of slots, some of which hold an item that can be shown as a T. }
  TSlotView<T> = class(TEnumerable<T>)
  protected
    function DoGetEnumerator: TEnumerator<T>; override;
    { The next slot in use after this one, or -1. }
    function SlotAfter(Slot: SizeInt): SizeInt; virtual; abstract;
    function ItemAt(Slot: SizeInt): T; virtual; abstract;
    function GetCount: SizeInt; virtual; abstract;
  public
    property Count: SizeInt read GetCount;
  end;

  TSlotEnumerator<T> = class(TEnumerator<T>)
  private
    FView: TSlotView<T>;
    FSlot: SizeInt;
  protected
    function DoGetCurrent: T; override;
    function DoMoveNext: Boolean; override;
  public
    constructor Create(View: TSlotView<T>);
  end;

  { Which slots of a table are in use, and the hashes there with the top bit set. }
  TSlots = class
  public
    Hashes: array of Longint;
    Count: SizeInt;
    function After(Slot: SizeInt): SizeInt;
  end;

  { The keys of a table, or its values. }
  TSlotColumn<T> = class(TSlotView<T>)
  private
    FSlots: TSlots;
    FItems: TArray<T>;
  protected
    function SlotAfter(Slot: SizeInt): SizeInt; override;
    function ItemAt(Slot: SizeInt): T; override;
    function GetCount: SizeInt; override;
  public
    constructor Create(Slots: TSlots);
  end;

  TDictionary<TKey, TValue> = class(TSlotView<TPair<TKey, TValue>>)
  public type
    TDictionaryPair = TPair<TKey, TValue>;
    TKeyCollection = TSlotColumn<TKey>;
    TValueCollection = TSlotColumn<TValue>;
  private
    FSlots: TSlots;
    FKeys: TKeyCollection;
    FValues: TValueCollection;
    FComparer: IEqualityComparer<TKey>;
    FOnKeyNotify: TCollectionNotifyEvent<TKey>;
    FOnValueNotify: TCollectionNotifyEvent<TValue>;
    function HashOf(const Key: TKey): Longint;
    function Matches(const Left, Right: TKey): Boolean;
    { Finds the slot of the key, or else the free one where it belongs. }
    function Find(const Key: TKey; Hash: Longint): Longint;
    { -1 if the key is absent. }
    function FindSlot(const Key: TKey): Longint;
    procedure Fill(Slot, Hash: Longint; const Key: TKey; const Value: TValue);
    procedure Allocate(Size: SizeInt);
    function GetCapacity: SizeInt;
    procedure SetCapacity(MinCapacity: SizeInt);
    { Empties a slot, and moves up the items that had probed past it. }
    function Take(Slot: Longint; Action: TCollectionNotification): TDictionaryPair;
    procedure Replace(Slot: Longint; const Value: TValue);
    function GetItem(const Key: TKey): TValue;
    procedure SetItem(const Key: TKey; const Value: TValue);
  protected
    function SlotAfter(Slot: SizeInt): SizeInt; override;
    function ItemAt(Slot: SizeInt): TDictionaryPair; override;
    function GetCount: SizeInt; override;
    procedure KeyNotify(constref Key: TKey; Action: TCollectionNotification); virtual;
    procedure ValueNotify(constref Value: TValue; Action: TCollectionNotification); virtual;
  public
    constructor Create; overload;
    constructor Create(ACapacity: SizeInt); overload;
    constructor Create(const Comparer: IEqualityComparer<TKey>); overload;
    constructor Create(ACapacity: SizeInt; const Comparer: IEqualityComparer<TKey>); overload;
    constructor Create(Collection: TEnumerable<TDictionaryPair>); overload;
    destructor Destroy; override;
    { Raises EListError if the key already exists. }
    procedure Add(const Key: TKey; const Value: TValue); overload;
    procedure Add(const Pair: TDictionaryPair); overload;
    { Adds the key unless it exists, and returns True if it was added. }
    function TryAdd(const Key: TKey; const Value: TValue): Boolean;
    procedure AddOrSetValue(const Key: TKey; const Value: TValue);
    procedure Clear;
    function ContainsKey(const Key: TKey): Boolean;
    function ContainsValue(const Value: TValue): Boolean;
    { Removes a key without freeing anything, and returns it with its value. }
    function ExtractPair(const Key: TKey): TDictionaryPair;
    procedure Remove(const Key: TKey);
    procedure TrimExcess;
    function TryGetValue(const Key: TKey; out Value: TValue): Boolean;
    property Capacity: SizeInt read GetCapacity write SetCapacity;
    { A missing key raises EListError, even in an assignment. }
    property Items[const Key: TKey]: TValue read GetItem write SetItem; default;
    property Keys: TKeyCollection read FKeys;
    property Values: TValueCollection read FValues;
    property OnKeyNotify: TCollectionNotifyEvent<TKey> read FOnKeyNotify write FOnKeyNotify;
    property OnValueNotify: TCollectionNotifyEvent<TValue> read FOnValueNotify write FOnValueNotify;
  end;

  THashMap<TKey, TValue> = class(TDictionary<TKey, TValue>)
  end;

  TDictionaryOwnership = (doOwnsKeys, doOwnsValues);
  TDictionaryOwnerships = set of TDictionaryOwnership;

  { A dictionary that frees removed keys or values if it owns them. }
  TObjectDictionary<TKey, TValue> = class(TDictionary<TKey, TValue>)
  private
    FOwnerships: TDictionaryOwnerships;
  protected
    procedure KeyNotify(constref Key: TKey; Action: TCollectionNotification); override;
    procedure ValueNotify(constref Value: TValue; Action: TCollectionNotification); override;
  public
    constructor Create(Ownerships: TDictionaryOwnerships; ACapacity: SizeInt = 0); overload;
    constructor Create(Ownerships: TDictionaryOwnerships; const Comparer: IEqualityComparer<TKey>); overload;
  end;

  THashSet<T> = class(TEnumerable<T>)
  private
    FTable: TDictionary<T, Boolean>;
    function GetCount: SizeInt;
  protected
    function DoGetEnumerator: TEnumerator<T>; override;
  public
    constructor Create; overload;
    constructor Create(const Comparer: IEqualityComparer<T>); overload;
    constructor Create(Collection: TEnumerable<T>); overload;
    destructor Destroy; override;
    { Whether the item is new. }
    function Add(const Item: T): Boolean;
    { Whether all of the values are new. }
    function AddRange(const Values: array of T): Boolean;
    { Whether the item was present. }
    function Remove(const Item: T): Boolean;
    function Contains(const Item: T): Boolean;
    procedure Clear;
    procedure UnionWith(Other: THashSet<T>);
    procedure IntersectWith(Other: THashSet<T>);
    procedure ExceptWith(Other: THashSet<T>);
    procedure SymmetricExceptWith(Other: THashSet<T>);
    property Count: SizeInt read GetCount;
  end;
