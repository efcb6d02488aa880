program Sets;
type TDay = (Mon, Tue, Wed, Thu, Fri, Sat, Sun); TDays = set of TDay; TBytes = set of Byte;
const Weekend = [Sat, Sun]; Vowels: set of Char = ['a', 'e', 'i', 'o', 'u'];
var D, E: TDays; Day: TDay; B, C: TBytes; Few: set of 10..40; I, J: LongInt; Ch: Char; Table: array[1..2] of TBytes;
procedure Show(S: TBytes);
var N: Byte;
begin for N in S do Write(N, ' '); Include(S, 1); WriteLn('.') end;
function Upto(N: Byte): TBytes; begin Upto := [0..N] end;
begin
  D := [Mon..Sun] - Weekend; E := D; Exclude(E, Wed); Include(E, Sun);
  for Day in D >< E do Write(Day, ' ');
  WriteLn(D * Weekend = [], E <= D, D >= [Tue], D <> E, SizeOf(D), SizeOf(B), SizeOf(Few));
  I := 62; J := 66; B := [I..J]; C := [J..I]; B := B + C + [0, 255]; C := B; Exclude(C, 64); Show(B); Show(B - C); Show(B * Upto(63));
  Few := [10, 31..33, 40]; B := Few; C := [I]; Show(B + C); Table[1] := B; Table[2] := Table[1]; Table[1] := []; Show(Table[2]);
  I := -1; J := 266; WriteLn(I in B, J in B, J in [10..20], I in [0..255], 1 in B);
  for Ch := 'a' to 'j' do if not (Ch in Vowels + ['c'..'d']) then Write(Ch);
  WriteLn
end.
