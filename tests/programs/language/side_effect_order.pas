{ The order of operands and arguments when a call changes what the others read. Each call of Next
  returns the clock, and advances it and all variables that follow it. }
program SideEffectOrder;
{$mode objfpc}{$H+}
uses SysUtils;
type
  TSmallSet = set of 0..31;
  TLarge = record Values: array[0..9] of Integer end;
  TCounter = class
    Id: Integer;
    procedure Show(Value: Integer);
    property Number: Integer read Id;
  end;
var
  Clock: Integer;
  Small: Byte;
  Wide: Int64;
  Float: Double;
  Precise: Extended;
  Letter: Char;
  Digits: string;
  Members: TSmallSet;
  Large: TLarge;
  Counter: TCounter;
  Counters: array[0..9] of TCounter;
  Table: array[0..9] of Integer;
  Flags: array[0..9] of Boolean;
  Names: array[0..9] of string;
  Sets: array[0..9] of TSmallSet;
  Nodes: array of record Left: Integer end;
  Rows: array[0..9] of TBoundArray;
  Narrow: Integer;
  Joined: string;

procedure SetClock(Value: Integer);
begin
  Clock := Value;
  Small := Value;
  Wide := Value;
  Float := Value;
  Precise := Value;
  Letter := Chr(Ord('0') + Value);
  Digits := IntToStr(Value);
  Members := [Value];
  Large.Values[0] := Value;
  Counter := Counters[Value];
end;

function Next: Integer;
begin
  Result := Clock;
  SetClock(Clock + 1);
end;

function NextReal: Double;
begin
  Result := Next;
end;

function NextLetter: Char;
begin
  Result := Chr(Ord('0') + Next);
end;

function NextText: string;
begin
  Result := 'n' + NextLetter;
end;

function NextSet: TSmallSet;
begin
  Result := [Next];
end;

function AddNodes: Integer;
begin
  Result := Length(Nodes);
  SetLength(Nodes, Result + 1000);
end;

function Truncated(Value: Extended): Integer;
begin
  Result := Trunc(Value);
end;

procedure TCounter.Show(Value: Integer);
begin
  Write(Id, ' ', Value);
end;

procedure ShowThree(First, Second, Third: Integer);
begin
  Write(First, ' ', Second, ' ', Third);
end;

procedure ShowEight(A, B, C, D, E, F, G, H: Integer);
begin
  Write(A, B, C, D, E, F, G, H);
end;

procedure ShowInlined(First, Second: Integer); inline;
begin
  Write(First, ' ', Second);
end;

procedure ShowExtended(First: Extended; Second: Integer);
begin
  Write(First:0:0, ' ', Second);
end;

procedure ShowLarge(First: TLarge; Second: Integer);
begin
  Write(First.Values[0], ' ', Second);
end;

procedure ShowList(First: Integer; const Rest: array of Integer);
begin
  Write(First, ' ', Rest[0], ' ', Rest[1]);
end;

{ Shows which elements the previous case has assigned, and resets all state. }
procedure BeginCase(const Title: string);
var
  Index: Integer;
begin
  for Index := 0 to 9 do
  begin
    if (Table[Index] <> 10 * Index) or Flags[Index] or (Names[Index] <> '') or (Sets[Index] <> []) then
      Write('[', Index, '] ', Table[Index], ' ', Names[Index]);
    Table[Index] := 10 * Index;
    Flags[Index] := False;
    Names[Index] := '';
    Sets[Index] := [];
  end;
  SetClock(1);
  WriteLn;
  Write(Title, ': ');
end;

begin
  for Narrow := 0 to 9 do
  begin
    Counters[Narrow] := TCounter.Create;
    Counters[Narrow].Id := Narrow;
    Rows[Narrow] := [Narrow];
    Table[Narrow] := 10 * Narrow;
  end;
  BeginCase('widened variable'); Write(Clock - Next);
  BeginCase('in 32 bits'); Narrow := Clock - Next; Write(Narrow);
  BeginCase('a byte'); Narrow := Small - Next; Write(Narrow);
  BeginCase('in 64 bits'); Write(Wide - Next);
  BeginCase('element'); Narrow := Table[Clock] - Next; Write(Narrow);
  BeginCase('property'); Narrow := Counter.Number - Next; Write(Narrow);
  BeginCase('comparison'); Write(Clock = Next, ' ', Small = Next, ' ', Letter = NextLetter);
  BeginCase('small sets'); Write(Members = NextSet, ' ', NextSet + [3] >= NextSet);
  BeginCase('division'); Narrow := Clock div Next; Write(Narrow);
  {$Q+}
  BeginCase('checked'); Narrow := Clock - Next; Write(Narrow, ' ', Next - Next);
  {$Q-}
  BeginCase('deeper on the right'); Write(NextReal + NextReal / 60:0:2);
  BeginCase('equally deep'); Write(NextReal * 3 - NextReal * 5:0:2);
  BeginCase('real arithmetic on the left'); Write(Float * 3 - NextReal:0:2);
  BeginCase('real function on the left'); Write(Abs(Float) - NextReal:0:2);
  BeginCase('real arithmetic in an integer'); Write(Next - Trunc(NextReal * 10));

  BeginCase('arguments'); ShowThree(Clock, Next, Next);
  BeginCase('complex argument'); ShowThree(Next, -Clock, Next);
  BeginCase('simple function'); ShowThree(Next, Lo(Wide), Next);
  BeginCase('on the stack'); ShowEight(Clock, Next, Clock, Clock, Clock, Clock, Next, Clock);
  BeginCase('Extended'); ShowExtended(Precise, Next);
  BeginCase('large record'); ShowLarge(Large, Next);
  BeginCase('inner call with the stack'); ShowThree(Truncated(Next), Next, Next);
  BeginCase('open array'); ShowList(Next, [Clock, Next]);
  BeginCase('inlined'); ShowInlined(Next, Clock);
  BeginCase('receiver variable'); Counter.Show(Next);
  BeginCase('receiver with a call'); Counters[Next].Show(Next);

  BeginCase('set constructor'); Write([Next, 5 * Next] = [2, 5], ' ', [Next..Next + 2] = [4, 5]);

  BeginCase('Copy'); Write(Copy(Concat(Rows[Clock], Rows[0]), 0, Next)[0], ' ', Copy(Rows[Clock], 0, Next)[0]);
  BeginCase('SetLength'); SetLength(Rows[Next], Clock + 4); Write(Length(Rows[1]));
  BeginCase('two strings'); Write(NextText + Letter, ' ', NextText + NextText);
  BeginCase('three strings'); Joined := Copy(Digits, 1, 1) + NextText + NextText; Write(Joined);

  BeginCase('simple target'); Table[Clock] := Next;
  BeginCase('complex target'); Table[-Clock + 5] := Next;
  BeginCase('target with a call'); Table[Next] := Next;
  BeginCase('compound assignment'); Table[Clock] += Next;
  BeginCase('condition'); Flags[Clock] := Next > 0;
  BeginCase('Odd'); Flags[Clock] := Odd(Next);
  BeginCase('managed'); Names[Next] := NextText;
  BeginCase('character'); Joined := 'abc'; Joined[Clock] := NextLetter; Write(Joined);
  BeginCase('Inc'); Inc(Table[Next], Next);
  BeginCase('Include'); Include(Sets[Clock], Next);
  BeginCase('High and Length');
  SetLength(Nodes, 2000);
  Nodes[High(Nodes)].Left := AddNodes;
  Nodes[Length(Nodes) - 1].Left := AddNodes;
  WriteLn(Nodes[1999].Left, ' ', Nodes[2999].Left, ' ', Nodes[3999].Left);
end.
