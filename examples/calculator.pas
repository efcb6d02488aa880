{ Evaluates each line of its input, such as 2 * (3 + 4.5), by recursive descent. }
program Calculator;

function Evaluate(line: string; var valid: Boolean): Real;
var
  at: Integer;

  function Peek: Char;
  begin
    while (at <= Length(line)) and (line[at] = ' ') do
      Inc(at);
    if at <= Length(line) then
      Peek := line[at]
    else
      Peek := #0;
  end;

  function Take(expected: Char): Boolean;
  begin
    Take := Peek = expected;
    if Peek = expected then
      Inc(at);
  end;

  function Sum: Real; forward;

  function Factor: Real;
  var
    start, code: Integer;
    number: Real;
  begin
    if Take('-') then
      Factor := -Factor()
    else if Take('(') then
    begin
      Factor := Sum;
      valid := Take(')') and valid;
    end
    else
    begin
      start := at;
      while (at <= Length(line)) and (line[at] in ['0'..'9', '.']) do
        Inc(at);
      Val(Copy(line, start, at - start), number, code);
      valid := valid and (code = 0);
      Factor := number;
    end;
  end;

  function Product: Real;
  var
    total, divisor: Real;
  begin
    total := Factor;
    while Peek in ['*', '/'] do
      if Take('*') then
        total := total * Factor
      else if Take('/') then
      begin
        divisor := Factor;
        if divisor = 0 then
          valid := False
        else
          total := total / divisor;
      end;
    Product := total;
  end;

  function Sum: Real;
  var
    total: Real;
  begin
    total := Product;
    while Peek in ['+', '-'] do
      if Take('+') then
        total := total + Product
      else if Take('-') then
        total := total - Product;
    Sum := total;
  end;

begin
  at := 1;
  valid := True;
  Evaluate := Sum;
  valid := valid and (Peek = #0);
end;

var
  line: string;
  answer: Real;
  valid: Boolean;

begin
  while not Eof do
  begin
    ReadLn(line);
    answer := Evaluate(line, valid);
    if valid then
      WriteLn(line, ' = ', answer:0:4)
    else
      WriteLn(line, ' has no value');
  end;
end.
