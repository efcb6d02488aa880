{ A batch of transfers happens whole or not at all. fpc ignores the directive. }
program Transfers;
{$mode objfpc}{$H+}
uses SysUtils, Classes;
const
  Names: array[0..2] of string = ('rent', 'food', 'savings');
var
  Balances: array[0..2] of Integer = (100, 50, 0);
  Journal: TStringList;

procedure Transfer(Source, Target, Amount: Integer);
begin
  Inc(Balances[Target], Amount);
  Journal.Add(Format('%d from %s to %s', [Amount, Names[Source], Names[Target]]));
  Dec(Balances[Source], Amount);
  if Balances[Source] < 0 then
    raise Exception.CreateFmt('%s is %d short', [Names[Source], -Balances[Source]]);
end;

{$RECOVERY ON}
procedure SaveFromEach(Amount: Integer);
begin
  Transfer(0, 2, Amount);
  Transfer(1, 2, Amount);
end;
{$RECOVERY OFF}

var
  Amount: Integer;
begin
  Journal := TStringList.Create;
  for Amount in [30, 40] do
  begin
    try
      SaveFromEach(Amount);
    except
      on E: Exception do
        WriteLn('Undone: ', E.Message);
    end;
    WriteLn('Balances ', Balances[0], ' ', Balances[1], ' ', Balances[2], ', ', Journal.Count, ' entries');
  end;
end.
