{$mode delphi}
{ Delphi's usual header starts with a number, and fpc ignores what follows that, or a blank. }
{$A8,R+}{$I-,B+, Q+}
var B: Byte;
begin
  {$ifopt R+} Write('R'); {$endif} {$ifopt B+} Write('B'); {$endif} {$ifopt Q+} Write('Q'); {$endif}
  B := 300; WriteLn(B)
end.
