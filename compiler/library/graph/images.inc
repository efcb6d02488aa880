{ Images, as small as Turbo Pascal's, since its programs keep their sizes in 16 bits. Two words give
  the width and the height, less one. With up to 16 colours each row then has a plane for each bit
  of the colour, the highest first; with more, each pixel has whole bytes. Two spare bytes follow. }

const
  ImageHeaderSize = 4;

type
  TBytesOfImage = array of Byte;

function ImageRowSize(Width: Longint): Longint;
begin
  if PixelBits < 8 then
    Result := (Width + 7) div 8 * PixelBits
  else
    Result := Width * ((PixelBits + 7) div 8);
end;

procedure PackPixel(var Row: TBytesOfImage; X: Longint; Color: ColorType);
var
  Part, Size: Longint;
begin
  if PixelBits < 8 then
  begin
    Size := Length(Row) div PixelBits;
    for Part := 0 to PixelBits - 1 do
      if Odd(Color shr (PixelBits - 1 - Part)) then
        Inc(Row[Part * Size + X div 8], $80 shr (X mod 8));
    Exit;
  end;
  Size := ImageRowSize(1);
  for Part := 0 to Size - 1 do
    Row[X * Size + Part] := Byte(Color shr (8 * Part));
end;

function UnpackPixel(const Row: TBytesOfImage; X: Longint): ColorType;
var
  Part, Size: Longint;
begin
  Result := 0;
  if PixelBits < 8 then
  begin
    Size := Length(Row) div PixelBits;
    for Part := 0 to PixelBits - 1 do
      Result := Result shl 1 or Row[Part * Size + X div 8] shr (7 - X mod 8) and 1;
    Exit;
  end;
  Size := ImageRowSize(1);
  for Part := Size - 1 downto 0 do
    Result := Result shl 8 or Row[X * Size + Part];
end;

function ImageSize(X1, Y1, X2, Y2: Smallint): Longint;
var
  Size: Int64;
begin
  Size := ImageHeaderSize + Int64(ImageRowSize(Abs(X2 - X1) + 1)) * (Abs(Y2 - Y1) + 1) + 2;
  if CheckCondition(Size <= High(Longint)) then Result := Size else Result := 0;
end;

procedure GetImage(X1, Y1, X2, Y2: Smallint; var Bitmap);
var
  Row: TBytesOfImage;
  X, Y: Longint;
begin
  RequireMode;
  PWord(@Bitmap)[0] := Abs(X2 - X1);
  PWord(@Bitmap)[1] := Abs(Y2 - Y1);
  SetLength(Row, ImageRowSize(Abs(X2 - X1) + 1));
  for Y := 0 to Abs(Y2 - Y1) do
  begin
    FillChar(Row[0], Length(Row), 0);
    for X := 0 to Abs(X2 - X1) do
      PackPixel(Row, X, GetPixel(MinOf(X1, X2) + X, MinOf(Y1, Y2) + Y));
    Move(Row[0], PByte(@Bitmap)[ImageHeaderSize + Y * Length(Row)], Length(Row));
  end;
end;

procedure PutImage(X, Y: Smallint; const Bitmap; BitBlt: Word);
var
  Row: TBytesOfImage;
  FirstX, FirstY, AtX, AtY: Longint;
begin
  FirstX := View.X1 + X;
  FirstY := View.Y1 + Y;
  SetLength(Row, ImageRowSize(PWord(@Bitmap)[0] + 1));
  with Clipped(FirstX, FirstY, FirstX + PWord(@Bitmap)[0], FirstY + PWord(@Bitmap)[1]) do
    for AtY := Top to Bottom do
    begin
      Move(PByte(@Bitmap)[ImageHeaderSize + (AtY - FirstY) * Length(Row)], Row[0], Length(Row));
      for AtX := Left to Right do
        Plot(AtX, AtY, UnpackPixel(Row, AtX - FirstX), BitBlt);
    end;
end;
