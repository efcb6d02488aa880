{ The switch tables of these labels exceed the size limit of one method. }
program SplitMethods;

function GetPage(Address: Longint): Longint;
begin
  case Address of
    0..63: GetPage := 0;
    64..127: GetPage := 1;
    128..191: GetPage := 2;
    192..255: GetPage := 3;
    256..319: GetPage := 4;
    320..383: GetPage := 5;
    384..447: GetPage := 6;
    448..511: GetPage := 7;
    512..575: GetPage := 8;
    576..639: GetPage := 9;
    640..703: GetPage := 10;
    704..767: GetPage := 11;
    768..831: GetPage := 12;
    832..895: GetPage := 13;
    896..959: GetPage := 14;
    960..1023: GetPage := 15;
    1024..1087: GetPage := 16;
    1088..1151: GetPage := 17;
    1152..1215: GetPage := 18;
    1216..1279: GetPage := 19;
    1280..1343: GetPage := 20;
  end;
end;

begin
  WriteLn(GetPage(70), GetPage(1300):3);
end.
