program StringsUnit;
uses Strings;
var
  Buffer: array[0..31] of Char;
  Copied: PChar;
begin
  StrPCopy(Buffer, 'Hello');
  StrCat(Buffer, ', ');
  StrLCat(Buffer, 'wide world', 11);
  WriteLn(StrPas(Buffer), ' ', StrLen(Buffer), ' ', StrEnd(Buffer) - PChar(Buffer));
  WriteLn(StrScan(Buffer, 'l'), '|', StrRScan(Buffer, 'l'), '|', StrIScan(Buffer, 'W'), '|',
    StrPos(Buffer, 'o,'), '|', StrPos(Buffer, 'xy') = nil);
  WriteLn(StrComp(Buffer, 'Help') < 0, ' ', StrLComp(Buffer, 'Help', 3), ' ', StrIComp('abc', 'ABC'));
  Copied := StrNew(Buffer);
  WriteLn(StrUpper(Copied), ' ', StrLower(Buffer), ' ', StrLCopy(Buffer, 'abcdef', 2));
  StrDispose(Copied);
end.
