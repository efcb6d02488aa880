{ How the generic collections order and hash their items. }
unit Generics.Defaults;

{$mode delphi}{$R-}{$Q-}

interface

uses
  SysUtils;

type
  IComparer<T> = interface
    { Negative, zero or positive as Left sorts before, with or after Right. }
    function Compare(constref Left, Right: T): Integer;
  end;

  TOnComparison<T> = function(constref Left, Right: T): Integer of object;
  TComparisonFunc<T> = function(constref Left, Right: T): Integer;

  TComparer<T> = class(TInterfacedObject, IComparer<T>)
  public
    { Orders numbers and strings by value, and anything else by its bytes. }
    class function Default: IComparer<T>; static;
    class function Construct(const Comparison: TOnComparison<T>): IComparer<T>; overload;
    class function Construct(const Comparison: TComparisonFunc<T>): IComparer<T>; overload;
    function Compare(constref Left, Right: T): Integer; virtual; abstract;
  end;

  TDefaultComparer<T> = class(TComparer<T>)
  public
    function Compare(constref Left, Right: T): Integer; override;
  end;

  TDelegatedComparerEvents<T> = class(TComparer<T>)
  private
    FComparison: TOnComparison<T>;
  public
    constructor Create(Comparison: TOnComparison<T>);
    function Compare(constref Left, Right: T): Integer; override;
  end;

  TDelegatedComparerFunc<T> = class(TComparer<T>)
  private
    FComparison: TComparisonFunc<T>;
  public
    constructor Create(Comparison: TComparisonFunc<T>);
    function Compare(constref Left, Right: T): Integer; override;
  end;

  IEqualityComparer<T> = interface
    function Equals(constref Left, Right: T): Boolean;
    function GetHashCode(constref Value: T): UInt32;
  end;

  TOnEqualityComparison<T> = function(constref Left, Right: T): Boolean of object;
  TEqualityComparisonFunc<T> = function(constref Left, Right: T): Boolean;
  TOnHasher<T> = function(constref Value: T): UInt32 of object;
  THasherFunc<T> = function(constref Value: T): UInt32;

  TEqualityComparer<T> = class(TInterfacedObject, IEqualityComparer<T>)
  public
    { Calls the methods of objects, compares numbers and strings by value, and anything else by its bytes. }
    class function Default: IEqualityComparer<T>; static;
    class function Construct(const Equality: TOnEqualityComparison<T>;
      const Hasher: TOnHasher<T>): IEqualityComparer<T>; overload;
    class function Construct(const Equality: TEqualityComparisonFunc<T>;
      const Hasher: THasherFunc<T>): IEqualityComparer<T>; overload;
    function Equals(constref Left, Right: T): Boolean; reintroduce; overload; virtual; abstract;
    function GetHashCode(constref Value: T): UInt32; reintroduce; overload; virtual; abstract;
  end;

  TDefaultEqualityComparer<T> = class(TEqualityComparer<T>)
  public
    function Equals(constref Left, Right: T): Boolean; override;
    function GetHashCode(constref Value: T): UInt32; override;
  end;

  TDelegatedEqualityComparerEvents<T> = class(TEqualityComparer<T>)
  private
    FEquality: TOnEqualityComparison<T>;
    FHasher: TOnHasher<T>;
  public
    constructor Create(Equality: TOnEqualityComparison<T>; Hasher: TOnHasher<T>);
    function Equals(constref Left, Right: T): Boolean; override;
    function GetHashCode(constref Value: T): UInt32; override;
  end;

  TDelegatedEqualityComparerFunc<T> = class(TEqualityComparer<T>)
  private
    FEquality: TEqualityComparisonFunc<T>;
    FHasher: THasherFunc<T>;
  public
    constructor Create(Equality: TEqualityComparisonFunc<T>; Hasher: THasherFunc<T>);
    function Equals(constref Left, Right: T): Boolean; override;
    function GetHashCode(constref Value: T): UInt32; override;
  end;

{ Overload resolution selects the routine for each T, so the default comparers need no RTTI. }
function __Compare(const Left, Right: Int64; Size: Integer): Integer; overload;
function __Compare(const Left, Right: QWord; Size: Integer): Integer; overload;
function __Compare(const Left, Right: Double; Size: Integer): Integer; overload;
function __Compare(const Left, Right: Extended; Size: Integer): Integer; overload;
function __Compare(const Left, Right: Currency; Size: Integer): Integer; overload;
function __Compare(const Left, Right: Char; Size: Integer): Integer; overload;
function __Compare(const Left, Right: WideChar; Size: Integer): Integer; overload;
function __Compare(const Left, Right: string; Size: Integer): Integer; overload;
function __Compare(const Left, Right: UnicodeString; Size: Integer): Integer; overload;
function __Compare(const Left, Right: TObject; Size: Integer): Integer; overload;
function __Compare(const Left, Right: Pointer; Size: Integer): Integer; overload;
function __Compare(const Left, Right; Size: Integer): Integer; overload;
function __Same(const Left, Right: Int64; Size: Integer): Boolean; overload;
function __Same(const Left, Right: QWord; Size: Integer): Boolean; overload;
function __Same(const Left, Right: Double; Size: Integer): Boolean; overload;
function __Same(const Left, Right: Extended; Size: Integer): Boolean; overload;
function __Same(const Left, Right: Currency; Size: Integer): Boolean; overload;
function __Same(const Left, Right: Char; Size: Integer): Boolean; overload;
function __Same(const Left, Right: WideChar; Size: Integer): Boolean; overload;
function __Same(const Left, Right: string; Size: Integer): Boolean; overload;
function __Same(const Left, Right: UnicodeString; Size: Integer): Boolean; overload;
function __Same(const Left, Right: TObject; Size: Integer): Boolean; overload;
function __Same(const Left, Right: Pointer; Size: Integer): Boolean; overload;
function __Same(const Left, Right; Size: Integer): Boolean; overload;
function __Hash(const Value: Int64; Size: Integer): UInt32; overload;
function __Hash(const Value: QWord; Size: Integer): UInt32; overload;
function __Hash(const Value: Extended; Size: Integer): UInt32; overload;
function __Hash(const Value: Comp; Size: Integer): UInt32; overload;
function __Hash(const Value: Currency; Size: Integer): UInt32; overload;
function __Hash(const Value: Char; Size: Integer): UInt32; overload;
function __Hash(const Value: WideChar; Size: Integer): UInt32; overload;
function __Hash(const Value: string; Size: Integer): UInt32; overload;
function __Hash(const Value: UnicodeString; Size: Integer): UInt32; overload;
function __Hash(const Value: TObject; Size: Integer): UInt32; overload;
function __Hash(const Value: Pointer; Size: Integer): UInt32; overload;
function __Hash(const Value; Size: Integer): UInt32; overload;

implementation

function HashOfBits(Bits: Int64; Size: Longint): UInt32; external 'pasj.rt.Hashes' name 'hashBits';
function HashOfString(const S: string): UInt32; external 'pasj.rt.Hashes' name 'hashString';
function HashOfMemory(const Start; Size: Longint): UInt32; external 'pasj.rt.Hashes' name 'hashMemory';
function GetBinaryExponent(X: Extended): Longint; external 'pasj.rt.Float80' name 'getFrexpExponent';
function ScaleByPowerOfTwo(X: Extended; Exponent: Longint): Extended; external 'pasj.rt.SoftFloat80' name 'scale';

class function TComparer<T>.Default: IComparer<T>; static;
begin
  Result := TDefaultComparer<T>.Create;
end;

class function TComparer<T>.Construct(const Comparison: TOnComparison<T>): IComparer<T>;
begin
  Result := TDelegatedComparerEvents<T>.Create(Comparison);
end;

class function TComparer<T>.Construct(const Comparison: TComparisonFunc<T>): IComparer<T>;
begin
  Result := TDelegatedComparerFunc<T>.Create(Comparison);
end;

function TDefaultComparer<T>.Compare(constref Left, Right: T): Integer;
begin
  Result := __Compare(Left, Right, SizeOf(T));
end;

constructor TDelegatedComparerEvents<T>.Create(Comparison: TOnComparison<T>);
begin
  FComparison := Comparison;
end;

function TDelegatedComparerEvents<T>.Compare(constref Left, Right: T): Integer;
begin
  Result := FComparison(Left, Right);
end;

constructor TDelegatedComparerFunc<T>.Create(Comparison: TComparisonFunc<T>);
begin
  FComparison := Comparison;
end;

function TDelegatedComparerFunc<T>.Compare(constref Left, Right: T): Integer;
begin
  Result := FComparison(Left, Right);
end;

class function TEqualityComparer<T>.Default: IEqualityComparer<T>; static;
begin
  Result := TDefaultEqualityComparer<T>.Create;
end;

class function TEqualityComparer<T>.Construct(const Equality: TOnEqualityComparison<T>;
  const Hasher: TOnHasher<T>): IEqualityComparer<T>;
begin
  Result := TDelegatedEqualityComparerEvents<T>.Create(Equality, Hasher);
end;

class function TEqualityComparer<T>.Construct(const Equality: TEqualityComparisonFunc<T>;
  const Hasher: THasherFunc<T>): IEqualityComparer<T>;
begin
  Result := TDelegatedEqualityComparerFunc<T>.Create(Equality, Hasher);
end;

function TDefaultEqualityComparer<T>.Equals(constref Left, Right: T): Boolean;
begin
  Result := __Same(Left, Right, SizeOf(T));
end;

function TDefaultEqualityComparer<T>.GetHashCode(constref Value: T): UInt32;
begin
  Result := __Hash(Value, SizeOf(T));
end;

constructor TDelegatedEqualityComparerEvents<T>.Create(Equality: TOnEqualityComparison<T>; Hasher: TOnHasher<T>);
begin
  FEquality := Equality;
  FHasher := Hasher;
end;

function TDelegatedEqualityComparerEvents<T>.Equals(constref Left, Right: T): Boolean;
begin
  Result := FEquality(Left, Right);
end;

function TDelegatedEqualityComparerEvents<T>.GetHashCode(constref Value: T): UInt32;
begin
  Result := FHasher(Value);
end;

constructor TDelegatedEqualityComparerFunc<T>.Create(Equality: TEqualityComparisonFunc<T>; Hasher: THasherFunc<T>);
begin
  FEquality := Equality;
  FHasher := Hasher;
end;

function TDelegatedEqualityComparerFunc<T>.Equals(constref Left, Right: T): Boolean;
begin
  Result := FEquality(Left, Right);
end;

function TDelegatedEqualityComparerFunc<T>.GetHashCode(constref Value: T): UInt32;
begin
  Result := FHasher(Value);
end;

function __Compare(const Left, Right: Int64; Size: Integer): Integer;
begin
  Result := Ord(Left > Right) - Ord(Left < Right);
end;

function __Compare(const Left, Right: QWord; Size: Integer): Integer;
begin
  Result := Ord(Left > Right) - Ord(Left < Right);
end;

function __Compare(const Left, Right: Double; Size: Integer): Integer;
begin
  Result := Ord(Left > Right) - Ord(Left < Right);
end;

function __Compare(const Left, Right: Extended; Size: Integer): Integer;
begin
  Result := Ord(Left > Right) - Ord(Left < Right);
end;

function __Compare(const Left, Right: Currency; Size: Integer): Integer;
begin
  Result := Ord(Left > Right) - Ord(Left < Right);
end;

function __Compare(const Left, Right: Char; Size: Integer): Integer;
begin
  Result := Ord(Left > Right) - Ord(Left < Right);
end;

function __Compare(const Left, Right: WideChar; Size: Integer): Integer;
begin
  Result := Ord(Left > Right) - Ord(Left < Right);
end;

function __Compare(const Left, Right: string; Size: Integer): Integer;
begin
  Result := AnsiCompareStr(Left, Right);
end;

function __Compare(const Left, Right: UnicodeString; Size: Integer): Integer;
begin
  Result := Ord(Left > Right) - Ord(Left < Right);
end;

function __Compare(const Left, Right: TObject; Size: Integer): Integer;
begin
  Result := __Compare(Pointer(Left), Pointer(Right), Size);
end;

function __Compare(const Left, Right: Pointer; Size: Integer): Integer;
begin
  Result := __Compare(QWord(Left), QWord(Right), Size);
end;

function __Compare(const Left, Right; Size: Integer): Integer;
begin
  case Size of
    2: Result := CompareWord(Left, Right, 1);
    4: Result := CompareDWord(Left, Right, 1);
    8: Result := __Compare(PQWord(@Left)^, PQWord(@Right)^, Size);
  else
    Result := CompareByte(Left, Right, Size);
  end;
end;

function __Same(const Left, Right: Int64; Size: Integer): Boolean;
begin
  Result := Left = Right;
end;

function __Same(const Left, Right: QWord; Size: Integer): Boolean;
begin
  Result := Left = Right;
end;

function __Same(const Left, Right: Double; Size: Integer): Boolean;
begin
  Result := Left = Right;
end;

function __Same(const Left, Right: Extended; Size: Integer): Boolean;
begin
  Result := Left = Right;
end;

function __Same(const Left, Right: Currency; Size: Integer): Boolean;
begin
  Result := Left = Right;
end;

function __Same(const Left, Right: Char; Size: Integer): Boolean;
begin
  Result := Left = Right;
end;

function __Same(const Left, Right: WideChar; Size: Integer): Boolean;
begin
  Result := Left = Right;
end;

function __Same(const Left, Right: string; Size: Integer): Boolean;
begin
  Result := Left = Right;
end;

function __Same(const Left, Right: UnicodeString; Size: Integer): Boolean;
begin
  Result := Left = Right;
end;

function __Same(const Left, Right: TObject; Size: Integer): Boolean;
begin
  Result := (Left = Right) or ((Left <> nil) and Left.Equals(Right));
end;

function __Same(const Left, Right: Pointer; Size: Integer): Boolean;
begin
  Result := Left = Right;
end;

function __Same(const Left, Right; Size: Integer): Boolean;
begin
  Result := CompareByte(Left, Right, Size) = 0;
end;

function __Hash(const Value: Int64; Size: Integer): UInt32;
begin
  Result := HashOfBits(Value, Size);
end;

function __Hash(const Value: QWord; Size: Integer): UInt32;
begin
  Result := HashOfBits(Int64(Value), Size);
end;

{ Every floating-point type is hashed as Frexp's results, and both zeros alike. }
function __Hash(const Value: Extended; Size: Integer): UInt32;
var
  Parts: packed record
    Mantissa: Extended;
    Exponent: SmallInt;
  end;
begin
  Parts.Exponent := GetBinaryExponent(Value);
  Parts.Mantissa := ScaleByPowerOfTwo(Value, -Parts.Exponent) + 0;
  Result := HashOfMemory(Parts, SizeOf(Parts));
end;

function __Hash(const Value: Comp; Size: Integer): UInt32;
begin
  Result := HashOfMemory(Value, Size);
end;

function __Hash(const Value: Currency; Size: Integer): UInt32;
begin
  Result := HashOfMemory(Value, Size);
end;

function __Hash(const Value: Char; Size: Integer): UInt32;
begin
  Result := HashOfBits(Ord(Value), Size);
end;

function __Hash(const Value: WideChar; Size: Integer): UInt32;
begin
  Result := HashOfBits(Ord(Value), Size);
end;

function __Hash(const Value: string; Size: Integer): UInt32;
begin
  Result := HashOfString(Value);
end;

function __Hash(const Value: UnicodeString; Size: Integer): UInt32;
begin
  Result := HashOfMemory(PWideChar(Value)^, 2 * Length(Value));
end;

function __Hash(const Value: TObject; Size: Integer): UInt32;
begin
  Result := 0;
  if Value <> nil then
    Result := UInt32(Value.GetHashCode);
end;

function __Hash(const Value: Pointer; Size: Integer): UInt32;
begin
  Result := HashOfBits(Int64(Value), Size);
end;

function __Hash(const Value; Size: Integer): UInt32;
begin
  Result := HashOfMemory(Value, Size);
end;

end.
