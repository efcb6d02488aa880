// Three ways to hold 100,000 stars. Hover over the types, the variables, New and SetLength to see
// what each costs on the JVM's heap.
program Heap;

const
  Count = 100000;

type
  { One object for each star. }
  TStar = record
    x, y: Single;
    brightness: Byte;
  end;

  PLink = ^TLink;
  { Two objects for each star: the link, and the record inside it. }
  TLink = record
    star: TStar;
    next: PLink;
  end;

  { Three flat arrays, and no object for a star. }
  TSky = record
    x, y: array[0..Count - 1] of Single;
    brightness: array[0..Count - 1] of Byte;
  end;

var
  stars: array of TStar;
  first, link: PLink;
  sky: TSky;
  i, inArray, inList, inColumns: Longint;

begin
  SetLength(stars, Count);
  first := nil;
  for i := 0 to Count - 1 do
  begin
    stars[i].x := i mod 360;
    stars[i].y := i mod 180;
    stars[i].brightness := i mod 7;

    New(link);
    link^.star := stars[i];
    link^.next := first;
    first := link;

    sky.x[i] := stars[i].x;
    sky.y[i] := stars[i].y;
    sky.brightness[i] := stars[i].brightness;
  end;

  inArray := 0;
  inList := 0;
  inColumns := 0;
  for i := 0 to Count - 1 do
  begin
    Inc(inArray, stars[i].brightness);
    Inc(inColumns, sky.brightness[i]);
    link := first;
    first := link^.next;
    Inc(inList, link^.star.brightness);
    Dispose(link);
  end;
  WriteLn('Light in the array, the list and the columns: ', inArray, ', ', inList, ', ', inColumns);
  WriteLn('SizeOf: star ', SizeOf(TStar), ', link ', SizeOf(TLink), ', sky ', SizeOf(TSky));
end.
