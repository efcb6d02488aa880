function GetEnvironmentVariable(const Name: string): string;
begin
  Result := HostVariable(Name);
end;

function GetEnvironmentVariableCount: Integer;
begin
  Result := HostVariableCount;
end;

function GetEnvironmentString(Index: Integer): string;
begin
  Result := HostVariableEntry(Index);
end;

function ApplicationName: string;
begin
  Result := ChangeFileExt(ExtractFileName(ParamStr(0)), '');
end;

function FindCmdLineSwitch(const Switch: string; const Chars: TSysCharSet; IgnoreCase: Boolean): Boolean;
var
  I: Integer;
  Name: string;
begin
  for I := 1 to ParamCount do
  begin
    Name := Copy(ParamStr(I), 2, MaxInt);
    if (ParamStr(I) <> '') and (ParamStr(I)[1] in Chars) and ((Name = Switch) or
      (IgnoreCase and SameText(Name, Switch))) then
      Exit(True);
  end;
  Result := False;
end;

function FindCmdLineSwitch(const Switch: string; IgnoreCase: Boolean): Boolean;
begin
  Result := FindCmdLineSwitch(Switch, ['-'], IgnoreCase);
end;

procedure Beep;
begin
  Write(#7);
  Flush(Output);
end;

procedure Sleep(Milliseconds: Cardinal);
begin
  HostSleep(Milliseconds);
end;

function GetLastOSError: Integer;
begin
  Result := HostError;
end;

function SysErrorMessage(Code: Integer): string;
begin
  case Code of
    0: Result := 'Success';
    2: Result := 'No such file or directory';
    5: Result := 'I/O error';
    9: Result := 'Bad file number';
    11: Result := 'Try again';
    13: Result := 'Permission denied';
    20: Result := 'Not a directory';
    21: Result := 'Is a directory';
    22: Result := 'Invalid argument';
  else
    Result := 'Unknown Error (' + IntToStr(Code) + ')';
  end;
end;

procedure RaiseOSError(Code: Integer; const Message: string);
var
  Failure: EOSError;
begin
  Failure := EOSError.Create(Message);
  Failure.ErrorCode := Code;
  raise Failure;
end;

procedure RaiseLastOSError;
begin
  RaiseOSError(HostError, Format('System error, (OS Code %d):' + LineEnding + '%s',
    [HostError, SysErrorMessage(HostError)]));
end;

function CheckedExitCode(const Path: string; Code: Integer): Integer;
const
  CannotStart = 127;
begin
  if Code = CannotStart then
    RaiseOSError(Code, Format('Failed to execute "%s", error code: %d', [Path, Code]));
  Result := Code;
end;

function ExecuteProcess(const Path, CommandLine: string): Integer;
begin
  Result := CheckedExitCode(Path, HostExecuteLine(Path, CommandLine));
end;

function ExecuteProcess(const Path: string; const Arguments: array of string): Integer;
var
  Argument, All: string;
begin
  All := '';
  for Argument in Arguments do
    All := All + Argument + #0;
  Result := CheckedExitCode(Path, HostExecute(Path, All));
end;
