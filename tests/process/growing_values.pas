{ Grows a string and an array that have had aliases, and a block, by one element at a time. Copying
  any of them at each step would allocate gigabytes. }
{$mode objfpc}{$H+}
uses SysUtils;

type
  TEntry = record
    Key: string;
  end;
  TNumbers = array of Integer;

var
  Buffer: string;
  Numbers: TNumbers;

function GetNumbers: TNumbers;
begin
  Result := Numbers;
end;

function GetLast: Integer;
begin
  Result := GetNumbers[High(Numbers)];
end;

procedure InspectBuffer(Text: string);
var
  Entries: array of TEntry;
begin
  SetLength(Entries, 1);
  Entries[0].Key := Text;
  if Length(Text) mod 100 = 0 then
    Abort;
end;

var
  Block: PInteger;
  Index, Last: Integer;
begin
  SetLength(Numbers, 1);
  Block := nil;
  for Index := 1 to 100000 do
  begin
    try
      InspectBuffer(Buffer);
    except
    end;
    Buffer := Buffer + 'x';
    Last := GetLast;
    SetLength(Numbers, Index + 1);
    Numbers[Index] := Last + 1;
    ReallocMem(Block, Index * SizeOf(Integer));
    Block[Index - 1] := Index;
  end;
  WriteLn(Length(Buffer), ' ', GetLast, ' ', Block[999]);
end.
