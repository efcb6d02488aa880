{ A routine that mostly writes: array elements, fields behind pointers, and a global. }
program Updates;

const
  Cells = 10000;

type
  PAccount = ^TAccount;
  TAccount = record
    balance, changes: Longint;
    next: PAccount;
  end;

var
  levels: array[0..Cells - 1] of Longint;
  accounts: PAccount;
  total: Int64;

{$ifdef RECOVER}{$RECOVERY ON}{$endif}
procedure Update(day: Longint);
var
  pass, i: Longint;
  account: PAccount;
begin
  for pass := 1 to 10 do
  begin
    for i := 1 to Cells - 1 do
      levels[i] := (levels[i - 1] + levels[i] * 3 + day) and $FFFF;
    account := accounts;
    while account <> nil do
    begin
      account^.balance := (account^.balance + levels[account^.changes mod Cells]) and $FFFFF;
      Inc(account^.changes);
      Inc(total, account^.balance);
      account := account^.next;
    end;
  end;
end;
{$ifdef RECOVER}{$RECOVERY OFF}{$endif}

var
  i: Longint;
  account: PAccount;

begin
  for i := 1 to 1000 do
  begin
    New(account);
    account^.balance := i;
    account^.changes := i;
    account^.next := accounts;
    accounts := account;
  end;
  for i := 1 to 5000 do
    Update(i);
  WriteLn(total);
end.
