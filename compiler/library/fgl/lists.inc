{ The lists. }

type
  generic TFPGListEnumerator<T> = class
  private type
    TStore = specialize TFPGStore<T>;
  private
    FList: TStore;
    FIndex: Integer;
    function GetCurrent: T;
  public
    constructor Create(List: TFPSList);
    function MoveNext: Boolean;
    property Current: T read GetCurrent;
  end;

  { A list of values that can be compared with =. }
  generic TFPGList<T> = class(specialize TFPGStore<T>)
  public type
    TCompareFunc = function(const Item1, Item2: T): Integer;
    TFPGListEnumeratorSpec = specialize TFPGListEnumerator<T>;
  protected
    FOnCompare: TCompareFunc;
    function Order(Index1, Index2: Integer): Integer; override;
    { Is called before an item is overwritten. }
    procedure Replacing(Index: Integer); virtual;
    procedure Put(Index: Integer; const Item: T);
    function GetFirst: T;
    procedure SetFirst(const Item: T);
    function GetLast: T;
    procedure SetLast(const Item: T);
  public
    { Returns the index of the new item. }
    function Add(const Item: T): Integer;
    procedure AddList(Source: TFPGList);
    procedure Assign(Source: TFPGList);
    { Removes the item without freeing it, and returns it. }
    function Extract(const Item: T): T;
    function GetEnumerator: TFPGListEnumeratorSpec;
    { -1 if the item is absent. }
    function IndexOf(const Item: T): Integer;
    procedure Insert(Index: Integer; const Item: T);
    { Returns the item's former index, or -1. }
    function Remove(const Item: T): Integer;
    procedure Sort(Compare: TCompareFunc);
    property First: T read GetFirst write SetFirst;
    property Last: T read GetLast write SetLast;
    property Items[Index: Integer]: T read Get write Put; default;
  end;

  { A list that, by default, frees the objects that are removed from it. }
  generic TFPGObjectList<T: TObject> = class(specialize TFPGList<T>)
  protected
    FFreeObjects: Boolean;
    procedure Replacing(Index: Integer); override;
    procedure Drop(Index: Integer); override;
  public
    constructor Create(AFreeObjects: Boolean = True);
    property FreeObjects: Boolean read FFreeObjects write FFreeObjects;
  end;

  { A list that holds a reference to each of its interfaces. }
  generic TFPGInterfacedObjectList<T> = class(specialize TFPGList<T>)
  end;
