{ Raw memory: blurs a bitmap through pointers to its rows, and packs it by run lengths. }
program Bitmap;
{$mode objfpc}

const
  Width = 1024;
  Height = 768;

type
  PPixel = ^TPixel;
  TPixel = packed record
    blue, green, red: Byte;
  end;
  PRow = ^TRow;
  TRow = array[0..65535] of TPixel;

function RowOf(image: Pointer; y: Integer): PRow;
begin
  Result := PRow(PByte(image) + y * Width * SizeOf(TPixel));
end;

procedure Blur(source, target: Pointer);
var
  above, here, below: PRow;
  pixel: PPixel;
  x, y: Integer;
begin
  for y := 1 to Height - 2 do
  begin
    above := RowOf(source, y - 1);
    here := RowOf(source, y);
    below := RowOf(source, y + 1);
    pixel := @RowOf(target, y)^[1];
    for x := 1 to Width - 2 do
    begin
      pixel^.blue := (above^[x].blue + below^[x].blue + here^[x - 1].blue + here^[x + 1].blue) shr 2;
      pixel^.green := (above^[x].green + below^[x].green + here^[x - 1].green + here^[x + 1].green) shr 2;
      pixel^.red := (above^[x].red + below^[x].red + here^[x - 1].red + here^[x + 1].red) shr 2;
      Inc(pixel);
    end;
  end;
end;

function Pack(source: PPixel; count: Integer; target: PByte): Integer;
var
  run: Integer;
begin
  Result := 0;
  while count > 0 do
  begin
    run := 1;
    while (run < count) and (run < 255) and (CompareByte(source[run], source^, SizeOf(TPixel)) = 0) do
      Inc(run);
    target[Result] := run;
    Move(source^, target[Result + 1], SizeOf(TPixel));
    Inc(Result, 1 + SizeOf(TPixel));
    Inc(source, run);
    Dec(count, run);
  end;
end;

const
  Bytes = Width * Height * SizeOf(TPixel);

var
  front, back, squeezed: Pointer;
  i, total: Integer;

begin
  front := GetMem(Bytes);
  back := AllocMem(Bytes);
  squeezed := GetMem(2 * Bytes);
  for i := 0 to Bytes - 1 do
    PByte(front)[i] := (i div 192 * 37 + i mod 3 * 90) and $FF;
  total := 0;
  for i := 1 to 100 do
  begin
    Blur(front, back);
    Blur(back, front);
    Inc(total, Pack(front, Width * Height, squeezed));
  end;
  FreeMem(squeezed);
  FreeMem(back);
  FreeMem(front);
  WriteLn(total);
end.
