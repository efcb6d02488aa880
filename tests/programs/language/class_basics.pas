{$mode objfpc}{$H+}
program ClassesAndProperties;
type
  TAnimal = class
  private FLegs: Integer; FNotes: array[0..2] of string;
    function Note(I: Integer): string; procedure SetNote(I: Integer; const S: string);
  public class var Count: Integer;
    constructor Create(ALegs: Integer); virtual; destructor Destroy; override;
    function Sound: string; virtual; abstract; function Plain: string; virtual; class function Kind: string; virtual;
    property Legs: Integer read FLegs write FLegs;
    property Notes[I: Integer]: string read Note write SetNote; default;
    property Last: string index 2 read Note write SetNote;
  end;
  TBird = class(TAnimal)
    constructor Create(ALegs: Integer); override; destructor Destroy; override;
    function Sound: string; override; function Plain: string; reintroduce; class function Kind: string; override;
  end;
function TAnimal.Note(I: Integer): string; begin Result := FNotes[I] end;
procedure TAnimal.SetNote(I: Integer; const S: string); begin FNotes[I] := '<' + S + '>' end;
constructor TAnimal.Create(ALegs: Integer); begin FLegs := ALegs; Inc(Count); Write(Kind, ' ') end;
destructor TAnimal.Destroy; begin Dec(Count); inherited end;
function TAnimal.Plain: string; begin Result := 'animal' end;
class function TAnimal.Kind: string; begin Result := ClassName end;
constructor TBird.Create(ALegs: Integer); begin inherited; Legs := Legs div 2 end;
destructor TBird.Destroy; begin Write('gone '); inherited Destroy end;
function TBird.Sound: string; begin Result := 'tweet' end;
function TBird.Plain: string; begin Result := 'bird' end;
class function TBird.Kind: string; begin Result := 'winged ' + inherited Kind end;
var Maker: class of TAnimal; A: TAnimal;
begin
  Maker := TBird; A := Maker.Create(4); A[0] := 'first'; A.Last := 'last';
  WriteLn(A.Sound, A.Legs, A.Plain, (A as TBird).Plain, A is TBird, A[0], A.Notes[2], TAnimal.Count, Maker.ClassParent.ClassName);
  A.Create(8); WriteLn(A.Legs, A[0]); A.Free; A := nil; A.Free; WriteLn(TBird.Count, A is TAnimal)
end.
