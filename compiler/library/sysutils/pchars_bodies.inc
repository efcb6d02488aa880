function StrEnd(S: PChar): PChar;
begin
  Result := Strings.StrEnd(S);
end;

function StrCopy(Target, Source: PChar): PChar;
begin
  Result := Strings.StrCopy(Target, Source);
end;

function StrLCopy(Target, Source: PChar; Limit: SizeInt): PChar;
begin
  Result := Strings.StrLCopy(Target, Source, Limit);
end;

function StrECopy(Target, Source: PChar): PChar;
begin
  Result := Strings.StrECopy(Target, Source);
end;

function StrMove(Target, Source: PChar; Count: SizeInt): PChar;
begin
  Result := Strings.StrMove(Target, Source, Count);
end;

function StrCat(Target, Source: PChar): PChar;
begin
  Result := Strings.StrCat(Target, Source);
end;

function StrLCat(Target, Source: PChar; Limit: SizeInt): PChar;
begin
  Result := Strings.StrLCat(Target, Source, Limit);
end;

function StrComp(A, B: PChar): SizeInt;
begin
  Result := Strings.StrComp(A, B);
end;

function StrLComp(A, B: PChar; Limit: SizeInt): SizeInt;
begin
  Result := Strings.StrLComp(A, B, Limit);
end;

function StrIComp(A, B: PChar): SizeInt;
begin
  Result := Strings.StrIComp(A, B);
end;

function StrLIComp(A, B: PChar; Limit: SizeInt): SizeInt;
begin
  Result := Strings.StrLIComp(A, B, Limit);
end;

function StrScan(S: PChar; C: Char): PChar;
begin
  Result := Strings.StrScan(S, C);
end;

function StrRScan(S: PChar; C: Char): PChar;
begin
  Result := Strings.StrRScan(S, C);
end;

function StrPos(S, Part: PChar): PChar;
begin
  Result := Strings.StrPos(S, Part);
end;

function StrLower(S: PChar): PChar;
begin
  Result := Strings.StrLower(S);
end;

function StrUpper(S: PChar): PChar;
begin
  Result := Strings.StrUpper(S);
end;

function StrAlloc(Size: SizeInt): PChar;
begin
  { StrBufSize reads the size from before the characters. }
  Result := AllocMem(Size + SizeOf(Cardinal));
  PCardinal(Result)^ := Size;
  Inc(Result, SizeOf(Cardinal));
end;

function StrNew(S: PChar): PChar;
begin
  if (S = nil) or (S^ = #0) then
    Result := nil
  else
    Result := Strings.StrCopy(StrAlloc(Strings.StrLen(S) + 1), S);
end;

procedure StrDispose(S: PChar);
begin
  if S <> nil then
    FreeMem(S - SizeOf(Cardinal));
end;

function StrPas(S: PChar): string;
begin
  Result := S;
end;

function StrPCopy(Target: PChar; const Source: string): PChar;
begin
  Result := StrPLCopy(Target, Source, Length(Source));
end;

function StrPLCopy(Target: PChar; const Source: string; Limit: SizeUInt): PChar;
begin
  Target[0] := #0;
  Result := Strings.StrLCopy(Target, PChar(Source), Limit);
end;

function StrBufSize(S: PChar): SizeUInt;
begin
  Result := PCardinal(S - SizeOf(Cardinal))^;
end;

function AnsiStrComp(A, B: PChar): Integer;
begin
  Result := CompareStr(A, B);
end;

function AnsiStrIComp(A, B: PChar): Integer;
begin
  Result := AnsiCompareText(A, B);
end;

function AnsiStrLComp(A, B: PChar; Limit: SizeUInt): Integer;
begin
  Result := CompareStr(Copy(string(A), 1, Limit), Copy(string(B), 1, Limit));
end;

function AnsiStrLIComp(A, B: PChar; Limit: SizeUInt): Integer;
begin
  Result := AnsiCompareText(Copy(string(A), 1, Limit), Copy(string(B), 1, Limit));
end;

function AnsiStrLower(S: PChar): PChar;
begin
  Result := Strings.StrLower(S);
end;

function AnsiStrUpper(S: PChar): PChar;
begin
  Result := Strings.StrUpper(S);
end;
