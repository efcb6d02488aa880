{ A const short string has all the bytes of its type, however short its argument is. }
program ConstantStringsAsBytes;

{$mode objfpc}

type
  Name = string[20];

var
  lines: file of string;
  line: string;

procedure Save(const text: string);
begin
  Write(lines, text);
end;

procedure Show(const bytes; size: Integer);
var
  text: string;
begin
  Move(bytes, text, size);
  WriteLn(text);
end;

procedure ShowName(const text: Name);
begin
  Show(text, SizeOf(text));
end;

procedure ShowReferred(constref text: string);
begin
  Show(text, SizeOf(text));
end;

procedure ShowFromNested(const text: string);

  procedure Inner;
  begin
    Show(text, SizeOf(text));
  end;

begin
  Inner;
end;

function GetText: string;
begin
  Result := 'made';
end;

begin
  line := 'joined';
  Assign(lines, 'lines.dat');
  Rewrite(lines);
  Save('literal');
  Save(line + '!');
  Save(GetText);
  Reset(lines);
  while not Eof(lines) do
  begin
    Read(lines, line);
    WriteLn(line);
  end;
  Close(lines);
  ShowName('name');
  ShowReferred('referred');
  ShowReferred(GetText);
  ShowFromNested('nested');
end.
