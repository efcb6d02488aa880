{ Exceptions: many guarded calls, of which about one in five fails through two finally blocks. }
program Ledger;
{$mode objfpc}{$H+}

uses
  SysUtils;

type
  ELedger = class(Exception);
  EFrozen = class(ELedger);
  EOverdrawn = class(ELedger)
    Shortfall: Integer;
  end;

var
  balances: array[0..999] of Integer;
  locks, attempts: Integer;

procedure Withdraw(account, amount: Integer);
var
  failure: EOverdrawn;
begin
  Inc(locks);
  try
    if account mod 50 = 0 then
      raise EFrozen.Create('account ' + IntToStr(account) + ' is frozen');
    if balances[account] < amount then
    begin
      failure := EOverdrawn.Create('not enough money');
      failure.Shortfall := amount - balances[account];
      raise failure;
    end;
    Dec(balances[account], amount);
  finally
    Dec(locks);
  end;
end;

procedure Transfer(source, target, amount: Integer);
begin
  try
    Withdraw(source, amount);
    Inc(balances[target], amount);
  finally
    Inc(attempts);
  end;
end;

var
  i: Integer;
  seed, missing, letters: Int64;

begin
  for i := Low(balances) to High(balances) do
    balances[i] := 2000;
  seed := 1;
  missing := 0;
  letters := 0;
  for i := 1 to 12000000 do
  begin
    seed := seed * 48271 mod 2147483647;
    try
      Transfer(seed mod 1000, seed div 1000 mod 1000 or 1, seed mod 301);
    except
      on e: EOverdrawn do
      begin
        Inc(missing, e.Shortfall);
        balances[seed mod 1000] := 300;
      end;
      on e: ELedger do
        Inc(letters, Length(e.Message));
    end;
  end;
  WriteLn(attempts, ' ', locks, ' ', missing, ' ', letters);
end.
