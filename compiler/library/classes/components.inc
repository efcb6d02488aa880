{ Objects that own others and free them. Nothing here is streamed, since there is no RTTI. }

type
  TCollection = class;
  TCollectionNotification = (cnAdded, cnExtracting, cnDeleting);

  TCollectionItem = class(TPersistent)
  private
    FCollection: TCollection;
    FID: Integer;
    function GetIndex: Integer;
  protected
    procedure SetCollection(Value: TCollection); virtual;
    procedure Changed(AllItems: Boolean);
    function GetOwner: TPersistent; override;
    function GetDisplayName: string; virtual;
    procedure SetDisplayName(const Value: string); virtual;
    procedure SetIndex(Value: Integer); virtual;
  public
    constructor Create(ACollection: TCollection); virtual;
    destructor Destroy; override;
    property Collection: TCollection read FCollection write SetCollection;
    property DisplayName: string read GetDisplayName write SetDisplayName;
    { Unlike Index, it never changes. }
    property ID: Integer read FID;
    property Index: Integer read GetIndex write SetIndex;
  end;
  TCollectionItemClass = class of TCollectionItem;

  TCollectionEnumerator = class(TFPListEnumerator)
  public
    function GetCurrent: TCollectionItem;
    property Current: TCollectionItem read GetCurrent;
  end;

  { A list that creates and owns items of one class. }
  TCollection = class(TPersistent)
  private
    FItemClass: TCollectionItemClass;
    FItems: TFPList;
    FNextID, FUpdateCount: Integer;
    function GetCount: Integer;
    procedure InsertItem(Item: TCollectionItem);
    procedure RemoveItem(Item: TCollectionItem);
  protected
    procedure Changed;
    function GetItem(Index: Integer): TCollectionItem;
    procedure SetItem(Index: Integer; Value: TCollectionItem);
    procedure Notify(Item: TCollectionItem; Action: TCollectionNotification); virtual;
    procedure Update(Item: TCollectionItem); virtual;
    property UpdateCount: Integer read FUpdateCount;
  public
    constructor Create(AItemClass: TCollectionItemClass);
    destructor Destroy; override;
    function Owner: TPersistent;
    function Add: TCollectionItem;
    function Insert(Index: Integer): TCollectionItem;
    procedure Assign(Source: TPersistent); override;
    procedure BeginUpdate; virtual;
    procedure EndUpdate; virtual;
    procedure Clear;
    procedure Delete(Index: Integer);
    procedure Exchange(Index1, Index2: Integer);
    function FindItemID(ID: Integer): TCollectionItem;
    function GetEnumerator: TCollectionEnumerator;
    property Count: Integer read GetCount;
    property ItemClass: TCollectionItemClass read FItemClass;
    property Items[Index: Integer]: TCollectionItem read GetItem write SetItem;
  end;

  TOwnedCollection = class(TCollection)
  private
    FOwner: TPersistent;
  protected
    function GetOwner: TPersistent; override;
  public
    constructor Create(AOwner: TPersistent; AItemClass: TCollectionItemClass);
  end;

  TComponent = class;
  TComponentName = string;
  TOperation = (opInsert, opRemove);
  TComponentStateItem = (csLoading, csReading, csWriting, csDestroying, csDesigning, csAncestor, csUpdating,
    csFixups, csFreeNotification, csInline, csDesignInstance);
  TComponentState = set of TComponentStateItem;

  TComponentEnumerator = class(TFPListEnumerator)
  public
    function GetCurrent: TComponent;
    property Current: TComponent read GetCurrent;
  end;

  { A named object that is freed with its owner. }
  TComponent = class(TInterfacedPersistent)
  private
    FOwner: TComponent;
    FName: TComponentName;
    FTag: PtrInt;
    FComponents, FObservers: TFPList;
    FComponentState: TComponentState;
    function GetComponent(Index: Integer): TComponent;
    function GetComponentCount: Integer;
    function GetComponentIndex: Integer;
  protected
    function GetOwner: TPersistent; override;
    { Is called for each inserted or removed component, and notifies the owned ones. }
    procedure Notification(AComponent: TComponent; Operation: TOperation); virtual;
    procedure SetName(const NewName: TComponentName); virtual;
    procedure Loaded; virtual;
  public
    { The lists are created here since many constructors call no inherited one. }
    class function NewInstance: TObject; override;
    constructor Create(AOwner: TComponent); virtual;
    destructor Destroy; override;
    procedure BeforeDestruction; override;
    { Frees the owned components, the newest first. }
    procedure DestroyComponents;
    procedure Destroying;
    { The owned component with this name, in any case; or nil. }
    function FindComponent(const AName: string): TComponent;
    { Each of the two gets a Notification when the other is destroyed. }
    procedure FreeNotification(AComponent: TComponent);
    procedure RemoveFreeNotification(AComponent: TComponent);
    function GetEnumerator: TComponentEnumerator;
    function GetNamePath: string; override;
    procedure InsertComponent(AComponent: TComponent);
    procedure RemoveComponent(AComponent: TComponent);
    property ComponentCount: Integer read GetComponentCount;
    property ComponentIndex: Integer read GetComponentIndex;
    property Components[Index: Integer]: TComponent read GetComponent;
    property ComponentState: TComponentState read FComponentState;
    property Name: TComponentName read FName write SetName;
    property Owner: TComponent read FOwner;
    { A number for the program's own use. }
    property Tag: PtrInt read FTag write FTag;
  end;
  TComponentClass = class of TComponent;
