{ implements, QueryInterface, Fail, TypeOf, TMethod and the class constructors of generics. }
program Delegation;
{$mode objfpc}{$H+}
uses SysUtils;
type
  IGreeter = interface
    ['{1B0C7A52-7E0B-4F0A-9D55-0A6E3B1C2D02}']
    procedure Greet;
  end;
  TGreeter = class(TInterfacedObject, IGreeter)
    procedure Greet;
  end;
  THost = class(TInterfacedObject, IGreeter)
    FInner: IGreeter;
    property Inner: IGreeter read FInner implements IGreeter;
  end;
  TProxy = class(TInterfacedObject, IUnknown)
    function QueryInterface(constref IID: TGuid; out Obj): Longint; cdecl;
  end;
  PShape = ^TShape;
  TShape = object
    constructor Init(Size: Integer);
    procedure Draw; virtual;
  end;
  PBox = ^TBox;
  TBox = object(TShape)
    constructor Init(Size: Integer);
  end;
  TPicky = class
    Tag: Integer;
    constructor Create(ATag: Integer);
    procedure Show;
  end;
  TEvent = procedure of object;
  generic TCounter<T> = class
    class var Start: Integer;
    class constructor Create;
  end;

procedure TGreeter.Greet;
begin
  WriteLn('hello');
end;

function TProxy.QueryInterface(constref IID: TGuid; out Obj): Longint; cdecl;
begin
  WriteLn('asked for ', GUIDToString(IID));
  IGreeter(Obj) := TGreeter.Create;
  Result := S_OK;
end;

constructor TShape.Init(Size: Integer);
begin
  if Size < 0 then
    Fail;
end;

procedure TShape.Draw;
begin
end;

constructor TBox.Init(Size: Integer);
begin
  if not inherited Init(Size) then
    Fail;
  WriteLn('box ', Size);
end;

constructor TPicky.Create(ATag: Integer);
begin
  Tag := ATag;
  if Tag = 0 then
    Fail;
end;

procedure TPicky.Show;
begin
  WriteLn('tag ', Tag);
end;

class constructor TCounter.Create;
begin
  Start := SizeOf(T);
end;

var
  Host: THost;
  Any: IUnknown;
  Greeter: IGreeter;
  Shape: PShape;
  Picky: TPicky;
  Event: TEvent;
  Parts: TMethod;
begin
  Host := THost.Create;
  Any := Host;
  Host.FInner := TGreeter.Create;
  Greeter := Host;
  Greeter.Greet;
  (Any as IGreeter).Greet;
  WriteLn(Supports(Host, IGreeter, Greeter), ' ', Greeter = Host.FInner);
  Any := TProxy.Create;
  (Any as IGreeter).Greet;
  WriteLn(Any is IGreeter);

  Shape := New(PBox, Init(-1));
  WriteLn(Shape = nil);
  Shape := New(PBox, Init(2));
  WriteLn(TypeOf(Shape^) = TypeOf(TBox), ' ', TypeOf(Shape^) = TypeOf(TShape));
  WriteLn(TPicky.Create(0) = nil);

  Picky := TPicky.Create(1);
  Event := @Picky.Show;
  Parts := TMethod(Event);
  WriteLn(TPicky(Parts.Data).Tag);
  TMethod(Event).Data := TPicky.Create(2);
  Event;
  Parts.Code := @TPicky.Show;
  Parts.Data := TPicky.Create(3);
  TEvent(Parts)();
  WriteLn(TMethod(Event).Code = Parts.Code);
  WriteLn(specialize TCounter<Word>.Start, ' ', specialize TCounter<Int64>.Start);
end.
