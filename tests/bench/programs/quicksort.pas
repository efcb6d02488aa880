{ Recursion, and array elements passed by reference. }
program Quicksort;

const
  Count = 8000000;

var
  items: array[1..Count] of Longint;

procedure Exchange(var a, b: Longint);
var
  held: Longint;
begin
  held := a;
  a := b;
  b := held;
end;

procedure Sort(first, last: Longint);
var
  i, j, pivot: Longint;
begin
  i := first;
  j := last;
  pivot := items[(first + last) div 2];
  repeat
    while items[i] < pivot do
      Inc(i);
    while items[j] > pivot do
      Dec(j);
    if i <= j then
    begin
      Exchange(items[i], items[j]);
      Inc(i);
      Dec(j);
    end;
  until i > j;
  if first < j then
    Sort(first, j);
  if i < last then
    Sort(i, last);
end;

var
  i: Longint;
  seed: Int64;

begin
  seed := 1;
  for i := 1 to Count do
  begin
    seed := seed * 48271 mod 2147483647;
    items[i] := seed;
  end;
  Sort(1, Count);
  WriteLn(items[1], ' ', items[Count div 2], ' ', items[Count]);
end.
