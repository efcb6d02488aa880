{ Which of Java's methods a Pascal value reaches, and which of Pascal's Java calls back. }
{$mode delphi}
uses java.util;
type
  TKey = class
    Number: Integer;
    constructor Create(N: Integer);
    function Equals(Other: TObject): Boolean; override;
    function GetHashCode: PtrInt; override;
    function ToString: string; override;
  end;

constructor TKey.Create(N: Integer);
begin
  Number := N;
end;

function TKey.Equals(Other: TObject): Boolean;
begin
  Result := (Other is TKey) and (TKey(Other).Number = Number);
end;

function TKey.GetHashCode: PtrInt;
begin
  Result := Number;
end;

function TKey.ToString: string;
begin
  Result := 'key ' + Chr(Ord('0') + Number);
end;

var
  Seen: HashSet<TKey>;
  Big: QWord;
  Numbers: array[1..3] of Integer = (1, 2, 4);
begin
  Seen := HashSet<TKey>.Create;
  Seen.add(TKey.Create(1));
  Seen.add(TKey.Create(1));
  Seen.add(TKey.Create(2));
  WriteLn(Seen);
  WriteLn(Objects.equals(TKey.Create(1), 'key 1'));
  Big := 5000000000;
  WriteLn(StringBuilder.Create.append(Big), ' ', Math.max(Big, 1));
  WriteLn(Arrays.stream(Numbers).sum);
end.
