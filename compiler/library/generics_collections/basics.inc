{ What the collections share, and sorting and searching arrays. }

{ Raises EArgumentOutOfRangeException unless the condition holds. }
procedure __RequireInRange(Condition: Boolean);

type
  TCollectionNotification = (cnAdded, cnRemoved, cnExtracted);
  TCollectionNotifyEvent<T> = procedure(Sender: TObject; constref Item: T; Action: TCollectionNotification) of object;

  TEnumerator<T> = class
  protected
    function DoGetCurrent: T; virtual; abstract;
    function DoMoveNext: Boolean; virtual; abstract;
  public
    function MoveNext: Boolean;
    property Current: T read DoGetCurrent;
  end;

  { Anything that `for ... in` can enumerate. }
  TEnumerable<T> = class
  protected
    function DoGetEnumerator: TEnumerator<T>; virtual; abstract;
  public
    function GetEnumerator: TEnumerator<T>;
    function ToArray: TArray<T>; virtual;
  end;

  TPair<TKey, TValue> = record
    Key: TKey;
    Value: TValue;
    constructor Create(const AKey: TKey; const AValue: TValue);
  end;

  TArrayHelper<T> = class
  private
    class procedure SortRange(var Values: array of T; Left, Right: SizeInt; const Comparer: IComparer<T>);
  public
    class procedure Sort(var Values: array of T); overload;
    class procedure Sort(var Values: array of T; const Comparer: IComparer<T>); overload;
    class procedure Sort(var Values: array of T; const Comparer: IComparer<T>; Index, Count: SizeInt); overload;
    { Searches sorted values. FoundIndex is where the item is, or else -1. }
    class function BinarySearch(const Values: array of T; const Item: T; out FoundIndex: SizeInt): Boolean; overload;
    class function BinarySearch(const Values: array of T; const Item: T; out FoundIndex: SizeInt;
      const Comparer: IComparer<T>): Boolean; overload;
    class function BinarySearch(const Values: array of T; const Item: T; out FoundIndex: SizeInt;
      const Comparer: IComparer<T>; Index, Count: SizeInt): Boolean; overload;
  end;
