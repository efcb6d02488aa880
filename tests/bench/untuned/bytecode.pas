{ A `case` interpreter of a tape language, whose program is a string. }
program Bytecode;
{$mode objfpc}{$H+}

var
  source: string;
  partner: array of Integer;
  tape: array[0..255] of Byte;

procedure MatchBrackets;
var
  open: array[1..32] of Integer;
  depth, i: Integer;
begin
  SetLength(partner, Length(source) + 1);
  depth := 0;
  for i := 1 to Length(source) do
    if source[i] = '[' then
    begin
      Inc(depth);
      open[depth] := i;
    end
    else if source[i] = ']' then
    begin
      partner[i] := open[depth];
      partner[open[depth]] := i;
      Dec(depth);
    end;
end;

function Run: Int64;
var
  at, head: Integer;
begin
  Result := 0;
  at := 1;
  head := 0;
  while at <= Length(source) do
  begin
    case source[at] of
      '+': tape[head] := (tape[head] + 1) and 255;
      '-': tape[head] := (tape[head] - 1) and 255;
      '>': Inc(head);
      '<': Dec(head);
      '[': if tape[head] = 0 then at := partner[at];
      ']': if tape[head] <> 0 then at := partner[at];
    end;
    Inc(at);
    Inc(Result);
  end;
end;

begin
  source := '+++[>-[>-[>-[>+>+++<<-]<-]<-]<-]';
  MatchBrackets;
  WriteLn(Run, ' ', tape[4], ' ', tape[5]);
end.
