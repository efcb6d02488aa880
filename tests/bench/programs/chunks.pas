{ Raw memory: a binary file's image in a byte array, parsed by casts to pointers to packed records. }
program Chunks;
{$mode objfpc}

type
  PHeader = ^THeader;
  THeader = packed record
    tag: array[0..3] of Char;
    kind: Byte;
    size: Word;
  end;
  PSample = ^TSample;
  TSample = packed record
    time: Cardinal;
    channel: Byte;
    level: SmallInt;
  end;
  PPlace = ^TPlace;
  TPlace = packed record
    id: Int64;
    x, y: Single;
    flags: Word;
  end;

const
  KindSamples = 1;
  KindPlace = 2;
  KindNote = 3;

var
  image: array of Byte;

function Fill: Integer;
var
  header: THeader;
  sample: PSample;
  seed, i: Integer;
begin
  Result := 0;
  seed := 1;
  while Result < Length(image) - 1000 do
  begin
    seed := (seed * 1103 + 4721) mod 1000003;
    header.tag := 'CHNK';
    header.kind := 1 + seed mod 3;
    case header.kind of
      KindSamples:
        begin
          header.size := (1 + seed mod 20) * SizeOf(TSample);
          sample := PSample(@image[Result + SizeOf(header)]);
          for i := 0 to seed mod 20 do
          begin
            sample^.time := seed + i;
            sample^.channel := i mod 4;
            sample^.level := (seed + i * 77) mod 2001 - 1000;
            Inc(sample);
          end;
        end;
      KindPlace:
        with PPlace(@image[Result + SizeOf(header)])^ do
        begin
          header.size := SizeOf(TPlace);
          id := Int64(seed) * 100003;
          x := seed mod 360;
          y := seed mod 180;
          flags := seed and $FFFF;
        end;
      KindNote:
        begin
          header.size := 1 + seed mod 30;
          FillChar(image[Result + SizeOf(header)], header.size - 1, Ord('a') + seed mod 26);
        end;
    end;
    Move(header, image[Result], SizeOf(header));
    Inc(Result, SizeOf(header) + header.size);
  end;
end;

function Parse(p: PByte; size: Integer): Int64;
var
  stop: PByte;
  header: PHeader;
  sample: PSample;
  letter: PChar;
  i: Integer;
begin
  Result := 0;
  stop := p + size;
  while p < stop do
  begin
    header := PHeader(p);
    if header^.tag[0] <> 'C' then
      Exit(-1);
    Inc(p, SizeOf(THeader));
    case header^.kind of
      KindSamples:
        begin
          sample := PSample(p);
          for i := 1 to header^.size div SizeOf(TSample) do
          begin
            Inc(Result, sample^.level * sample^.channel + sample^.time and 15);
            Inc(sample);
          end;
        end;
      KindPlace:
        if PPlace(p)^.flags and 1 <> 0 then
          Inc(Result, PPlace(p)^.id and $FF + Trunc(PPlace(p)^.x - PPlace(p)^.y));
      KindNote:
        begin
          letter := PChar(p);
          while letter^ <> #0 do
          begin
            Inc(Result, Ord(letter^));
            Inc(letter);
          end;
        end;
    end;
    Inc(p, header^.size);
  end;
end;

var
  used, pass: Integer;
  total: Int64;

begin
  SetLength(image, 8000000);
  used := Fill;
  total := 0;
  for pass := 1 to 280 do
    Inc(total, Parse(@image[0], used));
  WriteLn(used, ' ', total);
end.
