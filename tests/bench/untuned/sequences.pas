{ Long strings: look-and-say terms, their reversal, and a search for every short piece. }
program Sequences;
{$mode delphi}

uses
  SysUtils, StrUtils;

function Describe(const s: string): string;
var
  i, run: Integer;
begin
  Result := '';
  i := 1;
  while i <= Length(s) do
  begin
    run := 1;
    while (i + run <= Length(s)) and (s[i + run] = s[i]) do
      Inc(run);
    Result := Result + IntToStr(run) + s[i];
    Inc(i, run);
  end;
end;

function Reversed(s: string): string;
var
  i: Integer;
  c: Char;
begin
  for i := 1 to Length(s) div 2 do
  begin
    c := s[i];
    s[i] := s[Length(s) + 1 - i];
    s[Length(s) + 1 - i] := c;
  end;
  Result := s;
end;

var
  term, piece: string;
  start, i, at, palindromes, found: Integer;

begin
  palindromes := 0;
  found := 0;
  for start := 1 to 9 do
  begin
    term := IntToStr(start);
    for i := 1 to 46 do
      term := Describe(term);
    for i := 1 to Length(term) - 4 do
    begin
      piece := Copy(term, i, 5);
      if piece = Reversed(piece) then
        Inc(palindromes);
    end;
    at := Pos('3113', term);
    while at > 0 do
    begin
      Inc(found);
      at := PosEx('3113', term, at + 1);
    end;
  end;
  WriteLn(palindromes, ' ', found);
end.
