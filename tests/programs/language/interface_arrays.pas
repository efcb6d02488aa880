{ Dynamic arrays and generic lists release their interfaces when fpc does. }
program InterfaceArrays;
{$mode delphi}
uses SysUtils, Generics.Collections;
type
  INamed = interface
    ['{1B0C7A52-7E0B-4F0A-9D55-0A6E3B1C2D01}']
    function Name: string;
  end;
  TNamed = class(TInterfacedObject, INamed)
    FName: string;
    constructor Create(const AName: string);
    destructor Destroy; override;
    function Name: string;
  end;
  TNames = array of INamed;
  TTree = record
    Children: array of TTree;
    Item: INamed;
  end;
  THolder = class
    Items: TNames;
  end;

constructor TNamed.Create(const AName: string);
begin
  FName := AName;
end;

destructor TNamed.Destroy;
begin
  WriteLn('free ', FName);
  inherited;
end;

function TNamed.Name: string;
begin
  Result := FName;
end;

procedure Fill(var Names: TNames; const Prefix: string; Count: Integer);
var
  I: Integer;
begin
  SetLength(Names, Count);
  for I := 0 to Count - 1 do
    Names[I] := TNamed.Create(Prefix + IntToStr(I));
end;

procedure Resizing;
var
  A, B: TNames;
begin
  Fill(A, 'a', 5);
  SetLength(A, 4);
  WriteLn('shortened');
  Delete(A, 1, 1);
  WriteLn('deleted');
  B := A;
  SetLength(A, 1);
  WriteLn('shared ', Length(B));
  Insert(B[2], A, 0);
  B := nil;
  WriteLn('dropped');
  A := nil;
  WriteLn('empty');
end;

procedure Copying;
var
  A, B: TNames;
  Each: INamed;
begin
  Fill(A, 'c', 3);
  B := Copy(A, 1, 1) + Copy(A, 1, 1);
  for Each in B do
    WriteLn(Each.Name);
  A := nil;
  WriteLn('copied');
end;

procedure Nesting;
var
  Tree: TTree;
  Rows: array of TNames;
  Holder: THolder;
begin
  SetLength(Tree.Children, 1);
  SetLength(Tree.Children[0].Children, 2);
  Tree.Children[0].Children[1].Item := TNamed.Create('leaf');
  SetLength(Rows, 2, 2);
  Rows[1, 1] := TNamed.Create('cell');
  SetLength(Rows, 1);
  Holder := THolder.Create;
  Fill(Holder.Items, 'field', 2);
  Holder.Free;
  WriteLn('nested');
end;

procedure Add(List: TList<INamed>; const Name: string);
var
  Item: INamed;
begin
  Item := TNamed.Create(Name);
  List.Add(Item);
end;

procedure Listing;
var
  List: TList<INamed>;
  Map: TDictionary<string, INamed>;
  I: Integer;
begin
  List := TList<INamed>.Create;
  for I := 1 to 6 do
    Add(List, 'item' + IntToStr(I));
  List.Delete(1);
  WriteLn('count ', List.Count);
  List.Free;
  Map := TDictionary<string, INamed>.Create;
  Map.Add('k', TNamed.Create('value'));
  WriteLn(Map.ContainsKey('k'));
  Map.Free;
end;

begin
  Resizing;
  Copying;
  Nesting;
  Listing;
  WriteLn('end');
end.
