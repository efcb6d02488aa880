{ A unit for Java to call. Shop.java says how to build both. }
unit Stock;
{$mode objfpc}{$H+}

interface

type
  TShelf = class
    constructor Create(const Product: string; Count: Integer);
    { Raises an exception if there are too few. }
    procedure Take(Requested: Integer);
    function Describe: string;
  private
    FProduct: string;
    FCount: Integer;
  end;

function Greeting(const Customer: string): string;
procedure Split(Total, Parts: Integer; var Each, Rest: Integer);

implementation

uses SysUtils;

var
  ShopName: string;

constructor TShelf.Create(const Product: string; Count: Integer);
begin
  FProduct := Product;
  FCount := Count;
end;

procedure TShelf.Take(Requested: Integer);
begin
  if Requested > FCount then
    raise ERangeError.CreateFmt('only %d left', [FCount]);
  Dec(FCount, Requested);
end;

function TShelf.Describe: string;
begin
  Result := Format('%d %s', [FCount, FProduct]);
end;

function Greeting(const Customer: string): string;
begin
  Result := 'Welcome to ' + ShopName + ', ' + Customer;
end;

procedure Split(Total, Parts: Integer; var Each, Rest: Integer);
begin
  Each := Total div Parts;
  Rest := Total mod Parts;
end;

initialization
  ShopName := 'the corner shop';
end.
