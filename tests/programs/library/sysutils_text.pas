{ Format, integers as text, string routines, their helpers, and file names. }
{$mode objfpc}{$H+}
uses SysUtils;

procedure Show(const Fmt: string; const Args: array of const);
begin
  try
    WriteLn('[', Format(Fmt, Args), ']');
  except
    on E: Exception do WriteLn(E.ClassName, ': ', E.Message);
  end;
end;

procedure ShowAll(const Parts: TStringArray);
begin
  WriteLn(Length(Parts), ' ', string.Join('|', Parts));
end;

const
  Numbers: array[0..10] of string = ('12', ' 12', '12 ', '-$1F', '0x10', '', '4294967295', '2147483648',
    '99999999999', '-1', '1.0');
  Paths: array[0..11] of string = ('', '/', 'a', '/a', 'a/b.c', '/a.b/c', '.rc', 'a/.rc', 'a//b', 'a\b.c.d', '//h/s/f', 'a/');
  Lists: array[0..4] of string = ('', ',a', 'a,b,,c,', 'a', ',"b,c",d');
var
  S: string;
  I: Integer;
  B: Boolean;
  Real: Extended;
  Builder: TStringBuilder;
  Buffer: array[0..31] of Char;
begin
  Show('%d|%5d|%-5d|%.4d|%8.4d|%05d', [1, 2, 3, -4, 5, 6]);
  Show('%u %x %.4x %x %d %u', [-1, -1, 255, Int64(-1), High(QWord), Int64(-1)]);
  Show('%s|%8s|%-8s|%.2s|%s|%s', ['ab', 'cd', 'ef', 'ghi', 'j', PChar('kl')]);
  Show('%1:s %0:s %s %:s', ['a', 'b']);
  Show('%*d|%-*d|%*.*f|%*d|', [4, 1, 4, 2, 8, 1, 2.25, -4, 3]);
  Show('100%% %5%|%p', [nil]);
  Show('%d', ['x']);
  Show('%f', [1]);
  Show('%s', [1]);
  Show('%d %d', [1]);
  Show('%q', [1]);
  Show('%', []);
  Show('%.f %.s', [1.5, 'abc']);
  for S in Numbers do
    WriteLn(StrToIntDef(S, -7), ' ', StrToInt64Def(S, -7), ' ', StrToQWordDef(S, 7), ' ', StrToDWordDef(S, 7));
  for I := 0 to 4 do
    try
      case I of
        0: StrToInt('x');
        1: StrToFloat('x');
        2: StrToBool('x');
        3: StrToCurr('x');
        4: StringToGUID('x');
      end;
    except
      on E: EConvertError do WriteLn(E.Message);
    end;
  WriteLn(IntToHex(255, 1), ' ', IntToHex(-1, 2), ' ', IntToHex(Int64(-1), 2), ' ', IntToHex(0, 0), ' ', IntToHex(Byte(3)), ' ', IntToHex(1, 20));
  WriteLn(BoolToStr(True), BoolToStr(False), BoolToStr(True, True), StrToBool('true'), StrToBool('0.0'), TryStrToBool('yes', B));
  WriteLn(CompareStr('a', 'd'), ' ', CompareStr('abc', 'a'), ' ', CompareText('a', 'D'), ' ', CompareText('_', 'a'), ' ',
    AnsiCompareStr('a', 'D'), ' ', AnsiCompareText('_', 'a'), ' ', AnsiCompareText('abc', 'A'), ' ', AnsiCompareStr('a', 'abc'));
  WriteLn(Trim(#9' a b '#10), '|', QuotedStr('it''s'), AnsiDequotedStr('"a""b"c', '"'), AnsiDequotedStr('plain', '"'), RightStr('abc', 5), RightStr('abc', 2));
  WriteLn(StringReplace('aAaA', 'a', 'xy', [rfReplaceAll]), StringReplace('AaA', 'a', '', [rfIgnoreCase]), StringReplace('a', '', 'b', [rfReplaceAll]));
  WriteLn(WrapText('The quick brown fox jumps over the well-known lazy dog "and a quoted cat"', 12));
  WriteLn(IsValidIdent('a1'), IsValidIdent('1a'), IsValidIdent(''), IsValidIdent('a.b', True), IsValidIdent('a.', True, True));
  WriteLn(StrPCopy(@Buffer[0], 'abc'), StrLen(@Buffer[0]), StrPLCopy(@Buffer[0], 'defgh', 2));
  WriteLn(GUIDToString(StringToGUID('{0123abcd-4567-89AB-cdef-0123456789ab}')));
  for S in Paths do
    WriteLn(ExtractFilePath(S), '|', ExtractFileDir(S), '|', ExtractFileName(S), '|', ExtractFileExt(S), '|',
      ExtractFileDrive(S), '|', ChangeFileExt(S, '.x'), '|', IncludeTrailingPathDelimiter(S), '|', ConcatPaths([S, '/z/', 'y']));
  WriteLn(ExpandFileName('/a/./b/../c/'), ' ', ExpandFileName('/..'), ' ', ExtractRelativePath('/a/b/c', '/a/d/e'));
  for S in Lists do
  begin
    ShowAll(S.Split([',']));
    ShowAll(S.Split([','], TStringSplitOptions.ExcludeEmpty));
    ShowAll(S.Split([','], TStringSplitOptions.ExcludeLastEmpty));
    ShowAll(S.Split([','], 2));
    ShowAll(S.Split([','], '"', '"'));
    ShowAll(S.Split([',,', 'b']));
  end;
  S := 'Hello, World';
  WriteLn(S.Length, S.IndexOf('o'), S.IndexOf('o', 5), S.LastIndexOf('o'), S.IndexOf('z'), S.Substring(7), S.Substring(1, 2), S.Chars[1]);
  WriteLn(S.StartsWith('he', True), S.EndsWith('ld'), S.StartsWith(''), S.EndsWith(''), S.Contains(''), S.ToUpper, S.Replace('l', 'L'), S.Remove(2, 3));
  WriteLn(S.PadLeft(14, '*'), S.Trim(['H', 'd']), S.CountChar('l'), S.IndexOfAny(['W', ',']), S.QuotedString, S.CompareTo('Hello'));
  I := 42;
  WriteLn(I.ToString, I.ToHexString, I.ToHexString(3), Integer.MaxValue, Integer.Parse('7'), True.ToString, 1.5.ToString);
  WriteLn(SScanf('12, 2.5 abc d', '%d, %f %s %c', [@I, @Real, @S, @Buffer[0]]), I, Real: 0: 1, S, Buffer[0], SScanf('1 x', '%d %d', [@I, @I]));
  WriteLn(ExtractRelativePath('a/b/c', 'a/d'), ' ', ExtractRelativePath('a/b/c', 'd'), ' ', ExtractRelativePath('/a/', '/a/b/'));
  Builder := TStringBuilder.Create;
  Builder.Append('a').Append(12).Append('c', 2).Append(True).AppendLine.Insert(1, '--').Remove(0, 1).Replace('c', 'xy');
  WriteLn(Builder.ToString, Builder.Length, Builder.Chars[2]);
  Builder.Free;
end.
