{ A string's reference count returns to 1 after each kind of alias has ended. }
{$mode objfpc}{$H+}
uses SysUtils;

type
  TEntry = record
    Key, Value: string;
    Children: array of TEntry;
  end;
  TNames = array of string;
  TBase = object
    Name: string;
  end;
  TDerived = object(TBase)
    Title: string;
  end;
  THolder = class
    Name: string;
    Entry: TEntry;
  end;

var
  Text: string;
  Cursor: PChar;

procedure Report(const Title: string);
begin
  WriteLn(Title, ' ', StringRefCount(Text));
end;

function GetText: string;
begin
  Result := Text;
end;

function GetTextAndRaise: string;
begin
  Result := Text;
  raise Exception.Create('failed');
end;

function CreateEntry: TEntry;
begin
  Result.Key := Text;
  Result.Value := Text;
end;

procedure PassValues(Value: string; Entry: TEntry; Names: array of string);
begin
  Report('parameters');
end;

procedure ClearOutput(out Value: string);
begin
end;

procedure UseVariables;
var
  Alias: string;
  Entry, Duplicate: TEntry;
  Fixed: array[1..3] of string;
  Base: TBase;
  Derived: TDerived;
begin
  Derived.Name := Text;
  Derived.Title := Text;
  Base := Derived;
  Alias := Text;
  Entry := CreateEntry;
  Duplicate := Entry;
  Fixed[2] := Text;
  Report('variables');
  PassValues(Alias, Duplicate, Fixed);
  Alias := Alias + '!';
  ClearOutput(Fixed[2]);
  Finalize(Duplicate);
  Report('cleared');
end;

procedure UseArrays;
var
  Names, Alias: TNames;
  Root: TEntry;
begin
  SetLength(Names, 3);
  Names[0] := Text;
  Names[2] := Text;
  Alias := Names;
  Report('shared array');
  SetLength(Alias, 2);
  Insert(Text, Alias, 0);
  Delete(Names, 0, 1);
  Report('resized arrays');
  SetLength(Root.Children, 1);
  Root.Children[0].Key := Text;
  Report('nested record');
end;

procedure UseHeap;
var
  Holder: THolder;
  Entry: ^TEntry;
  Untyped: Pointer;
begin
  Holder := THolder.Create;
  Holder.Name := Text;
  Holder.Entry.Key := Text;
  New(Entry);
  Entry^.Value := Text;
  Untyped := nil;
  AnsiString(Untyped) := Text;
  Report('heap');
  AnsiString(Untyped) := '';
  Dispose(Entry);
  Holder.Free;
end;

procedure MoveBytes;
var
  Source, Target: string;
begin
  Source := Text;
  Move(Source, Target, SizeOf(Source));
  Pointer(Source) := nil;
  Report('moved');
end;

procedure RaiseWithAliases(Divisor: Integer);
var
  Alias: string;
begin
  Alias := Text;
  if Length(GetText) div Divisor > 0 then
    Alias := GetTextAndRaise;
end;

var
  Divisor: Integer;
begin
  Text := IntToStr(555);
  Report('result and temporary');
  UniqueString(Text);
  Cursor := PChar(Text);
  UseVariables; Report('after variables');
  UseArrays; Report('after arrays');
  UseHeap; Report('after heap');
  MoveBytes; Report('after move');
  for Divisor := 0 to 1 do
    try
      RaiseWithAliases(Divisor);
    except
      Report('after exception');
    end;
  Text[1] := '7';
  WriteLn(Cursor, ' ', StringRefCount(''));
end.
