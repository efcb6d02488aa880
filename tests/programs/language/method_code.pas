{ The code of a pointer to a virtual method is that of the object's own override. }
{$mode objfpc}
type
  TBase = class
    procedure Speak; virtual;
  end;
  TSame = class(TBase);
  TOther = class(TBase)
    procedure Speak; override;
  end;
  TLast = class(TOther)
    procedure Speak; override;
  end;
  TEvent = procedure of object;

procedure TBase.Speak;
begin
  Write('base ');
end;

procedure TOther.Speak;
begin
  Write('other ');
end;

procedure TLast.Speak;
begin
  Write('last ');
end;

procedure Compare(A, B: TBase);
var
  First, Second: TEvent;
begin
  First := @A.Speak;
  Second := @B.Speak;
  First();
  Second();
  WriteLn(TMethod(First).Code = TMethod(Second).Code);
end;

begin
  Compare(TBase.Create, TSame.Create);
  Compare(TBase.Create, TOther.Create);
  Compare(TOther.Create, TLast.Create);
  Compare(TLast.Create, TLast.Create);
end.
