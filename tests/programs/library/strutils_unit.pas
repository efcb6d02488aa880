{ The units StrUtils and Types. }
{$mode objfpc}{$H+}
uses SysUtils, StrUtils, Types;

const
  Line = '  the Quick,  brown;fox ';
  Romans: array[0..7] of string = ('MCMXCIV', 'iiii', 'IC', '', 'A', '-X', 'VX', 'XLII');
var
  S: string;
  I: Integer;
  R: TRect;
begin
  WriteLn(ContainsText(Line, 'QUICK'), AnsiStartsStr('', 'a'), AnsiStartsText('', 'a'), AnsiEndsText('B', 'ab'), EndsStr('', 'a'),
    AnsiEndsStr('abc', 'bc'), AnsiIndexText('B', ['a', 'b']), MatchStr('B', ['a', 'b']));
  WriteLn(PosEx('o', Line, 18), ' ', RPos('o', Line), ' ', RPosEx('o', Line, 20), ' ', RPosEx('ro', Line, 16), ' ', RPosEx('o', Line, 99), ' ', NPos('aa', 'aaaa', 2), ' ',
    PosSet([',', ';'], Line), ' ', PosSetEx('xyz', Line, 3), ' ', FindPart('b?o', Line));
  WriteLn(IsWild('abcd', 'a*?d', False), IsWild('abcd', 'A*', True), IsWild('abcd', '*c', False), IsWild('', '*', False));
  WriteLn(Soundex('Robert'), Soundex('Tymczak'), Soundex('Ashcraft'), Soundex('Pfister'), Soundex('a'), Soundex('Washington', 6));
  WriteLn(MidStr(Line, 3, 3), RightStr('abc', 9), DupeString('ab', 3), ReverseString('abc'), StuffString('abcdef', 2, 3, '-'), StuffString('abc', 9, 1, '-'), IfThen(False, 'x'));
  WriteLn(ReplaceText('aAb', 'a', 'x'), StringsReplace('abcab', ['a', 'b'], ['b', 'a'], [rfReplaceAll]), DelSpace(Line), DelSpace1(Line), Tab2Space('a'#9'b', 3));
  WriteLn('[', PadCenter('abc', 8), '][', PadCenter('ab', 7), '][', PadLeft('a', 3), '][', AddCharR('.', 'a', 3), '][', TrimSet('--a-b-', ['-']), ']');
  for I := 0 to 5 do
    WriteLn(ExtractWord(I, Line, StdWordDelims), '|', WordPosition(I, Line, [' ']), '|', ExtractDelimited(I, 'a,,b,c', [',']));
  WriteLn(WordCount(Line, StdWordDelims), AnsiProperCase(Line, [' ']), IsWordPresent('fox', Line, StdWordDelims), IsEmptyStr('  ', [' ']));
  I := 1;
  while I <= Length(Line) do
    Write(ExtractSubstr(Line, I, [' ', ',']), '|', I, '|');
  S := 'a  b c';
  WriteLn(Copy2SpaceDel(S), '|', S, '|', Copy2Symb(S, 'x'));
  for S in SplitString('a, b,c', ', ') do
    Write(S, '|');
  WriteLn(Hex2Dec('ff'), ' ', Dec2Numb(255, 4, 16), ' ', Dec2Numb(0, 0, 2), ' ', Numb2Dec('zz', 36), ' ', Numb2USA('1234567'), ' ',
    IntToBin(5, 10, 4), ' ', IntToBin(-1, 4), ' ', IntToRoman(1994));
  for S in Romans do
    Write(RomanToIntDef(S, -7), ' ');
  WriteLn;
  R := Rect(0, 0, 0, 0);
  WriteLn(IntersectRect(R, Rect(0, 0, 5, 5), Bounds(3, 2, 9, 9)), R.Width, R.Height, R.TopLeft.X, PtInRect(R, Point(5, 4)), CenterPoint(R).Y,
    Point(1, 2) + Point(2, 2) = Point(3, 4), Point(0, 0).Distance(Point(3, 4)): 0: 1);
end.
