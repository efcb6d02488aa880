{ CompareTo, Split with quotes, the smallest precisions of %g, and byte order marks. }
program TextConversions;
{$mode objfpc}{$H+}
uses SysUtils, Classes;

procedure PrintFields(const Line: string);
var
  Field: string;
begin
  for Field in Line.Split([';'], '''') do
    Write('<', Field, '>');
  WriteLn;
end;

procedure LoadAndSave(const Bytes: string);
var
  Lines: TStringList;
  Saved: TStringStream;
  Character: Char;
begin
  Lines := TStringList.Create;
  Lines.LoadFromStream(TStringStream.Create(Bytes));
  Write(Lines.Count, ' ', Lines[0], ' ', Lines.WriteBOM, ' ');
  Saved := TStringStream.Create('');
  Lines.SaveToStream(Saved);
  for Character in Saved.DataString do
    Write(HexStr(Ord(Character), 2));
  WriteLn;
end;

var
  Word: string;
begin
  Word := 'mm';
  WriteLn(Word.CompareTo('aa'), ' ', Word.CompareTo('mm'), ' ', Word.CompareTo('mmmmm'));
  PrintFields('one;');
  PrintFields('one;two;');
  PrintFields('''x;y'';z');
  WriteLn(Format('%.0g %.1g %.1g %.1g %.2g', [42.0, 42.0, 4.25e2, 0.5, 99.9]));
  LoadAndSave(#$FF#$FE'h'#0'i'#0#10#0'!'#0);
  LoadAndSave(#$FE#$FF#0'h'#0'i');
  LoadAndSave(#$EF#$BB#$BF'hi');
  LoadAndSave('hi');
end.
