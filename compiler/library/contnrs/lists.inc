{ Lists of objects and classes, stacks and queues. }

type
  TObjectListCallback = procedure(Data: TObject; Argument: Pointer) of object;
  TObjectListStaticCallback = procedure(Data: TObject; Argument: Pointer);

  { A list that, by default, frees the objects that are removed from it. }
  TObjectList = class(TList)
  private
    FOwnsObjects: Boolean;
  protected
    procedure Notify(Ptr: Pointer; Action: TListNotification); override;
    function GetItem(Index: Integer): TObject;
    procedure SetItem(Index: Integer; Item: TObject);
  public
    constructor Create(FreeObjects: Boolean = True);
    function Add(Item: TObject): Integer;
    { Removes the item without freeing it. }
    function Extract(Item: TObject): TObject;
    function First: TObject;
    function Last: TObject;
    function IndexOf(Item: TObject): Integer;
    procedure Insert(Index: Integer; Item: TObject);
    function Remove(Item: TObject): Integer;
    { The index of the first object of this class, or unless Exact of a descendant; or -1. }
    function FindInstanceOf(Cls: TClass; Exact: Boolean = True; Start: Integer = 0): Integer;
    property OwnsObjects: Boolean read FOwnsObjects write FOwnsObjects;
    property Items[Index: Integer]: TObject read GetItem write SetItem; default;
  end;

  { A TObjectList that can call a routine for each object. }
  TFPObjectList = class(TObjectList)
  public
    procedure ForEachCall(Callback: TObjectListCallback; Argument: Pointer);
    procedure ForEachCall(Callback: TObjectListStaticCallback; Argument: Pointer);
  end;

  TClassList = class(TList)
  protected
    function GetItem(Index: Integer): TClass;
    procedure SetItem(Index: Integer; Item: TClass);
  public
    function Add(Item: TClass): Integer;
    function Extract(Item: TClass): TClass;
    function First: TClass;
    function Last: TClass;
    function IndexOf(Item: TClass): Integer;
    procedure Insert(Index: Integer; Item: TClass);
    function Remove(Item: TClass): Integer;
    property Items[Index: Integer]: TClass read GetItem write SetItem; default;
  end;

  { Items leave from the end of the list; a descendant defines where they are inserted. }
  TOrderedList = class
  private
    FList: TList;
  protected
    procedure PushItem(Item: Pointer); virtual; abstract;
    function PeekItem: Pointer; virtual;
    function PopItem: Pointer; virtual;
    property List: TList read FList;
  public
    constructor Create;
    destructor Destroy; override;
    function Count: Integer;
    function AtLeast(ACount: Integer): Boolean;
    function Push(Item: Pointer): Pointer;
    { Nil when there are no items. }
    function Pop: Pointer;
    function Peek: Pointer;
  end;

  TStack = class(TOrderedList)
  protected
    procedure PushItem(Item: Pointer); override;
  end;

  TQueue = class(TOrderedList)
  protected
    procedure PushItem(Item: Pointer); override;
  end;

  TObjectStack = class(TStack)
  public
    function Push(Item: TObject): TObject;
    function Pop: TObject;
    function Peek: TObject;
  end;

  TObjectQueue = class(TQueue)
  public
    function Push(Item: TObject): TObject;
    function Pop: TObject;
    function Peek: TObject;
  end;
