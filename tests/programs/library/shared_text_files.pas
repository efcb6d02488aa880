{ What a second handle sees of a text file that is open. }
program SharedTextFiles;
{$mode objfpc}{$H+}
uses SysUtils;
const
  FileName = 'shared.txt';
var
  Writer, Other, Reader: Text;
  Buffer: array[1..100] of Char;
  Binary: file of Char;
  Line: string;
  Index, LineCount: Integer;

procedure ShowListedSize;
var
  Entry: TSearchRec;
begin
  FindFirst(FileName, faAnyFile, Entry);
  Write(Entry.Size, ' ');
  FindClose(Entry);
end;

function CountLines: Integer;
begin
  Result := 0;
  while not Eof(Reader) do
  begin
    ReadLn(Reader, Line);
    Inc(Result);
  end;
end;

begin
  Assign(Writer, FileName);
  Rewrite(Writer);
  Write(Writer, StringOfChar('a', 256));
  ShowListedSize;
  Write(Writer, 'b');
  ShowListedSize;
  for Index := 1 to 20000 do
    WriteLn(Writer, Index);
  ShowListedSize;
  Flush(Writer);
  Write(Writer, 1:300);
  ShowListedSize;
  WriteLn;

  Assign(Binary, FileName);
  Reset(Binary);
  Assign(Reader, FileName);
  Reset(Reader);
  Write(FileSize(Binary), ' ', CountLines, ' ');
  for Index := 1 to 100 do
    WriteLn(Writer, Index);
  WriteLn(FileSize(Binary), ' ', CountLines);
  Close(Binary);
  Close(Writer);
  Close(Reader);

  { A reader keeps only its current block when the file is emptied. }
  Reset(Reader);
  for Index := 1 to 30 do
    ReadLn(Reader);
  Rewrite(Writer);
  WriteLn(CountLines, ' ', Line);
  Close(Reader);

  Close(Writer);
  Append(Writer);
  SetTextBuf(Writer, Buffer);
  Assign(Other, FileName);
  Append(Other);
  for Index := 1 to 30 do
  begin
    Write(Writer, StringOfChar('w', 10));
    Write(Other, StringOfChar('o', 10));
  end;
  Close(Other);
  Close(Writer);
  Reset(Reader);
  LineCount := CountLines;
  WriteLn(LineCount, ' ', Line);
  Close(Reader);

  {$I-}
  Assign(Reader, '.');
  Reset(Reader);
  Index := IOResult;
  ReadLn(Reader, Line);
  LineCount := IOResult;
  Close(Reader);
  WriteLn('directory ', Index, ' ', LineCount, ' ', IOResult);
end.
