{$mode objfpc}{$H+}
program ExceptionFlow;
uses SysUtils;
type EMine = class(Exception) destructor Destroy; override; end;
destructor EMine.Destroy; begin Write('~', Message, ' '); inherited end;
function Leaves: Integer;
var I: Integer;
begin
  Result := 0;
  for I := 1 to 5 do
    try
      try if I = 1 then Continue; if I = 3 then Exit(Result + 100) finally Inc(Result) end
    finally Write('f', I, ' ') end
end;
procedure Fault(N: Integer);
var A: array[1..2] of Byte; P: PInteger = nil; X: Double = 0; O: TObject;
begin
  try
    case N of
      0: Write(1 div N); 1: Write(P^); 2: Write(1 / X); 3: {$R+} A[N] := 1; {$R-}
      4: begin O := TObject.Create; Write((O as EMine).Message) end;
      5: {$Q+} Write(High(Int64) - 4 + N); {$Q-} 6: Write(StrToInt('x'))
    end
  except on E: EIntError do Write('int:', E.ClassName, ' '); on E: Exception do Write(E.ClassName, ' ') end
end;
var N: Integer;
begin
  WriteLn(Leaves);
  for N := 0 to 6 do Fault(N);
  try try raise EMine.Create('a') except on EAbort do Write('no') else raise end except on E: EMine do Write(E.Message, ' ') end;
  try try raise EMine.Create('b') except raise EMine.Create('c') end except WriteLn('replaced') end;
  try raise Exception.Create('unhandled') finally WriteLn('last') end
end.
