{ An array of bits that grows as needed. }

type
  TBits = class
  private
    FBits: array of Boolean;
    FSearchIndex: Longint;
    FSearchState: Boolean;
    procedure CheckIndex(Index: Longint);
    function GetSize: Longint;
    procedure SetSize(Value: Longint);
    procedure SetBit(Index: Longint; Value: Boolean);
    function IsBitSet(Index: Longint): Boolean;
    function Search(From, Step: Longint): Longint;
  public
    constructor Create(ASize: Longint = 0); virtual;
    function Get(Index: Longint): Boolean;
    procedure SetOn(Index: Longint);
    procedure Clear(Index: Longint);
    procedure ClearAll;
    { Grows the array to at least this many bits. }
    procedure Grow(NewSize: Longint);
    procedure CopyBits(Other: TBits);
    procedure AndBits(Other: TBits);
    procedure OrBits(Other: TBits);
    procedure XorBits(Other: TBits);
    { Inverts the bits that Other has, without growing. }
    procedure NotBits(Other: TBits);
    { Whether Obj has the same bits set. }
    function Equals(Obj: TObject): Boolean; override;
    { The first bit with this state, or -1. FindNextBit and FindPrevBit continue from it. }
    function FindFirstBit(State: Boolean): Longint;
    function FindNextBit: Longint;
    function FindPrevBit: Longint;
    procedure SetIndex(Index: Longint);
    { The first bit that is clear, or else Size. }
    function OpenBit: Longint;
    property Bits[Index: Longint]: Boolean read Get write SetBit; default;
    property Size: Longint read GetSize write SetSize;
  end;
