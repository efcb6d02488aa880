program LargeArray;
var
  Samples: array[0..49999999] of Int64;
begin
  Samples[High(Samples)] := SizeOf(Samples);
  WriteLn(Samples[High(Samples)]);
end.
