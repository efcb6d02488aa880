{ Runs a job twice, on one thread or on two.
    usage: jobs sieve|search|objects 1|2 }
program Jobs;
{$mode objfpc}{$H+}
uses CThreads, SysUtils;
type
  IShape = interface
    function GetArea: Integer;
  end;
  TSquare = class(TInterfacedObject, IShape)
    Side: Integer;
    function GetArea: Integer;
  end;
  TJob = function: Int64;
threadvar
  VisitCount: Int64;
var
  Job: TJob;
  Results: array[0..1] of Int64;

function TSquare.GetArea: Integer;
begin
  Result := Side * Side;
end;

{ Loops over an array. }
function CountPrimes: Int64;
const
  Limit = 200000;
var
  IsComposite: array of Boolean;
  Iteration, Number, Multiple: Integer;
begin
  Result := 0;
  for Iteration := 1 to 1000 do
  begin
    IsComposite := nil;
    SetLength(IsComposite, Limit + 1);
    for Number := 2 to Limit do
      if not IsComposite[Number] then
      begin
        Inc(Result);
        Multiple := 2 * Number;
        while Multiple <= Limit do
        begin
          IsComposite[Multiple] := True;
          Inc(Multiple, Number);
        end;
      end;
  end;
end;

procedure PlaceQueens(Columns, LeftDiagonals, RightDiagonals: Integer);
const
  AllColumns = 1 shl 15 - 1;
var
  Candidates, Column: Integer;
begin
  Inc(VisitCount);
  Candidates := AllColumns and not (Columns or LeftDiagonals or RightDiagonals);
  while Candidates <> 0 do
  begin
    Column := Candidates and -Candidates;
    Dec(Candidates, Column);
    PlaceQueens(Columns or Column, (LeftDiagonals or Column) shl 1, (RightDiagonals or Column) shr 1);
  end;
end;

{ Calls, and a threadvar. }
function SearchBoard: Int64;
begin
  VisitCount := 0;
  PlaceQueens(0, 0, 0);
  Result := VisitCount;
end;

{ Allocation, and the reference counts of interfaces and strings. }
function UseObjects: Int64;
var
  Iteration: Integer;
  Square: TSquare;
  Shape: IShape;
  Name: string;
begin
  Result := 0;
  for Iteration := 1 to 15000000 do
  begin
    Square := TSquare.Create;
    Square.Side := Iteration mod 100;
    Shape := Square;
    Name := 'square ' + IntToStr(Shape.GetArea);
    Inc(Result, Length(Name));
  end;
end;

function RunJob(Index: Pointer): PtrInt;
begin
  Results[PtrUInt(Index)] := Job();
  Result := 0;
end;

var
  Id: TThreadID;
begin
  case ParamStr(1) of
    'sieve': Job := @CountPrimes;
    'search': Job := @SearchBoard;
    'objects': Job := @UseObjects;
  end;
  Id := BeginThread(@RunJob, nil);
  if ParamStr(2) = '1' then
    WaitForThreadTerminate(Id, 0);
  RunJob(Pointer(1));
  if ParamStr(2) = '2' then
    WaitForThreadTerminate(Id, 0);
  WriteLn(Results[0], ' ', Results[1]);
end.
