{ The environment, other programs, and waiting. }

{ The value of an environment variable; empty if it is not set. }
function GetEnvironmentVariable(const Name: string): string;
{ How many environment variables there are. }
function GetEnvironmentVariableCount: Integer;
{ NAME=VALUE, counted from 1. }
function GetEnvironmentString(Index: Integer): string;
{ The program's name without directories and extension. }
function ApplicationName: string;
{ Whether an argument is the switch after one of Chars. }
function FindCmdLineSwitch(const Switch: string; const Chars: TSysCharSet; IgnoreCase: Boolean): Boolean; overload;
function FindCmdLineSwitch(const Switch: string; IgnoreCase: Boolean = False): Boolean; overload;
{ Rings the terminal's bell. }
procedure Beep;
{ Waits for this many milliseconds. }
procedure Sleep(Milliseconds: Cardinal);
{ Why the last operation on a file by name or handle failed, as an errno. }
function GetLastOSError: Integer;
{ Describes the codes that GetLastOSError gives. }
function SysErrorMessage(Code: Integer): string;
{ Raises EOSError for GetLastOSError. }
procedure RaiseLastOSError;
{ Runs a program and returns its exit code. Raises EOSError if it cannot be started. }
function ExecuteProcess(const Path, CommandLine: string): Integer; overload;
function ExecuteProcess(const Path: string; const Arguments: array of string): Integer; overload;
