{ Strings and dynamic arrays as pointers and back, and ErrorProc. }
{$mode objfpc}{$H+}
type
  TEntry = record
    Number: Longint;
    Name: string;
  end;
  PEntry = ^TEntry;

procedure Report(Code: Longint; Address, Frame: Pointer);
begin
  WriteLn('error ', Code);
end;

var
  S: string;
  P: Pointer;
  Address: PtrUInt;
  Numbers: array of Longint;
  Entries: array of TEntry;
  Points: UCS4String;
begin
  S := 'hello';
  UniqueString(S);
  P := Pointer(S);
  Address := PtrUInt(P);
  S[2] := 'a';
  WriteLn(PChar(P)[1], P = @S[1]);
  WriteLn(string(P), string(Pointer(Address)));
  SetLength(Numbers, 3);
  Numbers[1] := 5;
  WriteLn(PLongint(Pointer(Numbers))[1], Pointer(Numbers) = @Numbers[0]);
  SetLength(Entries, 2);
  Entries[0].Name := 'first';
  WriteLn(PEntry(Pointer(Entries))^.Name);
  S := '';
  WriteLn(Pointer(S) = nil);
  Points := UnicodeStringToUCS4String(#$D83D#$DE00'a');
  WriteLn(Length(Points), ' ', Points[0], ' ', Length(UCS4StringToUnicodeString(Points)));
  ErrorProc := @Report;
  WriteLn(1 div Length(S));
end.
