{$mode objfpc}{$modeswitch nestedprocvars}
program ProceduralTypes;
type TOp = function(A, B: Integer): Integer; TChange = procedure(var S: string); TVisit = procedure(N: Integer) is nested;
  TEvent = procedure(N: Integer) of object;
  TSum = class Total: Integer; procedure Add(N: Integer); end;
procedure TSum.Add(N: Integer); begin Total += N end;
function Plus(A, B: Integer): Integer; begin Exit(A + B) end;
function Times(A, B: Integer): Integer; begin Result := A * B end;
procedure Shout(var S: string); begin S := S + '!' end;
const Ops: array[0..1] of TOp = (@Plus, @Times);
function Pick(I: Integer = 1): TOp; begin Result := Ops[I] end;
procedure Each(Visit: TVisit); begin Visit(1); Visit(2) end;
procedure Gather;
var Seen: Integer = 0;
  procedure Note(N: Integer); begin Seen := Seen * 10 + N end;
begin Each(@Note); WriteLn(Seen) end;
procedure Which(X: Byte); begin Write('byte ') end;
procedure Which(X: LongInt); begin Write('longint ') end;
procedure Which(X: Cardinal); begin Write('cardinal ') end;
procedure Which(X: Double); begin Write('double ') end;
procedure Which(X: Char); begin Write('char ') end;
procedure Which(const X: string; out Y: Integer); begin Y := Length(X) end;
var Op: TOp; Holder: record Change: TChange end; S: string = 'hi'; Event: TEvent; Sum: TSum; N: Integer;
begin
  WriteLn(Assigned(Op)); Op := @Plus; WriteLn(Op(2, 3), Pick()(2, 3), Pick(0)(1, 1), Op = Ops[0], Op = @Times);
  Holder.Change := @Shout; Holder.Change(S); WriteLn(S); Gather;
  Sum := TSum.Create; Event := @Sum.Add; Event(4); Event(5); WriteLn(Sum.Total);
  Which(200); Which(-1); Which(3000000000); Which(1.5); Which('c'); Which(Word(1)); Which('c', N); WriteLn(N)
end.
