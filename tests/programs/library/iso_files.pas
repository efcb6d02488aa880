{$mode iso}
program IsoFiles(Output);
var
  T: Text;
  Numbers: file of Integer;
  I: Integer;
  X: Real;
  C: Char;
begin
  Rewrite(T);
  WriteLn(T, '12,-3.5e1x');
  WriteLn(T, 'a');
  Reset(T);
  Read(T, I, C, X, C);
  WriteLn(I, X, C, X:8:2, X:10, Eoln(T), False:2, 'abc':2);
  Read(T, C);
  WriteLn(Ord(C), T^);
  Get(T);
  ReadLn(T);
  WriteLn(Eof(T));

  Rewrite(Numbers);
  for I := 1 to 3 do
  begin
    Numbers^ := Sqr(I);
    Put(Numbers);
  end;
  Write(Numbers, 16);
  Reset(Numbers);
  Read(Numbers, I);
  while not Eof(Numbers) do
  begin
    Write(Numbers^:3);
    Get(Numbers);
  end;
  WriteLn;
end.
