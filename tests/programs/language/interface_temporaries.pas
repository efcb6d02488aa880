{ When the interfaces that functions return are released: in variables, in temporaries, and when an
  exception leaves the function. }
{$mode objfpc}{$H+}
uses SysUtils;

type
  INode = interface
    ['{5B1A0F52-6C1D-4E0B-9C55-0D7E3A1B2C4F}']
    procedure Show;
    function CreateNext(const Name: string): INode;
  end;
  TNode = class(TInterfacedObject, INode)
    FName: string;
    constructor Create(const Name: string);
    destructor Destroy; override;
    procedure Show;
    function CreateNext(const Name: string): INode;
  end;
  TPair = record
    Left, Right: INode;
  end;
  TNodes = array of INode;
  TFactory = function(const Name: string): INode;

var
  Global: INode;

constructor TNode.Create(const Name: string);
begin
  FName := Name;
  Write('+', Name, ' ');
end;

destructor TNode.Destroy;
begin
  Write('-', FName, ' ');
end;

procedure TNode.Show;
begin
  Write(FName, RefCount, ' ');
end;

function CreateNode(const Name: string): INode;
begin
  Result := TNode.Create(Name);
  Write('| ');
  if Name = 'failing' then
    raise Exception.Create(Name);
end;

function TNode.CreateNext(const Name: string): INode;
begin
  Result := CreateNode(Name);
end;

function CreatePair(const Left, Right: string): TPair;
begin
  Result.Left := TNode.Create(Left);
  Result.Right := CreateNode(Right);
end;

function CreateNodes(const Name: string): TNodes;
begin
  SetLength(Result, 1);
  Result[0] := CreateNode(Name);
end;

procedure ShowBoth(const First, Second: INode);
begin
  First.Show;
  Second.Show;
end;

procedure AssignLocal;
var
  Local: INode;
begin
  Local := CreateNode('a');
  Local.Show;
  Local := CreateNode('b');
  Local := Local.CreateNext('c');
  Local.Show;
  Local := nil;
  Write('end ');
end;

procedure AssignGlobal;
begin
  Global := CreateNode('a');
  Global.Show;
  Global := CreateNode('b');
  Global := nil;
  Write('end ');
end;

procedure AssignAddressed;
var
  Local: INode;
  Address: Pointer;
begin
  Local := CreateNode('a');
  Local := nil;
  Address := @Local;
  Write('end ', Address <> nil, ' ');
end;

procedure ReuseTemporaries;
var
  Index: Integer;
begin
  ShowBoth(CreateNode('a'), CreateNode('b'));
  for Index := 1 to 2 do
    if CreateNode(IntToStr(Index)) <> nil then
      Write('next ');
  CreateNode('discarded');
  CreateNode('c').CreateNext('d').CreateNext('e').Show;
  Write('end ');
end;

procedure FinalizeInOrder(Parameter: INode);
var
  First, Second: INode;
begin
  Second := CreateNode('second');
  First := CreateNode('first');
  Parameter := CreateNode('parameter');
  CreateNode('temporary').Show;
end;

procedure CatchFailures;
var
  Local: INode;
  Pair: TPair;
  Factory: TFactory;
begin
  Factory := @CreateNode;
  try
    Local := Factory('failing');
  except
    Write('caught ');
  end;
  try
    Global := CreateNode('failing');
  except
    Write('caught ', Global = nil, ' ');
  end;
  try
    Pair := CreatePair('left', 'failing');
  except
    Write('caught ');
  end;
  Write('end ');
end;

procedure KeepArrays;
var
  Nodes, Alias: TNodes;
begin
  Nodes := CreateNodes('a');
  Alias := Nodes;
  SetLength(Alias, 2);
  Alias[0].Show;
  Insert(TNode.Create('b') as INode, Alias, 0);
  Delete(Alias, 1, 1);
  Write('end ');
end;

begin
  AssignLocal; WriteLn;
  AssignGlobal; WriteLn;
  AssignAddressed; WriteLn;
  ReuseTemporaries; WriteLn;
  FinalizeInOrder(nil); WriteLn;
  CatchFailures; WriteLn;
  KeepArrays; WriteLn;
end.
