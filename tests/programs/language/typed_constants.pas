program TypedConstants;
type TSuit = (Clubs, Hearts = 5, Spades); TPoint = record X, Y: Integer end;
  TShape = record Name: string[6]; Corners: array[1..2] of TPoint; Tags: set of Char; Scale: Real end;
const Size = 2 * 3 + Ord('A') mod 4; Greeting = 'ab' + #99; Mask = not 1 and $FF; Len = Length(Greeting);
  Shapes: array[Boolean] of TShape = (
    (Name: 'line'; Corners: ((X: 1; Y: 2), (X: -3; Y: Size)); Tags: ['a'..'c']; Scale: 1 / 4),
    (Name: 'dot'));
  Digits: array[0..3] of Char = '01ab'; Grid: array[1..2, 1..2] of Byte = ((1, 2), (3, 4));
  Text: PChar = 'pointed'; Origin: TPoint = (X: 7; Y: 8); Where: ^TPoint = @Origin;
var Count: LongInt = Size * 2; Names: array[1..2] of AnsiString = ('x', Greeting);
function Next: Integer;
const Kept: Integer = 0;
var Fresh: TPoint = (X: 10; Y: 0);
begin Inc(Kept); Inc(Fresh.X); Next := Kept * 100 + Fresh.X end;
begin
  with Shapes[False] do WriteLn(Name, Corners[2].X, Corners[2].Y, 'b' in Tags, Scale:5:2);
  WriteLn(Shapes[True].Name, Shapes[True].Corners[1].Y, Digits, Grid[2, 1], Text, Mask, Len, Greeting[2]);
  Origin.X := 9; WriteLn(Where^.X, ' ', Count, Names[2], Ord(Spades), High(TSuit), ' ', Next, ' ', Next)
end.
