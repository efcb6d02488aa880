{ Safecall, `raise at`, resource constructors, and acquiring an exception when there is none. }
program ExceptionRoutines;
{$mode objfpc}{$H+}
uses SysUtils;
resourcestring
  TooLong = '%d is too long';

procedure FailSafely; safecall;
begin
  Abort;
end;

procedure FailAtCaller;
begin
  raise ERangeError.CreateResFmtHelp(@TooLong, [12], 5) at get_caller_addr(get_frame), get_caller_frame(get_frame);
end;

begin
  try
    FailSafely;
  except
    on Error: ESafecallException do WriteLn(Error.Message);
  end;
  try
    FailAtCaller;
  except
    on Error: ERangeError do WriteLn(Error.Message, ' ', Error.HelpContext);
  end;
  WriteLn(Exception.CreateRes(@TooLong).Message);
  Flush(Output);
  try
    AcquireExceptionObject;
  except
    WriteLn('not reached');
  end;
end.
