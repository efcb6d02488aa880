program NestedRoutines;
function Walk(Depth: Integer; var Trail: string): LongInt;
const Calls: Integer = 0;
var Mine: array[0..1] of Integer; Weight: Real; Letter: Char;
  procedure Second(N: Integer); forward;
  procedure First(N: Integer);
  var Depth2: Integer;
    procedure Deepest;
    begin
      Inc(Mine[N mod 2], Depth2); Weight := Weight * 1.5; Trail := Trail + Letter;
      if (N = 1) and (Depth < 3) then Inc(Mine[0], Walk(Depth + 1, Trail));
      Walk := Mine[0] + Mine[1]
    end;
  begin Depth2 := Depth * 2 + N; Deepest; if N > 0 then Second(N - 1); Write(Depth2, ' ') end;
  procedure Second(N: Integer); begin Letter := Succ(Letter); First(N) end;
begin
  Inc(Calls); Mine[0] := 0; Mine[1] := 0; Weight := Depth; Letter := Chr(64 + Depth * 4);
  First(2); WriteLn(Calls, Weight:7:2)
end;
procedure Counter;
var I: Integer;
  procedure Show; begin Write(I) end;
begin for I := 1 to 3 do Show; WriteLn end;
function Depth(N: LongInt): LongInt; begin if N = 0 then Depth := 0 else Depth := Depth(N - 1) + 1 end;
var Trail: string;
begin Trail := ''; WriteLn(Walk(1, Trail)); WriteLn(Trail); Counter; WriteLn(Depth(100000)) end.
