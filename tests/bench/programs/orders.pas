{ A large array of records, copied whole by a heap sort and then summed by field. }
program Orders;

const
  Count = 1500000;

type
  TDate = record
    year: Word;
    month, day: Byte;
  end;
  TOrder = record
    id, customer: Longint;
    placed: TDate;
    quantity: Integer;
    price: Double;
    paid: Boolean;
  end;

var
  book: array[1..Count] of TOrder;

function Before(const a, b: TOrder): Boolean;
begin
  if a.customer <> b.customer then
    Before := a.customer < b.customer
  else
    Before := a.id < b.id;
end;

procedure SiftDown(root, last: Longint);
var
  child: Longint;
  held: TOrder;
begin
  held := book[root];
  while 2 * root <= last do
  begin
    child := 2 * root;
    if (child < last) and Before(book[child], book[child + 1]) then
      Inc(child);
    if not Before(held, book[child]) then
      Break;
    book[root] := book[child];
    root := child;
  end;
  book[root] := held;
end;

var
  i, month: Longint;
  seed, check: Int64;
  held: TOrder;
  takings: Double;

begin
  seed := 7;
  for i := 1 to Count do
    with book[i] do
    begin
      seed := seed * 48271 mod 2147483647;
      id := i;
      customer := seed mod 100000;
      placed.year := 1990 + seed mod 30;
      placed.month := 1 + seed div 31 mod 12;
      placed.day := 1 + seed mod 28;
      quantity := 1 + seed mod 9;
      price := seed mod 4001 / 4;
      paid := seed mod 7 <> 0;
    end;
  for i := Count div 2 downto 1 do
    SiftDown(i, Count);
  for i := Count downto 2 do
  begin
    held := book[1];
    book[1] := book[i];
    book[i] := held;
    SiftDown(1, i - 1);
  end;
  check := 0;
  for i := 1 to Count do
    check := (check * 31 + book[i].id) mod 1000000007;
  WriteLn(check);
  for month := 1 to 12 do
  begin
    takings := 0;
    for i := 1 to Count do
      if book[i].paid and (book[i].placed.month = month) then
        takings := takings + book[i].quantity * book[i].price;
    WriteLn(takings:0:2);
  end;
end.
