{ Comparisons that look like the brackets of a generic, beside brackets that are one. }
program DelphiComparisons;
{$mode delphi}

type
  TPair<A,B>=record
    first: A;
    second: B;
  end;

const
  Origin: TPair<Integer,Char>=(first: 0; second: 'o');

var
  a, b, index: Integer;

begin
  a := 1;
  b := 2;
  index := 0;
  WriteLn(a < b, a >= b);
  WriteLn(a < b, a > 1.5);
  WriteLn('negative ', a < b, a > -1);
  WriteLn(1 + a < b, a > index);
  WriteLn(Origin.first < b, Origin.second > 'a');
end.
