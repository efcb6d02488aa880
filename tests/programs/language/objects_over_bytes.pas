{ Object types that are cast to a descendant, or placed in memory of another type. }
{$mode objfpc}
type
  TCounter = object
    Count: Integer;
    procedure Show;
  end;
  PDoubler = ^TDoubler;
  TDoubler = object(TCounter)
    procedure Double;
  end;
  PShape = ^TShape;
  TShape = object
    Width: Integer;
    constructor Init(AWidth: Integer);
    destructor Done; virtual;
    procedure Show; virtual;
  end;
  PBox = ^TBox;
  TBox = object(TShape)
    Height: Integer;
    constructor Init(AWidth, AHeight: Integer);
    procedure Show; virtual;
  end;

procedure TCounter.Show;
begin
  WriteLn('count ', Count);
end;

procedure TDoubler.Double;
begin
  Count := 2 * Count;
  Show;
end;

constructor TShape.Init(AWidth: Integer);
begin
  Width := AWidth;
end;

destructor TShape.Done;
begin
  WriteLn('done ', Width);
end;

procedure TShape.Show;
begin
  WriteLn('width ', Width);
end;

constructor TBox.Init(AWidth, AHeight: Integer);
begin
  inherited Init(AWidth);
  Height := AHeight;
end;

procedure TBox.Show;
begin
  Write('height ', Height, ' ');
  inherited Show;
end;

var
  Counter: TCounter;
  Arena: array[0..63] of Byte;
  Block: Pointer;
  Shapes: array[1..4] of PShape;
  Box: TBox;
  Shape: PShape;
  Method: procedure of object;
begin
  Counter.Count := 4;
  TDoubler(Counter).Double;
  PDoubler(@Counter)^.Double;
  PDoubler(@Arena[8])^.Count := 3;
  PDoubler(@Arena[8])^.Double;
  WriteLn(Arena[8]);

  Shapes[1] := @Arena[16];
  PBox(Shapes[1])^.Init(1, 2);
  GetMem(Block, 100);
  Shapes[2] := Block;
  Shapes[2]^.Init(3);
  Box.Init(4, 5);
  Shapes[3] := @Box;
  Shapes[4] := New(PBox, Init(6, 7));
  for Shape in Shapes do
  begin
    Shape^.Show;
    WriteLn(TypeOf(Shape^) = TypeOf(TBox));
  end;
  WriteLn(Arena[16]);
  Method := @Shapes[1]^.Show;
  Method;
  Shapes[1]^.Done;
  Dispose(Shapes[4], Done);
end.
