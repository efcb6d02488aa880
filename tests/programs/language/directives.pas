{$mode objfpc}{$macro on}{$apptype console}{$define Level := 3}{$define Twice := Write('x'); Write('y')}
program Directives;
const Version = 7;
type {$packrecords 1} TTight = record A: Byte; B: LongInt end; {$packrecords default}
  TLoose = record A: Byte; B: LongInt end;
  {$push}{$packenum 1} TSmall = (One, Two); {$pop} TWide = (Three, Four);
  {$H+} TLong = string; {$H-} TShort = string;
{$i parts/greeting.inc}
procedure Called; cdecl; inline; begin Twice; WriteLn(Level) end;
var B: Byte = 255; F: Text;
begin
  {$if (Level > 2) and defined(FPC) and not declared(Missing) and (Version = 7) and (SizeOf(TTight) = 5)} Write('a');
  {$elseif Level = 3} Write('b'); {$else} not Pascal at all {$endif}
  {$undef Level} {$ifndef Level} Write('c'); {$ifdef Nothing} ? {$else} Write('d'); {$endif} {$endif}
  (*$R+*) {$ifopt R+} Write('e'); {$endif} {$R-} {$if FPC_FULLVERSION >= 30202} Write('f'); {$ifend}
  { nested { comment } here } (* and { here *) // and { here
  WriteLn(SizeOf(TTight), SizeOf(TLoose), SizeOf(TSmall), SizeOf(TWide), SizeOf(TLong), SizeOf(TShort), {$i %LINE%});
  Called; Greet; Inc(B); Assert(B = 1);
  Assign(F, 'no such file'); {$I-} Reset(F); {$I+} WriteLn(IOResult, IOResult);
  {$C+} Assert(B = 1, 'checked now')
end.
