{ A `finally` part and a destructor see the exception that is passing through. }
program ExceptionInFinally;
{$mode objfpc}{$H+}
uses SysUtils;
type
  TGuard = class(TInterfacedObject)
    destructor Destroy; override;
  end;
var
  Zero: Integer;
  Seen: TObject;

procedure ShowCurrent(const Title: string);
begin
  if ExceptObject = nil then
    WriteLn(Title, ': none')
  else
    WriteLn(Title, ': ', Exception(ExceptObject).Message);
end;

destructor TGuard.Destroy;
begin
  ShowCurrent('destructor');
end;

procedure RaiseWithGuard;
var
  Guard: IUnknown;
begin
  Guard := TGuard.Create;
  raise Exception.Create('guarded');
end;

begin
  try
    try
      raise Exception.Create('first');
    finally
      ShowCurrent('finally');
      try
        try
          raise Exception.Create('second');
        finally
          ShowCurrent('inner finally');
        end;
      except
        ShowCurrent('inner handler');
      end;
      ShowCurrent('after the inner handler');
    end;
  except
    try
      ShowCurrent('handler');
    finally
      ShowCurrent('normal finally');
    end;
  end;
  ShowCurrent('outside');

  try
    try
      WriteLn(1 div Zero);
    finally
      ShowCurrent('run-time error');
      Seen := ExceptObject;
    end;
  except
    WriteLn('same object: ', Seen = ExceptObject);
  end;

  try
    try
      try
        RaiseWithGuard;
      except
        raise Exception.Create('replacement');
      end;
    finally
      ShowCurrent('after a handler');
    end;
  except
  end;
  ShowCurrent('outside');
end.
