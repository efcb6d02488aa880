{ Reading numbers, characters and lines around every kind of line end. }
program TextInput;
{$I-}
var
  F: Text;

procedure Open(const Contents: string);
begin
  Assign(F, 'text_input.tmp');
  Rewrite(F);
  Write(F, Contents);
  Reset(F);
end;

procedure Show(const Contents: string);
var
  Number: Longint;
  Fraction: Double;
  Next: Char;
  Line: string[3];
  Code: Word;
begin
  Open(Contents);
  Read(F, Number);
  Code := IOResult;
  Read(F, Next);
  Write(Number, ' ', Code, ' ', Ord(Next));
  Open(Contents);
  Read(F, Fraction);
  Code := IOResult;
  Write(' | ', Fraction:0:2, ' ', Code);
  Open(Contents);
  Write(' | ', Eof(F), ' ', Eoln(F));
  ReadLn(F, Line);
  Write(' ', Length(Line), ' ', Eof(F));
  Open(Contents);
  WriteLn(' | ', SeekEoln(F), ' ', SeekEof(F));
  Close(F);
end;

var
  Sum, Number: Int64;
begin
  Show('');
  Show('  ');
  Show(#10);
  Show('12,3');
  Show('-12'#26'4');
  Show(' 5'#13'x');
  Show('$10 ');
  Show('1.5 ');
  Show('a'#13#10);
  Show('a'#10#13);
  Show('99999999999 ');
  Erase(F);
  Sum := 0;
  while not SeekEof do
  begin
    Read(Number);
    Inc(Sum, Number);
  end;
  WriteLn(Sum);
end.
