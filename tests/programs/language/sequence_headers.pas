{ The count and length before a string or dynamic array, and casts that read one as the other. }
{$mode objfpc}{$H+}
uses SysUtils;

var
  Text, Alias: string;
  Wide: UnicodeString;
  Numbers: array of Integer;
  Bytes: TBytes;
  Header: PSizeInt;
begin
  Text := IntToStr(12345);
  UniqueString(Text);
  Header := Pointer(Text);
  Alias := Text;
  WriteLn(Header[-1], ' ', Header[-2], ' ', PSizeInt(PChar(Text) - 8)^, ' ', PLongInt(PtrUInt(Text) - 8)^);
  Alias := '';
  Header[-1] := 3;
  WriteLn(Text, ' ', Header[-2]);
  Wide := 'abc';
  WriteLn(PSizeInt(Wide)[-1], ' ', PSizeInt(Wide)[-2], ' ', PWord(PByte(Wide) - 22)^);
  SetLength(Numbers, 7);
  WriteLn(PSizeInt(Numbers)[-1], ' ', PSizeInt(Numbers)[-2], ' ', (PSizeInt(@Numbers[0]) - 1)^);

  Bytes := [65, 66, 67, 68];
  Text := AnsiString(Bytes);
  WriteLn(Text, ' ', Length(Text), ' ', PChar(Text)[0], ' ', Bytes[3]);
  Text := 'hello';
  UniqueString(Text);
  Bytes := TBytes(Text);
  Bytes[0] := Ord('J');
  WriteLn(Text, ' ', Length(Bytes));
  Bytes := nil;
end.
