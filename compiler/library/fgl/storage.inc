{ What the lists and maps share. }

const
  MaxListSize = MaxInt div 16;

type
  EListError = class(Exception);

  { What lists and maps of any type share. }
  TFPSList = class
  protected
    FCount: Integer;
    procedure CheckIndex(Index: Integer);
    function GetCapacity: Integer; virtual; abstract;
    procedure Resize(NewCapacity: Integer); virtual; abstract;
    { Clears the slot at Index; an owning list first frees its object. }
    procedure Drop(Index: Integer); virtual; abstract;
    procedure Swap(Index1, Index2: Integer); virtual; abstract;
    { Compares two items by the order that is being sorted for. }
    function Order(Index1, Index2: Integer): Integer; virtual; abstract;
    procedure SetCapacity(NewCapacity: Integer);
    procedure SetCount(NewCount: Integer);
    { Inserts an empty slot at Index. }
    procedure Open(Index: Integer);
    { Moves an item, and those in between by one position the other way. }
    procedure Rotate(From, Target: Integer); virtual; abstract;
    procedure SortRange(Left, Right: Integer);
  public
    destructor Destroy; override;
    { Raises EListError. }
    class procedure Error(const Msg: string; Data: PtrInt);
    procedure Clear;
    procedure Delete(Index: Integer);
    procedure DeleteRange(First, Last: Integer);
    procedure Exchange(Index1, Index2: Integer);
    procedure Move(CurIndex, NewIndex: Integer);
    property Capacity: Integer read GetCapacity write SetCapacity;
    property Count: Integer read FCount write SetCount;
  end;

  { The storage of a list, which puts no constraint on T. }
  generic TFPGStore<T> = class(TFPSList)
  protected
    FItems: array of T;
    function GetCapacity: Integer; override;
    procedure Resize(NewCapacity: Integer); override;
    procedure Drop(Index: Integer); override;
    procedure Swap(Index1, Index2: Integer); override;
    procedure Rotate(From, Target: Integer); override;
    function Get(Index: Integer): T;
  end;
