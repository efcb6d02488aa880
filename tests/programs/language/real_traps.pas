{ A fault anywhere in a real expression traps, and an infinity that is already there does not. }
program RealTraps;

{$mode objfpc}

uses
  SysUtils, Math;

var
  huge, zero, endless, x: Double;
  small: Single;
  which: Longint;

begin
  huge := 1e300;
  zero := 0;
  endless := Infinity;
  small := 1e30;
  for which := 1 to 8 do
    try
      case which of
        1: x := huge * huge * zero + 1;
        2: x := 1 / (huge * huge) + 1;
        3: x := 1 + huge / zero * 2;
        4: x := zero / zero + 1;
        5: x := endless * 2 + 1;
        6: x := endless * 2 - endless;
        7: x := 1 / endless + huge / 4 * 2;
        8: x := small * small / small;
      end;
      WriteLn(which, ' ', x);
    except
      on E: EMathError do
        WriteLn(which, ' trapped');
    end;
end.
