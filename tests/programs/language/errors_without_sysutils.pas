{ Without SysUtils, a run-time error runs `finally` parts, and only a handler without a class catches it. }
program ErrorsWithoutSysUtils;
{$mode objfpc}
var
  Zero: Integer;
  Missing: Text;
begin
  try
    try
      WriteLn(1 div Zero);
    finally
      WriteLn('finally');
    end;
  except
    WriteLn('caught');
  end;
  Assign(Missing, 'missing');
  try
    Reset(Missing);
  except
    on TObject do
      WriteLn('object');
    else
      WriteLn('no object');
  end;
  try
    try
      WriteLn(1 div Zero);
    except
      on TObject do
        WriteLn('object');
    end;
  finally
    WriteLn('last');
  end;
end.
