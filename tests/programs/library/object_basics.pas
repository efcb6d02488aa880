{ TObject's methods, counted interfaces and array of const, without SysUtils. }
program ObjectBasics;
{$mode objfpc}{$H+}

type
  IGreeter = interface
    ['{0123ABCD-4567-89AB-CDEF-0123456789AB}']
    procedure Greet;
  end;

  TGreeter = class(TInterfacedObject, IGreeter)
    Name: string;
    procedure Greet;
    destructor Destroy; override;
  end;

procedure TGreeter.Greet;
begin
  WriteLn('hello ', RefCount);
end;

destructor TGreeter.Destroy;
begin
  WriteLn('gone');
  inherited;
end;

procedure Count;
var
  Any: IUnknown;
  Greeter: IGreeter;
begin
  Any := TGreeter.Create;
  WriteLn(Any.QueryInterface(IGreeter, Greeter) = S_OK);
  Greeter.Greet;
  Any := nil;
  Greeter.Greet;
end;

procedure Show(const Values: array of const);
var
  I: Integer;
begin
  for I := 0 to High(Values) do
    with Values[I] do
    begin
      Write(VType, '=');
      case VType of
        vtInteger: Write(VInteger);
        vtInt64: Write(VInt64^);
        vtBoolean: Write(VBoolean);
        vtChar: Write(VChar);
        vtExtended: Write(VExtended^: 0: 2);
        vtString: Write(VString^);
        vtAnsiString: Write(AnsiString(VAnsiString));
        vtObject: Write(VObject.ClassName);
        vtClass: Write(VClass.ClassName);
        vtPointer: Write(VPointer = nil);
      end;
      Write(' ');
    end;
  WriteLn;
end;

var
  Thing: TObject;
  Short: ShortString;
begin
  Thing := TObject.Create;
  WriteLn(TGreeter.ClassName, ' ', TGreeter.ClassParent.ClassName, ' ', TGreeter.QualifiedClassName, ' ', Thing.UnitName, ' ', Thing.InstanceSize);
  WriteLn(TGreeter.InheritsFrom(TObject), Thing.InheritsFrom(TGreeter), Thing.ClassNameIs('tobject'), Thing.Equals(Thing), Thing.ClassParent = nil, Thing.ToString);
  Short := 'short';
  Show([1, Int64(1) shl 40, True, 'c', 2.5, Short, 'long', Thing, TGreeter, nil]);
  Count;
  Thing.Free;
  Thing := nil;
  Thing.Free;
  raise TObject.Create;
end.
