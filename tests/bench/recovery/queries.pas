{ A short routine that only reads, called millions of times: a binary search. }
program Queries;

const
  Count = 4096;

var
  keys: array[1..Count] of Longint;

{$ifdef RECOVER}{$RECOVERY ON}{$endif}
function Rank(key: Longint): Longint;
var
  first, last, middle: Longint;
begin
  first := 1;
  last := Count;
  while first < last do
  begin
    middle := (first + last) div 2;
    if keys[middle] < key then
      first := middle + 1
    else
      last := middle;
  end;
  Rank := first;
end;
{$ifdef RECOVER}{$RECOVERY OFF}{$endif}

var
  i: Longint;
  total: Int64;

begin
  for i := 1 to Count do
    keys[i] := i * i div 16;
  total := 0;
  for i := 1 to 20000000 do
    Inc(total, Rank(i * 37 and $FFFFF));
  WriteLn(total);
end.
