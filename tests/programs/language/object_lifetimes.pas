{ What is emptied before a constructor runs, and what is released after a destructor has. }
program ObjectLifetimes;
{$mode objfpc}{$H+}

type
  TNoisy = class(TInterfacedObject)
    constructor Create(out report: string);
    destructor Destroy; override;
  end;
  PHolder = ^THolder;
  THolder = object
    held: IUnknown;
    constructor Init;
    destructor Done;
  end;

var
  holder: PHolder;
  report: string = 'old';

constructor TNoisy.Create(out report: string);
begin
  report := report + 'made';
end;

destructor TNoisy.Destroy;
begin
  WriteLn('released');
end;

constructor THolder.Init;
begin
  held := TNoisy.Create(report);
end;

destructor THolder.Done;
begin
  WriteLn('done');
  holder := nil;
end;

begin
  New(holder, Init);
  WriteLn(report);
  Dispose(holder, Done);
  WriteLn('end');
end.
