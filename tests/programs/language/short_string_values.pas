{ Short strings that are only assigned whole behave as those that are changed in place. }
program ShortStringValues;

type
  Short = string[4];

var
  shared: string;

function Cut(const text: string): Short;
begin
  Cut := text;
end;

function Joined(a, b: Short): string;
begin
  Joined := a + '/' + b;
end;

function Borrowed: string;
begin
  Borrowed := shared;
end;

function Repeated(count: Integer): string;
var
  sofar: string;
  i: Integer;
begin
  sofar := '';
  for i := 1 to count do
    sofar := '<' + sofar + '>';
  Repeated := sofar;
end;

procedure KeepsItsOwn(given: string; cutOne: Short);
var
  kept, other: string;
begin
  kept := shared;
  other := Borrowed;
  shared[1] := '#';
  shared := shared + '!';
  WriteLn(given, ' ', given[1], ' ', cutOne, ' ', kept, ' ', other, ' ', shared);
end;

procedure Replaces(given: string);
begin
  given := Copy(given, 2, 3);
  WriteLn(given, ' ', Length(given), ' ', High(given), ' ', SizeOf(given));
end;

procedure ReadsLeftovers(given: string);
var
  own: string;
begin
  own := 'abcdef';
  own := 'xy';
  given := 'z';
  WriteLn(own[4], given[2]);
end;

procedure Exchange(var a, b: string);
var
  spare: string;
begin
  spare := a;
  a := b;
  b := spare;
end;

procedure SharesWithNested;
var
  own: string;

  procedure Change;
  begin
    own := 'inner';
  end;

begin
  own := 'outer';
  Change;
  WriteLn(own);
end;

var
  other: string;

procedure CutsThroughByte(text: string; var size: Byte);
begin
  size := 1;
  WriteLn(text);
end;

begin
  WriteLn(Cut('abcdefg'), ' ', Cut('ab'), ' ', Joined('abcdefg', 'hi'), ' ', Joined('', ''));
  WriteLn(Repeated(3), ' ', Length(Repeated(200)), ' ', Copy(Repeated(200), 250, 10));
  shared := 'shared';
  KeepsItsOwn(shared, shared);
  Replaces(shared);
  ReadsLeftovers(shared);
  other := 'other';
  Exchange(shared, other);
  WriteLn(shared, ' ', other, ' ', Cut('b') > Cut('abc'), ' ', Cut('ab') < Cut('abc'), ' ',
    Cut(#200) > Cut('z'));
  SharesWithNested;
  CutsThroughByte(shared, Byte(shared[0]));
end.
