{ ErrorProc hears of each run-time error, and may turn it into an exception. }
program ErrorProcedure;
{$mode objfpc}{$H+}
uses SysUtils;
var
  Zero: Integer;
  Previous: TErrorProc;
  Missing: Text;

procedure LogError(Code: Longint; Address: CodePointer; Frame: Pointer);
begin
  WriteLn('error ', Code);
  Previous(Code, Address, Frame);
end;

procedure RaiseOwn(Code: Longint; Address: CodePointer; Frame: Pointer);
begin
  raise EAbort.Create('code ' + IntToStr(Code));
end;

procedure OnlyLog(Code: Longint; Address: CodePointer; Frame: Pointer);
begin
  WriteLn('error without an object ', Code);
end;

procedure Provoke(Kind: Integer);
begin
  try
    try
      case Kind of
        1: WriteLn(1 div Zero);
        2: Reset(Missing);
        3: raise Exception.Create('no run-time error');
      end;
    finally
      WriteLn('finally');
    end;
  except
    on Failure: Exception do
      WriteLn(Failure.ClassName, ': ', Failure.Message);
  end;
end;

begin
  Assign(Missing, 'missing');
  Previous := ErrorProc;
  ErrorProc := @LogError;
  Provoke(1);
  Provoke(2);
  Provoke(3);
  ErrorProc := @RaiseOwn;
  Provoke(1);
  ErrorProc := Previous;
  Provoke(1);
  ErrorProc := @OnlyLog;
  Provoke(1);
  WriteLn('not reached');
end.
