{ Lists of pointers and of interfaces. Indices count from 0. }

const
  MaxListSize = MaxInt div 16;

type
  TListSortCompare = function(Item1, Item2: Pointer): Integer;
  TListCallback = Types.TListCallback;
  TListStaticCallback = Types.TListStaticCallback;
  TListNotification = (lnAdded, lnExtracted, lnDeleted);
  TPointerList = array[0..MaxListSize - 1] of Pointer;
  PPointerList = ^TPointerList;
  TFPList = class;

  TFPListEnumerator = class
  private
    FList: TFPList;
    FIndex: Integer;
  public
    constructor Create(List: TFPList);
    function GetCurrent: Pointer;
    function MoveNext: Boolean;
    property Current: Pointer read GetCurrent;
  end;
  TListEnumerator = TFPListEnumerator;

  { A list of pointers. }
  TFPList = class
  private
    FItems: array of Pointer;
    { What Capacity reports. FItems grows by itself. }
    FCapacity: Integer;
    procedure GrowCapacity;
    function GetCount: Integer;
    function GetCapacity: Integer;
    function GetList: PPointerList;
    procedure CheckIndex(Index: Integer);
    procedure SortRange(Left, Right: Integer; Compare: TListSortCompare);
  protected
    function Get(Index: Integer): Pointer;
    procedure Put(Index: Integer; Item: Pointer);
    procedure SetCapacity(NewCapacity: Integer);
    procedure SetCount(NewCount: Integer);
  public
    { Raises EListError. }
    class procedure Error(const Msg: string; Data: PtrInt);
    { Returns the index of the new item. }
    function Add(Item: Pointer): Integer;
    procedure AddList(Source: TFPList);
    procedure Assign(Source: TFPList);
    procedure Clear;
    procedure Delete(Index: Integer);
    procedure Exchange(Index1, Index2: Integer);
    { Removes the item and returns it; nil if it is absent. }
    function Extract(Item: Pointer): Pointer;
    { Nil when the list is empty. }
    function First: Pointer;
    function Last: Pointer;
    function GetEnumerator: TFPListEnumerator;
    { -1 if the item is absent. }
    function IndexOf(Item: Pointer): Integer;
    procedure Insert(Index: Integer; Item: Pointer);
    procedure Move(CurIndex, NewIndex: Integer);
    { Returns the item's former index, or -1. }
    function Remove(Item: Pointer): Integer;
    { Removes the items that are nil. }
    procedure Pack;
    procedure Sort(Compare: TListSortCompare);
    { Calls Callback for each item that is not nil. }
    procedure ForEachCall(Callback: TListCallback; Argument: Pointer);
    procedure ForEachCall(Callback: TListStaticCallback; Argument: Pointer);
    property Capacity: Integer read GetCapacity write SetCapacity;
    property Count: Integer read GetCount write SetCount;
    property Items[Index: Integer]: Pointer read Get write Put; default;
    { The items, until the list next changes its length. }
    property List: PPointerList read GetList;
  end;

  { A list of pointers whose descendants are notified of each insertion and removal. }
  TList = class
  private
    FList: TFPList;
    procedure NotifyIfAssigned(Item: Pointer; Action: TListNotification);
  protected
    function Get(Index: Integer): Pointer;
    procedure Put(Index: Integer; Item: Pointer);
    procedure Notify(Ptr: Pointer; Action: TListNotification); virtual;
    function GetCapacity: Integer;
    procedure SetCapacity(NewCapacity: Integer);
    function GetCount: Integer;
    procedure SetCount(NewCount: Integer);
  public
    constructor Create;
    destructor Destroy; override;
    class procedure Error(const Msg: string; Data: PtrInt); virtual;
    { Returns the index of the new item. }
    function Add(Item: Pointer): Integer;
    procedure AddList(List: TList);
    procedure Assign(List: TList);
    procedure Clear; virtual;
    procedure Delete(Index: Integer);
    procedure Exchange(Index1, Index2: Integer);
    { Removes the item without deleting it, and returns it; nil if it is absent. }
    function Extract(Item: Pointer): Pointer;
    function First: Pointer;
    function Last: Pointer;
    function GetEnumerator: TListEnumerator;
    { -1 if the item is absent. }
    function IndexOf(Item: Pointer): Integer;
    procedure Insert(Index: Integer; Item: Pointer);
    procedure Move(CurIndex, NewIndex: Integer);
    { Returns the item's former index, or -1. }
    function Remove(Item: Pointer): Integer;
    procedure Pack;
    procedure Sort(Compare: TListSortCompare);
    property Capacity: Integer read GetCapacity write SetCapacity;
    property Count: Integer read GetCount write SetCount;
    property Items[Index: Integer]: Pointer read Get write Put; default;
  end;

  IInterfaceList = interface
    ['{285DEA8A-B865-11D1-AAA7-00C04FB17A72}']
    function Get(Index: Integer): IUnknown;
    procedure Put(Index: Integer; Item: IUnknown);
    function GetCount: Integer;
    function Add(Item: IUnknown): Integer;
    procedure Clear;
    procedure Delete(Index: Integer);
    procedure Exchange(Index1, Index2: Integer);
    function First: IUnknown;
    function Last: IUnknown;
    function IndexOf(const Item: IUnknown): Integer;
    procedure Insert(Index: Integer; Item: IUnknown);
    function Remove(Item: IUnknown): Integer;
    property Count: Integer read GetCount;
    property Items[Index: Integer]: IUnknown read Get write Put; default;
  end;

  TInterfaceListEnumerator = class(TFPListEnumerator)
  public
    function GetCurrent: IUnknown;
    property Current: IUnknown read GetCurrent;
  end;

  { A list that holds a reference to each of its interfaces. }
  TInterfaceList = class(TInterfacedObject, IInterfaceList)
  private
    FList: TFPList;
  protected
    function Get(Index: Integer): IUnknown;
    procedure Put(Index: Integer; Item: IUnknown);
    function GetCount: Integer;
  public
    constructor Create;
    destructor Destroy; override;
    function Add(Item: IUnknown): Integer;
    procedure Clear;
    procedure Delete(Index: Integer);
    procedure Exchange(Index1, Index2: Integer);
    function First: IUnknown;
    function Last: IUnknown;
    function GetEnumerator: TInterfaceListEnumerator;
    function IndexOf(const Item: IUnknown): Integer;
    procedure Insert(Index: Integer; Item: IUnknown);
    function Remove(Item: IUnknown): Integer;
    property Count: Integer read GetCount;
    property Items[Index: Integer]: IUnknown read Get write Put; default;
  end;
