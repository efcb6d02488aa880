{ Implicit conversions of operands and arguments that few programs need. }
{$mode objfpc}{$H+}{$R+}
uses SysUtils, Classes;
type
  TLengthEnumerator = class
    Lines: TStrings;
    Index: Integer;
    function MoveNext: Boolean;
    function GetCurrent: Integer;
    property Current: Integer read GetCurrent;
  end;

function TLengthEnumerator.MoveNext: Boolean;
begin
  Inc(Index);
  Result := Index <= Lines.Count
end;

function TLengthEnumerator.GetCurrent: Integer;
begin
  Result := Length(Lines[Index - 1])
end;

operator enumerator(Lines: TStrings): TLengthEnumerator;
begin
  Result := TLengthEnumerator.Create;
  Result.Lines := Lines
end;

procedure WriteFirst(const Arguments: array of const);
begin
  WriteLn(Length(Arguments), ' ', Arguments[0].VInteger)
end;

var
  Lines: TStrings;
  Line: string;
  Size: Integer;
  Argument: TVarRec;
  Letters: array[0..3] of Char;
  Large: QWord;
begin
  Lines := TStringList.Create;
  Lines.Add('three');
  for Size in Lines do WriteLn(Size);
  for Line in Lines do WriteLn(Line);
  Argument.VType := vtInteger;
  Argument.VInteger := 7;
  WriteFirst(Argument);
  Letters := 'ab';
  WriteLn(Letters = nil);
  AllowDriveSeparators := [':'];
  WriteLn(ExtractFileDrive('c:\data'));
  Large := High(QWord);
  try
    WriteLn(-Large)
  except
    on Error: ERangeError do WriteLn(Error.ClassName)
  end
end.
