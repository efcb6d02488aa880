{ Pascal classes and routines where Java expects its own. fpc rejects it. }
program Extending;
{$mode delphi}
uses java.util, java.io, java.util.&function, java.util.stream;
type
  TByLength = class(TObject, Comparator<string>)
    Calls: Integer;
    function Compare(const A, B: string): Integer;
  end;
  TSquares = class(AbstractList<Integer>)
    FCount: Integer;
    constructor Create(Count: Integer);
    function Get(Index: Integer): Integer; override;
    function Size: Integer; override;
  end;
  TRecent = class(LinkedHashMap<string, Integer>)
    Dropped: array[0..1] of Integer;
    Limit: Integer;
    constructor Create(ALimit: Integer);
    function RemoveEldestEntry(Eldest: Map.Entry<string, Integer>): Boolean; override;
    function ToString: string; override;
  end;
  TVeryRecent = class(TRecent)
    constructor Create;
    function ToString: string; override;
  end;
  TShouter = class(FilterWriter)
    procedure Write(const Text: string; Start, Count: Integer); override;
  end;
  TWorker = class(Thread)
    Sum: Int64;
    procedure run; override;
  end;
  TItem = class
    Name: string;
    procedure Show(const Prefix: string);
  end;

function TByLength.Compare(const A, B: string): Integer;
begin
  Inc(Calls);
  Result := Length(A) - Length(B);
end;

constructor TSquares.Create(Count: Integer);
begin
  FCount := Count;
end;

function TSquares.Get(Index: Integer): Integer;
begin
  Result := Sqr(Index) + modCount;
end;

function TSquares.Size: Integer;
begin
  Result := FCount;
end;

constructor TRecent.Create(ALimit: Integer);
begin
  inherited Create(16, 0.75, True);
  Limit := ALimit;
end;

function TRecent.RemoveEldestEntry(Eldest: Map.Entry<string, Integer>): Boolean;
begin
  Result := size > Limit;
  if Result then
    Dropped[1] := Eldest.getValue;
end;

function TRecent.ToString: string;
begin
  Result := 'recent ' + inherited ToString;
end;

constructor TVeryRecent.Create;
begin
  inherited Create(1);
end;

function TVeryRecent.ToString: string;
begin
  Result := 'very ' + inherited ToString;
end;

procedure TShouter.Write(const Text: string; Start, Count: Integer);
begin
  inherited Write(UpCase(Text), Start, Count);
  out.write('!');
end;

procedure Add(var Total: Int64; Amount: Integer);
begin
  Inc(Total, Amount);
end;

procedure TWorker.run;
var
  I: Integer;
begin
  for I := 1 to 100 do
    Add(Sum, I);
end;

procedure TItem.Show(const Prefix: string);
begin
  Write(Prefix, Name, ' ');
end;

function IsOdd(N: Integer): Boolean;
begin
  Result := Odd(N);
end;

function Stars(N: Integer): string;
begin
  Result := StringOfChar('*', N);
end;

function Total(Numbers: List<Integer>): Integer;
var
  Sum: Integer;

  procedure Take(N: Integer);
  begin
    Inc(Sum, N);
  end;

begin
  Sum := 0;
  Numbers.forEach(Take);
  Result := Sum;
end;

var
  Words: List<string>;
  Order: TByLength;
  Squares: TSquares;
  Recent: TRecent;
  Sink: StringWriter;
  Worker: TWorker;
  Items: ArrayList<TItem>;
  Item: TItem;
begin
  Words := ArrayList<string>.Create(List.&of('three', 'a', 'to'));
  Order := TByLength.Create;
  Words.sort(Order);
  WriteLn(Words, ' ', Order.Calls > 0);
  Squares := TSquares.Create(4);
  WriteLn(Squares, ' ', Squares.indexOf(9), ' ', Total(Squares));
  WriteLn(Squares.stream.filter(IsOdd).map(Stars).collect(Collectors.joining(',')));
  for Recent in [TRecent.Create(2), TVeryRecent.Create] do
  begin
    Recent.put('a', 1);
    Recent.put('b', 2);
    Recent.put('c', 3);
    WriteLn(Recent, ' ', Recent.Dropped[1], ' ', Recent is TVeryRecent);
  end;
  Sink := StringWriter.Create;
  Writer(TShouter.Create(Sink)).write('hello');
  WriteLn(Sink);
  Worker := TWorker.Create;
  Worker.start;
  Worker.join;
  WriteLn(Worker.Sum);
  Items := ArrayList<TItem>.Create;
  Items.add(TItem.Create);
  Items.get(0).Name := '.';
  for Item in Items do
    Words.forEach(Item.Show);
  WriteLn;
end.
