{ Dynamic arrays of the simple types, points and rectangles. }
unit Types;

{$mode objfpc}{$H+}{$modeswitch advancedrecords}

interface

type
  TBooleanDynArray = array of Boolean;
  TByteDynArray = array of Byte;
  TShortIntDynArray = array of ShortInt;
  TWordDynArray = array of Word;
  TSmallIntDynArray = array of SmallInt;
  TIntegerDynArray = array of Integer;
  TCardinalDynArray = array of Cardinal;
  TLongWordDynArray = array of LongWord;
  TInt64DynArray = array of Int64;
  TQWordDynArray = array of QWord;
  TSingleDynArray = array of Single;
  TDoubleDynArray = array of Double;
  TExtendedDynArray = array of Extended;
  TCurrencyDynArray = array of Currency;
  TPointerDynArray = array of Pointer;
  TStringDynArray = array of AnsiString;
  TWideStringDynArray = array of WideString;
  TUnicodeStringDynArray = array of UnicodeString;
  TObjectDynArray = array of TObject;
  TClassDynArray = array of TClass;
  DWord = System.DWord;
  LargeInt = Int64;
  LargeUInt = QWord;
  TValueRelationship = -1..1;
  TDirection = (FromBeginning, FromEnd);
  { What a sorted list does with a value that it already has. }
  TDuplicates = (dupIgnore, dupAccept, dupError);
  TListCallback = procedure(Data, Argument: Pointer) of object;
  TListStaticCallback = procedure(Data, Argument: Pointer);

  TSize = record
    cx, cy: Longint;
    constructor Create(AWidth, AHeight: Longint);
    property Width: Longint read cx write cx;
    property Height: Longint read cy write cy;
  end;
  PSize = ^TSize;

  TSmallPoint = record
    X, Y: SmallInt;
  end;

  TPoint = record
    X, Y: Longint;
    constructor Create(AX, AY: Longint);
    class function Zero: TPoint; static;
    function Add(const Other: TPoint): TPoint;
    function Subtract(const Other: TPoint): TPoint;
    function Distance(const Other: TPoint): Double;
    function IsZero: Boolean;
    procedure Offset(DX, DY: Longint);
    class operator =(const A, B: TPoint): Boolean;
    class operator <>(const A, B: TPoint): Boolean;
    class operator +(const A, B: TPoint): TPoint;
    class operator -(const A, B: TPoint): TPoint;
  end;
  PPoint = ^TPoint;

  { Right and Bottom lie just outside. }
  TRect = record
  private
    function GetWidth: Longint;
    procedure SetWidth(Value: Longint);
    function GetHeight: Longint;
    procedure SetHeight(Value: Longint);
  public
    constructor Create(ALeft, ATop, ARight, ABottom: Longint);
    function IsEmpty: Boolean;
    function Contains(const P: TPoint): Boolean;
    function CenterPoint: TPoint;
    procedure Offset(DX, DY: Longint);
    procedure Inflate(DX, DY: Longint);
    class operator =(const A, B: TRect): Boolean;
    class operator <>(const A, B: TRect): Boolean;
    property Width: Longint read GetWidth write SetWidth;
    property Height: Longint read GetHeight write SetHeight;
  public
    case Longint of
      0: (Left, Top, Right, Bottom: Longint);
      1: (TopLeft, BottomRight: TPoint);
  end;
  PRect = ^TRect;

const
  LessThanValue = -1;
  EqualsValue = 0;
  GreaterThanValue = 1;

{ The point at these coordinates. }
function Point(X, Y: Integer): TPoint;
{ The size with this width and height. }
function Size(Width, Height: Integer): TSize;
{ The rectangle with these edges. }
function Rect(Left, Top, Right, Bottom: Integer): TRect;
{ The rectangle with this corner and size. }
function Bounds(Left, Top, Width, Height: Integer): TRect;
{ Whether all four edges are equal. }
function EqualRect(const A, B: TRect): Boolean;
{ Whether the rectangle holds no point. }
function IsRectEmpty(const R: TRect): Boolean;
{ Whether the point is inside; the right and bottom edges are not. }
function PtInRect(const R: TRect; const P: TPoint): Boolean;
{ The middle of the rectangle. }
function CenterPoint(const R: TRect): TPoint;
{ Sets R to what A and B share, and returns whether there is any. }
function IntersectRect(var R: TRect; const A, B: TRect): Boolean;
{ Sets R to the smallest rectangle around A and B. }
function UnionRect(var R: TRect; const A, B: TRect): Boolean;
{ Moves the rectangle. }
function OffsetRect(var R: TRect; DX, DY: Integer): Boolean;
{ Moves each edge outwards. }
function InflateRect(var R: TRect; DX, DY: Integer): Boolean;

implementation

constructor TSize.Create(AWidth, AHeight: Longint);
begin
  cx := AWidth;
  cy := AHeight;
end;

constructor TPoint.Create(AX, AY: Longint);
begin
  X := AX;
  Y := AY;
end;

class function TPoint.Zero: TPoint; static;
begin
  Result := Point(0, 0);
end;

function TPoint.Add(const Other: TPoint): TPoint;
begin
  Result := Point(X + Other.X, Y + Other.Y);
end;

function TPoint.Subtract(const Other: TPoint): TPoint;
begin
  Result := Point(X - Other.X, Y - Other.Y);
end;

function TPoint.Distance(const Other: TPoint): Double;
begin
  Result := Sqrt(Sqr(Int64(X) - Other.X) + Sqr(Int64(Y) - Other.Y));
end;

function TPoint.IsZero: Boolean;
begin
  Result := (X = 0) and (Y = 0);
end;

procedure TPoint.Offset(DX, DY: Longint);
begin
  Inc(X, DX);
  Inc(Y, DY);
end;

class operator TPoint.=(const A, B: TPoint): Boolean;
begin
  Result := (A.X = B.X) and (A.Y = B.Y);
end;

class operator TPoint.<>(const A, B: TPoint): Boolean;
begin
  Result := not (A = B);
end;

class operator TPoint.+(const A, B: TPoint): TPoint;
begin
  Result := A.Add(B);
end;

class operator TPoint.-(const A, B: TPoint): TPoint;
begin
  Result := A.Subtract(B);
end;

function TRect.GetWidth: Longint;
begin
  Result := Right - Left;
end;

procedure TRect.SetWidth(Value: Longint);
begin
  Right := Left + Value;
end;

function TRect.GetHeight: Longint;
begin
  Result := Bottom - Top;
end;

procedure TRect.SetHeight(Value: Longint);
begin
  Bottom := Top + Value;
end;

constructor TRect.Create(ALeft, ATop, ARight, ABottom: Longint);
begin
  Left := ALeft;
  Top := ATop;
  Right := ARight;
  Bottom := ABottom;
end;

function TRect.IsEmpty: Boolean;
begin
  Result := IsRectEmpty(Self);
end;

function TRect.Contains(const P: TPoint): Boolean;
begin
  Result := PtInRect(Self, P);
end;

function TRect.CenterPoint: TPoint;
begin
  Result := Types.CenterPoint(Self);
end;

procedure TRect.Offset(DX, DY: Longint);
begin
  OffsetRect(Self, DX, DY);
end;

procedure TRect.Inflate(DX, DY: Longint);
begin
  InflateRect(Self, DX, DY);
end;

class operator TRect.=(const A, B: TRect): Boolean;
begin
  Result := EqualRect(A, B);
end;

class operator TRect.<>(const A, B: TRect): Boolean;
begin
  Result := not EqualRect(A, B);
end;

function MinOf(A, B: Longint): Longint;
begin
  Result := A;
  if B < A then
    Result := B;
end;

function MaxOf(A, B: Longint): Longint;
begin
  Result := A;
  if B > A then
    Result := B;
end;

function Point(X, Y: Integer): TPoint;
begin
  Result.X := X;
  Result.Y := Y;
end;

function Size(Width, Height: Integer): TSize;
begin
  Result.cx := Width;
  Result.cy := Height;
end;

function Rect(Left, Top, Right, Bottom: Integer): TRect;
begin
  Result.Left := Left;
  Result.Top := Top;
  Result.Right := Right;
  Result.Bottom := Bottom;
end;

function Bounds(Left, Top, Width, Height: Integer): TRect;
begin
  Result := Rect(Left, Top, Left + Width, Top + Height);
end;

function EqualRect(const A, B: TRect): Boolean;
begin
  Result := (A.Left = B.Left) and (A.Top = B.Top) and (A.Right = B.Right) and (A.Bottom = B.Bottom);
end;

function IsRectEmpty(const R: TRect): Boolean;
begin
  Result := (R.Right <= R.Left) or (R.Bottom <= R.Top);
end;

function PtInRect(const R: TRect; const P: TPoint): Boolean;
begin
  Result := (P.X >= R.Left) and (P.X < R.Right) and (P.Y >= R.Top) and (P.Y < R.Bottom);
end;

function CenterPoint(const R: TRect): TPoint;
begin
  Result := Point((R.Left + R.Right) div 2, (R.Top + R.Bottom) div 2);
end;

function KeptUnlessEmpty(var R: TRect): Boolean;
begin
  Result := not IsRectEmpty(R);
  if not Result then
    R := Rect(0, 0, 0, 0);
end;

function IntersectRect(var R: TRect; const A, B: TRect): Boolean;
begin
  R := Rect(MaxOf(A.Left, B.Left), MaxOf(A.Top, B.Top), MinOf(A.Right, B.Right), MinOf(A.Bottom, B.Bottom));
  Result := KeptUnlessEmpty(R);
end;

function UnionRect(var R: TRect; const A, B: TRect): Boolean;
begin
  R := Rect(MinOf(A.Left, B.Left), MinOf(A.Top, B.Top), MaxOf(A.Right, B.Right), MaxOf(A.Bottom, B.Bottom));
  Result := KeptUnlessEmpty(R);
end;

function OffsetRect(var R: TRect; DX, DY: Integer): Boolean;
begin
  R := Rect(R.Left + DX, R.Top + DY, R.Right + DX, R.Bottom + DY);
  Result := True;
end;

function InflateRect(var R: TRect; DX, DY: Integer): Boolean;
begin
  R := Rect(R.Left - DX, R.Top - DY, R.Right + DX, R.Bottom + DY);
  Result := True;
end;

end.
