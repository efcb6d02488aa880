{ Lists, string lists, streams, and objects that own others. }
{$mode objfpc}{$H+}
uses SysUtils, Classes;

type
  TNamed = class(TComponent)
    destructor Destroy; override;
  end;

  TWatcher = class(TObject)
    procedure Changed(Sender: TObject);
  end;

destructor TNamed.Destroy;
begin
  Write('free ', Name, ' ');
  inherited;
end;

procedure TWatcher.Changed(Sender: TObject);
begin
  Write('changed', TStrings(Sender).Count, ' ');
end;

function ByTens(A, B: Pointer): Integer;
begin
  Result := PtrUInt(A) div 10 - PtrUInt(B) div 10;
end;

function ByLength(List: TStringList; A, B: Integer): Integer;
begin
  Result := Length(List[A]) - Length(List[B]);
end;

procedure Pointers;
var
  List: TList;
  P: Pointer;
  I: Integer;
begin
  List := TList.Create;
  for I := 1 to 20 do
    List.Add(Pointer(PtrUInt(I * 17 mod 41)));
  List.Sort(@ByTens);
  List.Move(0, 3);
  List.Insert(1, nil);
  List.Delete(5);
  List.Pack;
  for P in List do
    Write(PtrUInt(P), ' ');
  WriteLn(List.IndexOf(Pointer(34)), ' ', List.Remove(Pointer(99)));
  try
    List[99] := nil;
  except
    on E: EListError do WriteLn(E.Message);
  end;
  List.Free;
end;

procedure StringLists;
const
  Texts: array[0..7] of string = ('', ' ', 'a,b', 'a b , c,', '"x ""y""",,z', '"open', ',', '"a"b,c');
var
  List: TStringList;
  Watcher: TWatcher;
  S: string;
  I: Integer;
begin
  List := TStringList.Create;
  for I := 0 to 1 do
    for S in Texts do
    begin
      List.StrictDelimiter := I = 1;
      List.DelimitedText := S;
      WriteLn(List.Count, ' ', List.DelimitedText, ' ', List.CommaText);
    end;
  List.Text := 'pear'#13#10'Fig'#10#10'apple'#13'kiwi=green'#10'fig'#10'Apple'#10'_'#10'plum';
  WriteLn(List.Count, List.IndexOf('FIG'), List.Values['KIWI'], List.Names[0], '|', List.ValueFromIndex[0]);
  List.Values['kiwi'] := '';
  List.Values['lime'] := 'sour';
  List.CustomSort(@ByLength);
  WriteLn(List.CommaText);
  List.Sorted := True;
  WriteLn(List.CommaText, ' ', Random(1000), List.Add('PEAR'), List.Find('fig', I), I, List.Find('b', I), I);
  for I := 0 to 3 do
    try
      List.Duplicates := dupError;
      case I of
        0: List.Add('plum');
        1: List.Insert(0, 'x');
        2: List.Delete(-1);
        3: List.LoadFromFile('missing.txt');
      end;
    except
      on E: Exception do WriteLn(E.ClassName, ': ', E.Message);
    end;
  List.SaveToFile('lines.txt');
  List.Sorted := False;
  Watcher := TWatcher.Create;
  List.OnChange := @Watcher.Changed;
  List.LoadFromFile('lines.txt');
  List.AddObject('number', TObject(PtrInt(42)));
  WriteLn(PtrInt(List.Objects[List.Count - 1]), DeleteFile('lines.txt'));
  List.OnChange := nil;
  List.Clear;
  WriteLn(ExtractStrings([';'], [' '], ' a; b ;;"c;d"', List), List.Text);
  List.Free;
  Watcher.Free;
end;

procedure Streams;
var
  Memory: TMemoryStream;
  Text: TStringStream;
  Disk: TFileStream;
  Real: Double;
begin
  Memory := TMemoryStream.Create;
  Real := 2.5;
  Memory.WriteDWord($41424344);
  Memory.WriteAnsiString('hello');
  Memory.Write(Real, SizeOf(Real));
  Disk := TFileStream.Create('bytes.bin', fmCreate);
  WriteLn(Disk.CopyFrom(Memory, 0), ' ', Disk.Size, ' ', Disk.Seek(4, soFromBeginning), Disk.ReadAnsiString);
  Real := 0;
  Disk.ReadBuffer(Real, SizeOf(Real));
  try
    Disk.ReadByte;
  except
    on E: EReadError do WriteLn(Real: 0: 1, E.Message);
  end;
  Disk.Free;
  DeleteFile('bytes.bin');
  Text := TStringStream.Create('abcdef');
  Write(Text.ReadString(2));
  Text.WriteString('XYZ12');
  Memory.Size := 3;
  Memory.SaveToStream(Text);
  WriteLn(Text.DataString, Text.Position, PChar(Memory.Memory)[1]);
  Text.Free;
  Memory.Free;
end;

procedure Owners;
var
  Root: TComponent;
  Items: TCollection;
  Bits: TBits;
begin
  Root := TNamed.Create(nil);
  Root.Name := 'Root';
  TNamed.Create(Root).Name := 'A';
  TNamed.Create(Root).Name := 'B';
  WriteLn(Root.ComponentCount, Root.FindComponent('b').ComponentIndex);
  Root.Free;
  Items := TCollection.Create(TCollectionItem);
  Items.Add;
  Items.Insert(0);
  WriteLn(Items.Count, Items.Items[0].ID, Items.Items[0].DisplayName);
  Items.Free;
  Bits := TBits.Create(10);
  Bits[0] := True;
  Bits[70] := True;
  WriteLn(Bits.Size, ' ', Bits.OpenBit, ' ', Bits.FindFirstBit(True), ' ', Bits.FindNextBit, ' ', Bits.FindNextBit, Bits[69]);
  Bits.Free;
end;

begin
  Pointers;
  StringLists;
  Streams;
  Owners;
end.
