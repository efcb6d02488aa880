{ Each active call has its own large array, and making one costs nothing: with a new array for
  every call, this sort would clear 160 GB. }
program LargeLocals;

const
  Count = 200000;

type
  TNumbers = array[1..Count] of Longint;

var
  numbers: TNumbers;
  i: Longint;
  checksum: Int64;

procedure Merge(low, middle, high: Longint);
var
  merged: TNumbers;
  left, right, at: Longint;
begin
  left := low;
  right := middle + 1;
  for at := low to high do
    if (right > high) or ((left <= middle) and (numbers[left] <= numbers[right])) then
    begin
      merged[at] := numbers[left];
      Inc(left);
    end
    else
    begin
      merged[at] := numbers[right];
      Inc(right);
    end;
  for at := low to high do
    numbers[at] := merged[at];
end;

procedure Sort(low, high: Longint);
begin
  if low = high then
    Exit;
  Sort(low, (low + high) div 2);
  Sort((low + high) div 2 + 1, high);
  Merge(low, (low + high) div 2, high);
end;

function Kept(depth: Longint): Longint;
var
  own: array[1..1000] of Longint;
begin
  own[7] := depth;
  Kept := 0;
  if depth > 0 then
    Kept := Kept(depth - 1) + Kept(depth - 1) + 10 * own[7];
  if own[7] <> depth then
    WriteLn('shared');
end;

begin
  for i := 1 to Count do
    numbers[i] := i * 7919 mod 10007;
  Sort(1, Count);
  checksum := 0;
  for i := 1 to Count do
    checksum := checksum + i mod 13 * numbers[i];
  WriteLn(checksum, ' ', Kept(5));
end.
