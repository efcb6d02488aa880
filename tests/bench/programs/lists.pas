{ The classic collections: a sorted TStringList of objects, and a TList sorted by a callback. }
program Lists;
{$mode objfpc}{$H+}

uses
  SysUtils, Classes;

type
  TCustomer = class
    Name: string;
    Visits: Integer;
  end;

function ByVisits(a, b: Pointer): Integer;
begin
  Result := TCustomer(b).Visits - TCustomer(a).Visits;
  if Result = 0 then
    Result := CompareStr(TCustomer(a).Name, TCustomer(b).Name);
end;

var
  names: TStringList;
  ranking: TList;
  customer: TCustomer;
  key: string;
  day, i, at: Integer;
  seed, check: Int64;

begin
  seed := 1;
  check := 0;
  for day := 1 to 10 do
  begin
    names := TStringList.Create;
    ranking := TList.Create;
    names.Sorted := True;
    for i := 1 to 100000 do
    begin
      seed := seed * 48271 mod 2147483647;
      key := 'customer' + IntToStr(seed mod 20000);
      if names.Find(key, at) then
        customer := TCustomer(names.Objects[at])
      else
      begin
        customer := TCustomer.Create;
        customer.Name := key;
        names.AddObject(key, customer);
        ranking.Add(customer);
      end;
      Inc(customer.Visits);
    end;
    ranking.Sort(@ByVisits);
    for i := 0 to ranking.Count - 1 do
    begin
      customer := TCustomer(ranking[i]);
      check := (check * 31 + customer.Visits + Length(customer.Name)) mod 1000000007;
      customer.Free;
    end;
    Inc(check, Length(names.Text));
    ranking.Free;
    names.Free;
  end;
  WriteLn(check);
end.
