{ Long strings: a table is written as text, split into fields, and turned into HTML. }
program Markup;
{$mode objfpc}{$H+}

uses
  SysUtils;

function Escape(const s: string): string;
var
  i: Integer;
begin
  Result := '';
  for i := 1 to Length(s) do
    case s[i] of
      '<': Result := Result + '&lt;';
      '>': Result := Result + '&gt;';
      '&': Result := Result + '&amp;';
    else
      Result := Result + s[i];
    end;
end;

function MakeTable(first, rows: Integer): string;
var
  i: Integer;
begin
  Result := '';
  for i := first to first + rows - 1 do
    Result := Result + IntToStr(i) + ', Smith & Sons <branch ' + IntToStr(i mod 97) + '> , ' +
      StringOfChar(Chr(Ord('a') + i mod 26), i mod 11) + ',' + IntToHex(i * 31, 8) + #10;
end;

function ToHtml(const table: string): string;
var
  i, start: Integer;
  row: string;
begin
  Result := '';
  row := '';
  start := 1;
  for i := 1 to Length(table) do
    if (table[i] = ',') or (table[i] = #10) then
    begin
      row := row + '<td>' + Escape(UpperCase(Trim(Copy(table, start, i - start)))) + '</td>';
      start := i + 1;
      if table[i] = #10 then
      begin
        Result := Result + '<tr>' + row + '</tr>' + #10;
        row := '';
      end;
    end;
end;

var
  page, i: Integer;
  html: string;
  check: Int64;

begin
  check := 0;
  for page := 1 to 200 do
  begin
    html := StringReplace(ToHtml(MakeTable(page * 1000, 2000)), '<td></td>', '<td/>', [rfReplaceAll]);
    for i := 1 to Length(html) do
      check := (check * 33 + Ord(html[i])) and $FFFFFFF;
  end;
  WriteLn(check);
end.
