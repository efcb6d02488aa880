{ Constants where they are seldom seen: in macros, in enumerations, as an interface's name. }
program UnusualConstants;
{$mode objfpc}{$macro on}{$interfaces corba}
{$define Five := %101}{$define Below := -5}

const
  Letters = 'abc';

type
  TGiven = (one = 1, same = one, letter = 'x');
  INamed = interface
    ['named']
  end;
  TNamed = class(INamed)
  end;
  TScore = record
    points: Integer;
  end;

operator =(a, b: TScore): Longint;
begin
  Result := 5;
end;

var
  named: INamed;
  flag: ByteBool;
  score: TScore;

begin
  {$if (Five = 5) and (Below < 0)} WriteLn('macros'); {$endif}
  WriteLn(Low(Letters), High(Letters), High(''), ' ', Ord(same), ' ', Ord(letter));
  WriteLn(TNamed.Create.GetInterface('named', named), TNamed.Create.GetInterface('NAMED', named));
  flag := ByteBool(2);
  case flag of
    True: WriteLn('true');
    False: WriteLn('false');
  end;
  WriteLn(score <> score);
end.
