{ An interpreter of text, with nested routines and case, that raises an exception for a bad line. }
program Calculator;
{$mode objfpc}{$H+}

uses
  SysUtils;

type
  ESyntax = class(Exception);

var
  variables: array['a'..'z'] of Int64;

function Evaluate(const line: string): Int64;
var
  at: Integer;

  function Peek: Char;
  begin
    while (at <= Length(line)) and (line[at] = ' ') do
      Inc(at);
    if at > Length(line) then Result := #0 else Result := line[at];
  end;

  function Sum: Int64; forward;

  function Factor: Int64;
  begin
    Result := 0;
    case Peek of
      '0'..'9':
        while Peek in ['0'..'9'] do
        begin
          Result := Result * 10 + Ord(line[at]) - Ord('0');
          Inc(at);
        end;
      'a'..'z': begin Result := variables[line[at]]; Inc(at); end;
      '-': begin Inc(at); Result := -Factor(); end;
      '(':
        begin
          Inc(at);
          Result := Sum;
          if Peek <> ')' then
            raise ESyntax.CreateFmt('")" expected at %d', [at]);
          Inc(at);
        end;
    else
      raise ESyntax.Create('operand expected');
    end;
  end;

  function Term: Int64;
  begin
    Result := Factor;
    while Peek in ['*', '/', '%'] do
    begin
      Inc(at);
      case line[at - 1] of
        '*': Result := Result * Factor;
        '/': Result := Result div Factor;
        '%': Result := Result mod Factor;
      end;
    end;
  end;

  function Sum: Int64;
  begin
    Result := Term;
    while Peek in ['+', '-'] do
    begin
      Inc(at);
      if line[at - 1] = '+' then Result := Result + Term else Result := Result - Term;
    end;
  end;

begin
  at := 1;
  Result := Sum;
end;

const
  Lines: array[0..6] of string = ('(a * 31 + b * 17 + n) % 10007', '(b + c) * (a - 12) / 7 % 4099',
    '-(c - 250) * 3 + ((d % 13) * (n % 101))', '(a + (b * 2) % 97', '1000 + a / (n % 50 + 1) - e % 9',
    '((((a + 1) * 2 + b) * 3 + c) * 4 + d) % 65521', 'f * 5 % 811 + 123456 / (n % 9 + 2)');

var
  i, errorCount: Integer;
  check: Int64;

begin
  errorCount := 0;
  check := 0;
  for i := 1 to 3000000 do
  try
    variables['n'] := i;
    variables[Chr(Ord('a') + i mod 7)] := Evaluate(Lines[i mod 7]);
    check := (check * 3 + Abs(variables[Chr(Ord('a') + i mod 7)])) mod 1000000007;
  except
    on e: ESyntax do
      Inc(errorCount, Length(e.Message));
  end;
  WriteLn(check, ' ', errorCount);
end.
