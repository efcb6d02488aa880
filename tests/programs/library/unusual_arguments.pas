{ Library routines that are given what they do not expect. }
program UnusualArguments;

{$mode objfpc}{$H+}

uses
  SysUtils, DateUtils, Classes, Generics.Collections;

type
  TLines = class(TStringList)
    constructor Create;
  end;

  TCell = record
    column, row: Longint;
  end;

constructor TLines.Create;
begin
end;

procedure SkipsInheritedConstructor;
var
  lines: TLines;
begin
  lines := TLines.Create;
  lines.Text := 'a=1'#10'b c';
  WriteLn(lines.Count, ' ', lines.Values['a'], ' ', lines.DelimitedText, ' [', lines.Text, ']');
  lines.Free;
end;

procedure ReadsHugeReals;
var
  narrow: Single;
  wide: Double;
begin
  WriteLn(TryStrToFloat('1e40', narrow), ' ', TryStrToFloat('1e40', wide), ' ', TryStrToFloat('-1e309', wide));
end;

procedure ReadsDates;
var
  moment: TDateTime;
begin
  WriteLn(FormatDateTime('yyyy-mm-dd x "x" e', EncodeDate(2024, 2, 9)));
  WriteLn(DateTimeToStr(StrToDateTime('1-2-2020 10 PM')), ' ', TryStrToDateTime('1-2-2020 10 PM', moment));
  try
    ScanDateTime('yyyy-mm-dd hh:nn', '2020-01-02');
  except
    on failure: EConvertError do
      WriteLn(failure.Message);
  end;
end;

procedure NamesFiles;
var
  notes: Text;
begin
  {$push}{$I-}
  MkDir('missing/inner');
  WriteLn(IOResult);
  Assign(notes, 'notes'#0'ignored');
  Rewrite(notes);
  Close(notes);
  Rename(notes, '');
  WriteLn(IOResult, ' ', FileExists('notes'));
  {$pop}
  try
    WriteLn(ForceDirectories('outer/inner'));
    ForceDirectories('');
  except
    on failure: EInOutError do
      WriteLn(failure.Message);
  end;
end;

procedure SortsRecordsAsNumbers;
var
  cells: specialize TList<TCell>;
  cell: TCell;
  i: Integer;
begin
  cells := specialize TList<TCell>.Create;
  for i := -2 to 2 do
  begin
    cell.column := -i;
    cell.row := i;
    cells.Add(cell);
  end;
  cells.Sort;
  for cell in cells do
    Write(cell.row, ' ');
  WriteLn;
  cells.Free;
end;

begin
  SkipsInheritedConstructor;
  ReadsHugeReals;
  ReadsDates;
  NamesFiles;
  SortsRecordsAsNumbers;
  Beep;
end.
