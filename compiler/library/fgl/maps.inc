{ The maps. }

type
  { Keys with data, in insertion order or, when Sorted, of the keys. }
  generic TFPGMap<TKey, TData> = class(specialize TFPGStore<TKey>)
  public type
    TKeyCompareFunc = function(const Key1, Key2: TKey): Integer;
    TDataCompareFunc = function(const Data1, Data2: TData): Integer;
  protected
    FData: array of TData;
    FOnKeyCompare: TKeyCompareFunc;
    FOnDataCompare: TDataCompareFunc;
    FDuplicates: TDuplicates;
    FSorted: Boolean;
    procedure Resize(NewCapacity: Integer); override;
    procedure Replacing(Index: Integer); virtual;
    procedure Drop(Index: Integer); override;
    procedure Swap(Index1, Index2: Integer); override;
    procedure Rotate(From, Target: Integer); override;
    function CompareKeys(const Key1, Key2: TKey): Integer;
    function Order(Index1, Index2: Integer): Integer; override;
    procedure RaiseIfSorted;
    procedure SetSorted(Value: Boolean);
    function GetKey(Index: Integer): TKey;
    procedure PutKey(Index: Integer; const NewKey: TKey);
    function GetData(Index: Integer): TData;
    procedure PutData(Index: Integer; const NewData: TData);
    function GetKeyData(const AKey: TKey): TData;
    procedure PutKeyData(const AKey: TKey; const NewData: TData);
  public
    { Returns the index of the key. Only a sorted map applies Duplicates. }
    function Add(const AKey: TKey): Integer;
    function Add(const AKey: TKey; const AData: TData): Integer;
    procedure AddOrSetData(const AKey: TKey; const AData: TData);
    { Searches a sorted map. Index is where the key is, or else where it belongs. }
    function Find(const AKey: TKey; out Index: Integer): Boolean;
    { -1 if the key is absent. }
    function IndexOf(const AKey: TKey): Integer;
    { Without OnDataCompare, data is compared as bytes. }
    function IndexOfData(const AData: TData): Integer;
    procedure InsertKey(Index: Integer; const AKey: TKey);
    procedure InsertKeyData(Index: Integer; const AKey: TKey; const AData: TData);
    { Returns the key's former index, or -1. }
    function Remove(const AKey: TKey): Integer;
    procedure Sort;
    function TryGetData(const AKey: TKey; out AData: TData): Boolean;
    property Data[Index: Integer]: TData read GetData write PutData;
    property Duplicates: TDuplicates read FDuplicates write FDuplicates;
    { Reading a missing key raises EListError; writing to one adds it. }
    property KeyData[const AKey: TKey]: TData read GetKeyData write PutKeyData; default;
    property Keys[Index: Integer]: TKey read GetKey write PutKey;
    property OnCompare: TKeyCompareFunc read FOnKeyCompare write FOnKeyCompare;
    property OnDataCompare: TDataCompareFunc read FOnDataCompare write FOnDataCompare;
    property OnKeyCompare: TKeyCompareFunc read FOnKeyCompare write FOnKeyCompare;
    property Sorted: Boolean read FSorted write SetSorted;
  end;

  { A map that, by default, frees the objects that are removed from it. }
  generic TFPGMapObject<TKey; TData: TObject> = class(specialize TFPGMap<TKey, TData>)
  protected
    FFreeObjects: Boolean;
    procedure Replacing(Index: Integer); override;
  public
    constructor Create(AFreeObjects: Boolean = True);
  end;

  { A map that holds a reference to each of its interfaces. }
  generic TFPGMapInterfacedObjectData<TKey, TData> = class(specialize TFPGMap<TKey, TData>)
  end;
