{ for ... in over strings that start at 0, rows of rows, and an enumerator that is an object. }
program ForIn;
{$mode objfpc}{$H+}

type
  TCounter = object
    count: Integer;
    destructor Done;
    function MoveNext: Boolean;
    property Current: Integer read count;
  end;
  THeir = object(TCounter)
  end;
  TSource = class
    function GetEnumerator: THeir;
  end;

destructor TCounter.Done;
begin
  WriteLn('done');
end;

function TCounter.MoveNext: Boolean;
begin
  Inc(count);
  Result := count < 3;
end;

function TSource.GetEnumerator: THeir;
begin
  Result.count := 0;
end;

{$zerobasedstrings on}
function Rounds(const text: string): Integer;
var
  letter: Char;
begin
  Result := 0;
  for letter in text do
    Inc(Result);
end;
{$zerobasedstrings off}

const
  Cube: array[1..2, 1..2, 1..2] of Integer = (((1, 2), (3, 4)), ((5, 6), (7, 8)));

var
  i: Integer;

begin
  WriteLn(Rounds('abc'), Rounds(''));
  for i in Cube do
    Write(i);
  WriteLn;
  for i in TSource.Create do
    Write(i, ' ');
end.
