{ Lists, queues and stacks. A missing item raises EArgumentOutOfRangeException. }

type
  { Items stored contiguously in an array, from FFirst on. Only a queue moves FFirst. }
  TCustomList<T> = class(TEnumerable<T>)
  protected
    FItems: TArray<T>;
    FFirst, FCount: SizeInt;
    { Capacity is that of Free Pascal, whose queue reuses no slot until it is empty. FItems does. }
    FCapacity, FDequeuedCount: SizeInt;
    FOnNotify: TCollectionNotifyEvent<T>;
    function DoGetEnumerator: TEnumerator<T>; override;
    procedure Notify(constref Item: T; Action: TCollectionNotification); virtual;
    function GetItem(Index: SizeInt): T;
    procedure Reallocate(NewLength: SizeInt);
    procedure SetCapacity(NewCapacity: SizeInt);
    procedure InsertItem(Index: SizeInt; const Item: T);
    function Take(Index: SizeInt; Action: TCollectionNotification): T;
  public
    destructor Destroy; override;
    procedure Clear; virtual;
    function ToArray: TArray<T>; override;
    procedure TrimExcess;
    property Capacity: SizeInt read FCapacity write SetCapacity;
    property Count: SizeInt read FCount;
    property OnNotify: TCollectionNotifyEvent<T> read FOnNotify write FOnNotify;
  end;

  TCustomListEnumerator<T> = class(TEnumerator<T>)
  private
    FList: TCustomList<T>;
    FIndex: SizeInt;
  protected
    function DoGetCurrent: T; override;
    function DoMoveNext: Boolean; override;
  public
    constructor Create(List: TCustomList<T>);
  end;

  { Indices count from 0. }
  TList<T> = class(TCustomList<T>)
  private
    FComparer: IComparer<T>;
    function Matches(const Left, Right: T): Boolean;
    function Order: IComparer<T>;
    procedure SetItem(Index: SizeInt; const Item: T);
    procedure SetCount(NewCount: SizeInt);
  public
    constructor Create; overload;
    constructor Create(const Comparer: IComparer<T>); overload;
    constructor Create(Collection: TEnumerable<T>); overload;
    procedure Clear; override;
    { Returns the index of the new item. }
    function Add(const Item: T): SizeInt;
    procedure AddRange(const Values: array of T); overload;
    procedure AddRange(Collection: TEnumerable<T>); overload;
    procedure Insert(Index: SizeInt; const Item: T);
    procedure InsertRange(Index: SizeInt; const Values: array of T); overload;
    procedure InsertRange(Index: SizeInt; Collection: TEnumerable<T>); overload;
    procedure Delete(Index: SizeInt);
    procedure DeleteRange(Index, ACount: SizeInt);
    { Returns the item's former index, or -1. }
    function Remove(const Item: T): SizeInt;
    { Removes an item without freeing it, and returns it. }
    function Extract(const Item: T): T;
    function ExtractIndex(Index: SizeInt): T;
    procedure Exchange(Index1, Index2: SizeInt);
    procedure Move(Index, NewIndex: SizeInt);
    function First: T;
    function Last: T;
    function Contains(const Item: T): Boolean;
    { -1 if the item is absent. }
    function IndexOf(const Item: T): SizeInt;
    function LastIndexOf(const Item: T): SizeInt;
    procedure Reverse;
    procedure Sort; overload;
    procedure Sort(const Comparer: IComparer<T>); overload;
    function BinarySearch(const Item: T; out Index: SizeInt): Boolean; overload;
    function BinarySearch(const Item: T; out Index: SizeInt; const Comparer: IComparer<T>): Boolean; overload;
    property Count: SizeInt read FCount write SetCount;
    property Items[Index: SizeInt]: T read GetItem write SetItem; default;
  end;

  { First in, first out. }
  TQueue<T> = class(TCustomList<T>)
  private
    function RemoveFirst(Action: TCollectionNotification): T;
  public
    constructor Create; overload;
    constructor Create(Collection: TEnumerable<T>); overload;
    procedure Enqueue(const Item: T);
    function Dequeue: T;
    { As Dequeue, but an object is not freed. }
    function Extract: T;
    function Peek: T;
  end;

  { Last in, first out. }
  TStack<T> = class(TCustomList<T>)
  public
    constructor Create; overload;
    constructor Create(Collection: TEnumerable<T>); overload;
    procedure Clear; override;
    procedure Push(const Item: T);
    function Pop: T;
    { As Pop, but an object is not freed. }
    function Extract: T;
    function Peek: T;
  end;

  { A list that, by default, frees the objects that are removed from it. }
  TObjectList<T: class> = class(TList<T>)
  private
    FOwnsObjects: Boolean;
  protected
    procedure Notify(constref Item: T; Action: TCollectionNotification); override;
  public
    constructor Create; overload;
    constructor Create(AOwnsObjects: Boolean); overload;
    constructor Create(const Comparer: IComparer<T>; AOwnsObjects: Boolean = True); overload;
    property OwnsObjects: Boolean read FOwnsObjects write FOwnsObjects;
  end;

  { A queue that, by default, frees the objects that are removed from it. }
  TObjectQueue<T: class> = class(TQueue<T>)
  private
    FOwnsObjects: Boolean;
  protected
    procedure Notify(constref Item: T; Action: TCollectionNotification); override;
  public
    constructor Create; overload;
    constructor Create(AOwnsObjects: Boolean); overload;
    property OwnsObjects: Boolean read FOwnsObjects write FOwnsObjects;
  end;

  { A stack that, by default, frees the objects that are removed from it. }
  TObjectStack<T: class> = class(TStack<T>)
  private
    FOwnsObjects: Boolean;
  protected
    procedure Notify(constref Item: T; Action: TCollectionNotification); override;
  public
    constructor Create; overload;
    constructor Create(AOwnsObjects: Boolean); overload;
    property OwnsObjects: Boolean read FOwnsObjects write FOwnsObjects;
  end;
