{$mode delphi}
program ReferenceCounts;
type
  INamed = interface ['{6B1F0C52-11AA-4E0B-9C1D-000000000001}'] function Name: string; end;
  TNamed = class(TInterfacedObject, INamed)
    FName: string; constructor Create(const S: string); destructor Destroy; override; function Name: string;
  end;
  THolder = record Item: INamed end;
  TOwner = class Item: INamed end;
constructor TNamed.Create(const S: string); begin FName := S end;
destructor TNamed.Destroy; begin Write('~', FName, ' '); Flush(Output) end;
function TNamed.Name: string; begin Result := FName end;
procedure Use(N: INamed); begin Write(N.Name, ' ') end;
procedure Make(out N: INamed); begin Write('make '); N := TNamed.Create('out') end;
procedure Scopes;
var A, B: INamed; H, K: THolder; O: TOwner;
begin
  A := TNamed.Create('a'); B := A; A := nil; Write('1 '); B := B; B := TNamed.Create('b'); Write('2 ');
  H.Item := B; K := H; B := nil; H.Item := nil; Write('3 '); K := H; Make(A); Make(A);
  O := TOwner.Create; O.Item := A; A := nil; Write('4 '); O.Free; A := TNamed.Create('last'); Use(A)
end;
procedure Throws;
var A: INamed;
begin A := TNamed.Create('thrown'); raise TObject.Create end;
var Global: INamed;
begin
  Scopes; WriteLn;
  try Throws except WriteLn('caught') end;
  Global := TNamed.Create('global'); WriteLn('end')
end.
