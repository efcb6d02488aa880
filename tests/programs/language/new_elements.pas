{ The new elements of a dynamic array are zero, even in reused room. }
program NewElements;
{$mode objfpc}

type
  TItem = record
    count: Longint;
    tag: string[7];
    text: AnsiString;
    letters: set of Char;
    pair: array[1..2] of Double;
    next: Pointer;
  end;

var
  numbers, shared: array of Longint;
  items: array of TItem;
  texts: array of AnsiString;
  rows: array of array of Boolean;
  i: Longint;

begin
  SetLength(numbers, 8);
  for i := 0 to 7 do
    numbers[i] := i + 1;
  shared := numbers;
  SetLength(numbers, 7);
  SetLength(numbers, 5);
  SetLength(numbers, 10);
  for i in numbers do
    Write(i, ' ');
  WriteLn('of ', shared[7]);

  SetLength(items, 4);
  for i := 0 to 3 do
    with items[i] do
    begin
      count := 9;
      tag := 'old';
      text := 'older';
      letters := ['a'];
      pair[2] := 1.5;
      next := @numbers;
    end;
  SetLength(items, 3);
  SetLength(items, 6);
  items[5].count := 5;
  for i := 2 to 5 do
    with items[i] do
      WriteLn(count, ' [', tag, '] [', text, '] ', letters = [], ' ', pair[2]:0:1, ' ', next = nil);

  SetLength(texts, 2);
  texts[1] := 'gone';
  SetLength(texts, 1);
  SetLength(texts, 2);
  WriteLn('[', texts[1], ']');

  SetLength(rows, 1, 1);
  rows[0, 0] := True;
  SetLength(rows, 2, 2);
  SetLength(rows, 3);
  WriteLn(rows[0, 0], ' ', rows[0, 1], ' ', rows[1, 0], ' ', Length(rows[2]));
end.
