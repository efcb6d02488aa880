{ A constructor that is called on an object, and not on its class. }
program ConstructingAgain;
{$mode objfpc}
uses SysUtils;

type
  TThing = class
    constructor Create(fails: Boolean = False);
    constructor Twice;
    destructor Destroy; override;
    procedure Reset;
    procedure AfterConstruction; override;
    procedure BeforeDestruction; override;
  end;
  TShy = object
    constructor Init;
  end;

procedure Fail;
begin
  WriteLn('not the keyword');
end;

constructor TShy.Init;
begin
  Fail;
end;

constructor TThing.Create(fails: Boolean);
begin
  Write('create ');
  if fails then
    raise Exception.Create('failed');
end;

constructor TThing.Twice;
  procedure Nested;
  begin
    Create;
  end;
begin
  Self.Create;
  Nested;
end;

destructor TThing.Destroy;
begin
  Write('destroy ');
end;

procedure TThing.Reset;
begin
  Create;
end;

procedure TThing.AfterConstruction;
begin
  Write('after ');
end;

procedure TThing.BeforeDestruction;
begin
  Write('before ');
end;

var
  thing: TThing;
  shy: TShy;

begin
  WriteLn(thing.Create = nil);
  thing := TThing.Twice;
  WriteLn;
  thing.Reset;
  WriteLn(thing.Create = thing);
  try
    thing.Create(True);
  except
    on E: Exception do WriteLn(E.Message);
  end;
  WriteLn(shy.Init);
end.
