{ Calls that fpc evaluates while it compiles. }
program ConstantCalls;

const
  LnTen = Ln(10);
  E = Exp(1);
  Turn = 8 * ArcTan(1);
  Whole = Int(-2.75);
  Part = Frac(-2.75);
  Upper = Hi($1234);
  Lower = Lo($12345678);
  Swapped = Swap($1234);

var
  table: array[0..Upper] of Byte;

begin
  WriteLn(LnTen:0:12, ' ', E:0:12, ' ', Turn:0:12, ' ', Whole:0:2, ' ', Part:0:2);
  WriteLn(Sin(1):0:12, ' ', Cos(1):0:12);
  WriteLn(Upper, ' ', Lower, ' ', Swapped, ' ', Lo(300), ' ', SizeOf(table));
end.
