{ Classes and virtual calls: formulas are built as trees, evaluated many times, and freed. }
program Formulas;
{$mode objfpc}

type
  TNode = class
    function Evaluate(x: Integer): Integer; virtual; abstract;
  end;

  TNumber = class(TNode)
  private
    FValue: Integer;
  public
    constructor Create(AValue: Integer);
    function Evaluate(x: Integer): Integer; override;
    property Value: Integer read FValue;
  end;

  TVariable = class(TNode)
    function Evaluate(x: Integer): Integer; override;
  end;

  TBinary = class(TNode)
  protected
    FLeft, FRight: TNode;
    function Combine(a, b: Integer): Integer; virtual; abstract;
  public
    constructor Create(ALeft, ARight: TNode);
    destructor Destroy; override;
    function Evaluate(x: Integer): Integer; override;
  end;

  TSum = class(TBinary)
  protected
    function Combine(a, b: Integer): Integer; override;
  end;

  TProduct = class(TBinary)
  protected
    function Combine(a, b: Integer): Integer; override;
  end;

  TDistance = class(TBinary)
  protected
    function Combine(a, b: Integer): Integer; override;
  end;

constructor TNumber.Create(AValue: Integer);
begin
  inherited Create;
  FValue := AValue;
end;

function TNumber.Evaluate(x: Integer): Integer;
begin
  Result := Value;
end;

function TVariable.Evaluate(x: Integer): Integer;
begin
  Result := x;
end;

constructor TBinary.Create(ALeft, ARight: TNode);
begin
  inherited Create;
  FLeft := ALeft;
  FRight := ARight;
end;

destructor TBinary.Destroy;
begin
  FLeft.Free;
  FRight.Free;
  inherited Destroy;
end;

function TBinary.Evaluate(x: Integer): Integer;
begin
  Result := Combine(FLeft.Evaluate(x), FRight.Evaluate(x)) and $7FFF;
end;

function TSum.Combine(a, b: Integer): Integer;
begin
  Result := a + b;
end;

function TProduct.Combine(a, b: Integer): Integer;
begin
  Result := a * b;
end;

function TDistance.Combine(a, b: Integer): Integer;
begin
  Result := Abs(a - b);
end;

var
  seed: Integer = 1;

function Build(depth: Integer): TNode;
var
  choice: Integer;
  left: TNode;
begin
  seed := (seed * 1103 + 4721) mod 1000003;
  choice := seed;
  if depth = 0 then
    if Odd(choice) then
      Exit(TVariable.Create)
    else
      Exit(TNumber.Create(choice mod 100));
  left := Build(depth - 1);
  case choice mod 3 of
    0: Result := TSum.Create(left, Build(depth - 1));
    1: Result := TProduct.Create(left, Build(depth - 1));
  else
    Result := TDistance.Create(left, Build(depth - 1));
  end;
end;

var
  i, x: Integer;
  formula: TNode;
  total: Int64;

begin
  total := 0;
  for i := 1 to 12000 do
  begin
    formula := Build(7);
    try
      for x := 1 to 50 do
        Inc(total, formula.Evaluate(x));
      if formula is TSum then
        Inc(total);
    finally
      formula.Free;
    end;
  end;
  WriteLn(total);
end.
