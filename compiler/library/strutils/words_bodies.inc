function IsEmptyStr(const S: string; const Blanks: TSysCharSet): Boolean;
begin
  Result := TrimLeftSet(S, Blanks) = '';
end;

function StartsWord(const S: string; Position: Integer; const Delimiters: TSysCharSet): Boolean;
begin
  Result := not (S[Position] in Delimiters) and ((Position = 1) or (S[Position - 1] in Delimiters));
end;

function WordCount(const S: string; const Delimiters: TSysCharSet): SizeInt;
var
  Position: Integer;
begin
  Result := 0;
  for Position := 1 to Length(S) do
    if StartsWord(S, Position, Delimiters) then
      Inc(Result);
end;

function WordPosition(const N: Integer; const S: string; const Delimiters: TSysCharSet): SizeInt;
var
  Position, Count: Integer;
begin
  Count := 0;
  for Position := 1 to Length(S) do
    if StartsWord(S, Position, Delimiters) then
    begin
      Inc(Count);
      if Count = N then
        Exit(Position);
    end;
  Result := 0;
end;

function GetField(const S: string; Start: Integer; const Delimiters: TSysCharSet): string;
var
  Stop: Integer;
begin
  Stop := PosSetEx(Delimiters, S, Start);
  if Stop = 0 then
    Stop := Length(S) + 1;
  Result := Copy(S, Start, Stop - Start);
end;

function ExtractWord(N: Integer; const S: string; const Delimiters: TSysCharSet): string;
var
  Start: Integer;
begin
  Result := ExtractWordPos(N, S, Delimiters, Start);
end;

function ExtractWordPos(N: Integer; const S: string; const Delimiters: TSysCharSet; out Start: Integer): string;
begin
  Start := WordPosition(N, S, Delimiters);
  Result := '';
  if Start > 0 then
    Result := GetField(S, Start, Delimiters);
end;

function ExtractDelimited(N: Integer; const S: string; const Delimiters: TSysCharSet): string;
var
  Start, I: Integer;
begin
  Start := 1;
  for I := 2 to N do
    Inc(Start, Length(GetField(S, Start, Delimiters)) + 1);
  Result := IfThen(N > 0, GetField(S, Start, Delimiters));
end;

function ExtractSubstr(const S: string; var Position: Integer; const Delimiters: TSysCharSet): string;
begin
  Result := GetField(S, Position, Delimiters);
  Inc(Position, Length(Result));
  while (Position <= Length(S)) and (S[Position] in Delimiters) do
    Inc(Position);
end;

function IsWordPresent(const SearchWord, S: string; const Delimiters: TSysCharSet): Boolean;
var
  Position: Integer;
begin
  for Position := 1 to Length(S) do
    if StartsWord(S, Position, Delimiters) and (GetField(S, Position, Delimiters) = SearchWord) then
      Exit(True);
  Result := False;
end;

function AnsiProperCase(const S: string; const Delimiters: TSysCharSet): string;
var
  Position: Integer;
begin
  Result := LowerCase(S);
  for Position := 1 to Length(S) do
    if StartsWord(S, Position, Delimiters) then
      Result[Position] := UpCase(S[Position]);
end;

function Copy2Symb(const S: string; Symbol: Char): string;
begin
  Result := GetField(S, 1, [Symbol]);
end;

function Copy2SymbDel(var S: string; Symbol: Char): string;
begin
  Result := Copy2Symb(S, Symbol);
  Delete(S, 1, Length(Result) + 1);
end;

function Copy2Space(const S: string): string;
begin
  Result := Copy2Symb(S, ' ');
end;

function Copy2SpaceDel(var S: string): string;
begin
  Result := Copy2SymbDel(S, ' ');
end;

function SplitString(const S, Separator: string): TStringDynArray;
begin
  Result := S.Split([Separator]);
end;
