{ What Val accepts, and where it reports a fault. }
program ValFaults;
const
  Samples: array[1..28] of string[24] = ('', ' ', '12', ' 12', #9'12', '12 ', '+12', '-12', '-',
    '$ff', '0xff', '-$1', '%101', '&17', '300', '$ffffffff', '9223372036854775808',
    '-9223372036854775808', '18446744073709551616', '1.', '.5', '.', '1e', '1e+', 'e5', '1.5x',
    '1.25e2', '123456789.123456789123');
var
  I: Integer;
  Small: ShortInt;
  Signed: Int64;
  Unsigned: QWord;
  Real64: Double;
  Code: Word;
begin
  for I := Low(Samples) to High(Samples) do
  begin
    Val(Samples[I], Small, Code);
    Write('[', Samples[I], '] ', Small, ' ', Code);
    Val(Samples[I], Signed, Code);
    Write(' | ', Signed, ' ', Code);
    Val(Samples[I], Unsigned, Code);
    Write(' | ', Unsigned, ' ', Code);
    Val(Samples[I], Real64, Code);
    WriteLn(' | ', Real64, ' ', Code);
  end;
end.
