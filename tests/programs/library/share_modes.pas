{ Which handles of a file exclude each other. }
program ShareModes;
{$mode objfpc}{$H+}
uses SysUtils, Classes;
const
  FileName = 'locked.txt';
  Modes: array[0..4] of Integer = (fmShareCompat, fmShareExclusive, fmShareDenyWrite, fmShareDenyRead, fmShareDenyNone);
var
  FirstMode, SecondMode: Integer;
  First: THandle;
  Stream: TStream;
  Lines: TStringList;

function IsOpened(Handle: THandle): Boolean;
begin
  Result := Handle <> feInvalidHandle;
  if Result then
    FileClose(Handle);
end;

function GetSize: Int64;
var
  Entry: TSearchRec;
begin
  FindFirst(FileName, faAnyFile, Entry);
  Result := Entry.Size;
  FindClose(Entry);
end;

begin
  Lines := TStringList.Create;
  Lines.Text := 'text';
  for FirstMode in Modes do
  begin
    Lines.SaveToFile(FileName);
    First := FileOpen(FileName, fmOpenRead or FirstMode);
    Write(First <> feInvalidHandle:5, ':');
    for SecondMode in Modes do
      Write(IsOpened(FileOpen('./' + FileName, fmOpenReadWrite or SecondMode)):6);
    Write(', create:', IsOpened(FileCreate(FileName, fmShareExclusive, &644)):6, GetSize:2);
    WriteLn(IsOpened(FileCreate(FileName)):6, GetSize:2);
    IsOpened(First);
  end;

  Stream := TFileStream.Create(FileName, fmCreate);
  try
    Lines.LoadFromFile(FileName);
  except
    on Failure: EFOpenError do
      WriteLn(Failure.Message);
  end;
  Stream.Free;
  Lines.SaveToFile(FileName);
  Stream := TFileStream.Create(FileName, fmOpenRead or fmShareDenyWrite);
  Lines.LoadFromFile(FileName);
  WriteLn(Lines[0]);

  { The lock belongs to the file, not to its name. }
  DeleteFile(FileName);
  WriteLn(IsOpened(FileCreate(FileName, fmShareExclusive, &644)));
  Stream.Free;
end.
