constructor TStringsEnumerator.Create(Strings: TStrings);
begin
  FStrings := Strings;
  FIndex := -1;
end;

function TStringsEnumerator.GetCurrent: string;
begin
  Result := FStrings[FIndex];
end;

function TStringsEnumerator.MoveNext: Boolean;
begin
  Inc(FIndex);
  Result := FIndex < FStrings.Count;
end;

function TStrings.GetName(Index: Integer): string;
var
  Value: string;
begin
  GetNameValue(Index, Result, Value);
end;

function TStrings.GetValueFromIndex(Index: Integer): string;
var
  Name: string;
begin
  GetNameValue(Index, Name, Result);
end;

procedure TStrings.SetValueFromIndex(Index: Integer; const Value: string);
begin
  if Value = '' then
    Delete(Index)
  else if Index < 0 then
    Add(FNameValueSeparator + Value)
  else
    Put(Index, GetName(Index) + FNameValueSeparator + Value);
end;

function TStrings.GetValue(const Name: string): string;
var
  Index: Integer;
begin
  Index := IndexOfName(Name);
  Result := '';
  if Index >= 0 then
    Result := GetValueFromIndex(Index);
end;

procedure TStrings.SetValue(const Name, Value: string);
var
  Index: Integer;
begin
  Index := IndexOfName(Name);
  if Index < 0 then
    AddPair(Name, Value)
  else
    Put(Index, Name + FNameValueSeparator + Value);
end;

function TStrings.GetTrailingLineBreak: Boolean;
begin
  Result := not FSkipLastLineBreak;
end;

procedure TStrings.SetTrailingLineBreak(Value: Boolean);
begin
  FSkipLastLineBreak := not Value;
end;

function TStrings.Joined(ADelimiter, Quote: Char; IsStrict: Boolean): string;
var
  I: Integer;
  Special: TSysCharSet;
  Item, Done: string;
  C: Char;
  Quoted: Boolean;
begin
  Special := [#0, Quote, ADelimiter];
  if not IsStrict then
    Special := Special + [#0..' '];
  Done := '';
  for I := 0 to Count - 1 do
  begin
    Item := Get(I);
    Quoted := FAlwaysQuote or ((Count = 1) and (Item = ''));
    for C in Item do
      Quoted := Quoted or (C in Special);
    if Quoted and (Quote <> #0) then
      Item := AnsiQuotedStr(Item, Quote);
    if I > 0 then
      Done := Done + ADelimiter;
    Done := Done + Item;
  end;
  Result := Done;
end;

procedure TStrings.AddFields(const S: string; ADelimiter, Quote: Char; IsStrict: Boolean);
var
  CharIndex: Integer;

  procedure SkipBlanks;
  begin
    while not IsStrict and (CharIndex <= Length(S)) and (S[CharIndex] <= ' ') do
      Inc(CharIndex);
  end;

  function QuotedField: string;
  begin
    Result := '';
    Inc(CharIndex);
    while CharIndex <= Length(S) do
    begin
      Inc(CharIndex);
      if S[CharIndex - 1] = Quote then
      begin
        if (CharIndex > Length(S)) or (S[CharIndex] <> Quote) then
          Exit;
        Inc(CharIndex);
      end;
      Result := Result + S[CharIndex - 1];
    end;
  end;

  function PlainField: string;
  var
    Start: Integer;
  begin
    Start := CharIndex;
    while (CharIndex <= Length(S)) and (S[CharIndex] <> ADelimiter) and (IsStrict or (S[CharIndex] > ' ')) do
      Inc(CharIndex);
    Result := Copy(S, Start, CharIndex - Start);
  end;

begin
  CharIndex := 1;
  SkipBlanks;
  if CharIndex > Length(S) then
    Exit;
  repeat
    SkipBlanks;
    if (CharIndex <= Length(S)) and (S[CharIndex] = Quote) then
      Add(QuotedField)
    else
      Add(PlainField);
    SkipBlanks;
    if CharIndex > Length(S) then
      Exit;
    if S[CharIndex] = ADelimiter then
      Inc(CharIndex);
  until False;
end;

procedure TStrings.ReplaceWithFields(const S: string; ADelimiter, Quote: Char; IsStrict: Boolean);
begin
  BeginUpdate;
  try
    Clear;
    AddFields(S, ADelimiter, Quote, IsStrict);
  finally
    EndUpdate;
  end;
end;

function TStrings.GetCommaText: string;
begin
  Result := Joined(',', '"', False);
end;

procedure TStrings.SetCommaText(const Value: string);
begin
  ReplaceWithFields(Value, ',', '"', FStrictDelimiter);
end;

function TStrings.GetDelimitedText: string;
begin
  Result := Joined(FDelimiter, FQuoteChar, FStrictDelimiter);
end;

procedure TStrings.SetDelimitedText(const Value: string);
begin
  ReplaceWithFields(Value, FDelimiter, FQuoteChar, FStrictDelimiter);
end;

procedure TStrings.Error(const Msg: string; Data: Integer);
begin
  raise EStringListError.CreateFmt(Msg, [Data]);
end;

function TStrings.GetCapacity: Integer;
begin
  Result := Count;
end;

procedure TStrings.SetCapacity(NewCapacity: Integer);
begin
end;

function TStrings.GetObject(Index: Integer): TObject;
begin
  Result := nil;
end;

procedure TStrings.Put(Index: Integer; const S: string);
var
  Obj: TObject;
begin
  Obj := GetObject(Index);
  Delete(Index);
  InsertObject(Index, S, Obj);
end;

procedure TStrings.PutObject(Index: Integer; AObject: TObject);
begin
end;

function TStrings.GetTextStr: string;
const
  LineBreaks: array[TTextLineBreakStyle] of string = (#10, #13#10, #13);
var
  I: Integer;
  Ending, Done: string;
begin
  Ending := FLineBreak;
  if Ending = sLineBreak then
    Ending := LineBreaks[FTextLineBreakStyle];
  Done := '';
  for I := 0 to Count - 1 do
  begin
    Done := Done + Get(I);
    if (I < Count - 1) or not FSkipLastLineBreak then
      Done := Done + Ending;
  end;
  Result := Done;
end;

procedure TStrings.SetTextStr(const Value: string);
begin
  BeginUpdate;
  try
    Clear;
    AddText(Value);
  finally
    EndUpdate;
  end;
end;

procedure TStrings.SetUpdateState(Updating: Boolean);
begin
end;

function TStrings.DoCompareText(const S1, S2: string): PtrInt;
begin
  Result := CompareText(S1, S2);
end;

class function TStrings.NewInstance: TObject;
begin
  Result := inherited NewInstance;
  with TStrings(Result) do
  begin
    FDelimiter := ',';
    FQuoteChar := '"';
    FNameValueSeparator := '=';
    FLineBreak := sLineBreak;
    FTextLineBreakStyle := DefaultTextLineBreakStyle;
    FSkipLastLineBreak := True;
  end;
end;

constructor TStrings.Create;
begin
  FSkipLastLineBreak := False;
end;

function TStrings.Add(const S: string): Integer;
begin
  Result := Count;
  Insert(Result, S);
end;

function TStrings.Add(const Fmt: string; const Args: array of const): Integer;
begin
  Result := Add(Format(Fmt, Args));
end;

function TStrings.AddObject(const S: string; AObject: TObject): Integer;
begin
  Result := Add(S);
  PutObject(Result, AObject);
end;

function TStrings.AddPair(const Name, Value: string; AObject: TObject): TStrings;
begin
  AddObject(Name + FNameValueSeparator + Value, AObject);
  Result := Self;
end;

procedure TStrings.AddStrings(Source: TStrings);
var
  I: Integer;
begin
  if Capacity < Count + Source.Count then
    Capacity := Count + Source.Count;
  for I := 0 to Source.Count - 1 do
    AddObject(Source[I], Source.Objects[I]);
end;

procedure TStrings.AddStrings(Source: TStrings; ClearFirst: Boolean);
begin
  if ClearFirst then
    Clear;
  AddStrings(Source);
end;

procedure TStrings.AddStrings(const Source: array of string; ClearFirst: Boolean);
var
  I: Integer;
begin
  if ClearFirst then
    Clear;
  if Capacity < Count + Length(Source) then
    Capacity := Count + Length(Source);
  for I := 0 to High(Source) do
    Add(Source[I]);
end;

procedure TStrings.AddText(const S: string);
var
  Lines, Ending: string;
  Start, Stop: Integer;
begin
  Lines := S;
  Ending := FLineBreak;
  if Ending = sLineBreak then
    Lines := StringReplace(StringReplace(S, #13#10, #10, [rfReplaceAll]), #13, #10, [rfReplaceAll]);
  Start := 1;
  while Start <= Length(Lines) do
  begin
    Stop := Pos(Ending, Lines, Start);
    if Stop = 0 then
      Stop := Length(Lines) + 1;
    Add(Copy(Lines, Start, Stop - Start));
    Start := Stop + Length(Ending);
  end;
end;

procedure TStrings.SetStrings(Source: TStrings);
begin
  AddStrings(Source, True);
end;

procedure TStrings.SetStrings(const Source: array of string);
begin
  AddStrings(Source, True);
end;

procedure TStrings.AddCommaText(const S: string);
begin
  AddFields(S, ',', '"', FStrictDelimiter);
end;

procedure TStrings.AddDelimitedText(const S: string);
begin
  AddFields(S, FDelimiter, FQuoteChar, FStrictDelimiter);
end;

procedure TStrings.AddDelimitedText(const S: string; ADelimiter: Char; IsStrict: Boolean);
begin
  AddFields(S, ADelimiter, FQuoteChar, IsStrict);
end;

procedure TStrings.Append(const S: string);
begin
  Add(S);
end;

procedure TStrings.Assign(Source: TPersistent);
begin
  if not (Source is TStrings) then
  begin
    inherited Assign(Source);
    Exit;
  end;
  BeginUpdate;
  try
    FDelimiter := TStrings(Source).FDelimiter;
    FQuoteChar := TStrings(Source).FQuoteChar;
    FNameValueSeparator := TStrings(Source).FNameValueSeparator;
    FLineBreak := TStrings(Source).FLineBreak;
    FByteOrderMark := TStrings(Source).FByteOrderMark;
    FWriteBOM := TStrings(Source).FWriteBOM;
    FTextLineBreakStyle := TStrings(Source).FTextLineBreakStyle;
    AddStrings(TStrings(Source), True);
  finally
    EndUpdate;
  end;
end;

procedure TStrings.BeginUpdate;
begin
  if FUpdateCount = 0 then
    SetUpdateState(True);
  Inc(FUpdateCount);
end;

procedure TStrings.EndUpdate;
begin
  if FUpdateCount > 0 then
    Dec(FUpdateCount);
  if FUpdateCount = 0 then
    SetUpdateState(False);
end;

function TStrings.Equals(Obj: TObject): Boolean;
var
  I: Integer;
begin
  if not (Obj is TStrings) or (TStrings(Obj).Count <> Count) then
    Exit(False);
  for I := 0 to Count - 1 do
    if Get(I) <> TStrings(Obj)[I] then
      Exit(False);
  Result := True;
end;

procedure TStrings.Exchange(Index1, Index2: Integer);
var
  S: string;
  Obj: TObject;
begin
  S := Get(Index1);
  Obj := GetObject(Index1);
  Put(Index1, Get(Index2));
  PutObject(Index1, GetObject(Index2));
  Put(Index2, S);
  PutObject(Index2, Obj);
end;

function TStrings.GetEnumerator: TStringsEnumerator;
begin
  Result := TStringsEnumerator.Create(Self);
end;

procedure TStrings.GetNameValue(Index: Integer; out Name, Value: string);
var
  Separator: Integer;
begin
  Value := Get(Index);
  Separator := Pos(FNameValueSeparator, Value);
  Name := Copy(Value, 1, Separator - 1);
  System.Delete(Value, 1, Separator);
end;

function TStrings.ExtractName(const S: string): string;
begin
  Result := Copy(S, 1, Pos(FNameValueSeparator, S) - 1);
end;

function TStrings.IndexOf(const S: string): Integer;
var
  I: Integer;
begin
  for I := 0 to Count - 1 do
    if DoCompareText(Get(I), S) = 0 then
      Exit(I);
  Result := -1;
end;

function TStrings.LastIndexOf(const S: string): Integer;
begin
  Result := Count - 1;
  while (Result >= 0) and (DoCompareText(Get(Result), S) <> 0) do
    Dec(Result);
end;

function TStrings.IndexOfName(const Name: string): Integer;
var
  I: Integer;
begin
  for I := 0 to Count - 1 do
    if (Pos(FNameValueSeparator, Get(I)) > 0) and (DoCompareText(ExtractName(Get(I)), Name) = 0) then
      Exit(I);
  Result := -1;
end;

function TStrings.IndexOfObject(AObject: TObject): Integer;
var
  I: Integer;
begin
  for I := 0 to Count - 1 do
    if GetObject(I) = AObject then
      Exit(I);
  Result := -1;
end;

procedure TStrings.InsertObject(Index: Integer; const S: string; AObject: TObject);
begin
  Insert(Index, S);
  PutObject(Index, AObject);
end;

procedure TStrings.Move(CurIndex, NewIndex: Integer);
var
  S: string;
  Obj: TObject;
begin
  S := Get(CurIndex);
  Obj := GetObject(CurIndex);
  BeginUpdate;
  try
    { A list that owns its objects must not free this one. }
    PutObject(CurIndex, nil);
    Delete(CurIndex);
    InsertObject(NewIndex, S, Obj);
  finally
    EndUpdate;
  end;
end;

procedure TStrings.Reverse(Target: TStrings);
var
  I: Integer;
begin
  for I := Count - 1 downto 0 do
    Target.Add(Get(I));
end;

function TStrings.Pop: string;
begin
  if Count = 0 then
    Exit('');
  Result := Get(Count - 1);
  Delete(Count - 1);
end;

function TStrings.Shift: string;
begin
  if Count = 0 then
    Exit('');
  Result := Get(0);
  Delete(0);
end;

function TStrings.ToStringArray: TStringDynArray;
var
  I: Integer;
begin
  Result := nil;
  SetLength(Result, Count);
  for I := 0 to Count - 1 do
    Result[I] := Get(I);
end;

procedure TStrings.LoadFromFile(const FileName: string);
var
  Stream: TStream;
begin
  Stream := TFileStream.Create(FileName, fmOpenRead or fmShareDenyWrite);
  try
    LoadFromStream(Stream);
  finally
    Stream.Free;
  end;
end;

const
  Utf8Mark = #$EF#$BB#$BF;
  LittleEndianMark = #$FF#$FE;
  BigEndianMark = #$FE#$FF;
  ByteOrderMarks: array[0..2] of string = (Utf8Mark, LittleEndianMark, BigEndianMark);

{ Converts Bytes from the encoding that has the byte order mark Mark, as a cast from UnicodeString does. }
function DecodeText(const Bytes, Mark: string): string;
var
  Wide: UnicodeString;
  Index, HighOffset: Integer;
begin
  if Length(Mark) <> 2 then
    Exit(Bytes);
  HighOffset := Ord(Mark = BigEndianMark);
  SetLength(Wide, Length(Bytes) div 2);
  for Index := 1 to Length(Wide) do
    Wide[Index] := WideChar(Ord(Bytes[2 * Index - HighOffset]) shl 8 + Ord(Bytes[2 * Index - 1 + HighOffset]));
  Result := string(Wide);
end;

function EncodeText(const Characters, Mark: string): string;
var
  Index: Integer;
begin
  if Length(Mark) <> 2 then
    Exit(Characters);
  Result := StringOfChar(#0, 2 * Length(Characters));
  for Index := 1 to Length(Characters) do
    Result[2 * Index - Ord(Mark = LittleEndianMark)] := Characters[Index];
end;

procedure TStrings.LoadFromStream(Stream: TStream);
var
  Chunk, All, Mark: string;
  BytesRead: Longint;
begin
  Chunk := StringOfChar(#0, ChunkSize);
  All := '';
  repeat
    BytesRead := Stream.Read(Chunk[1], ChunkSize);
    All := All + Copy(Chunk, 1, BytesRead);
  until BytesRead <= 0;
  FByteOrderMark := '';
  for Mark in ByteOrderMarks do
    if Copy(All, 1, Length(Mark)) = Mark then
      FByteOrderMark := Mark;
  FWriteBOM := FByteOrderMark <> '';
  System.Delete(All, 1, Length(FByteOrderMark));
  SetTextStr(DecodeText(All, FByteOrderMark));
end;

procedure TStrings.SaveToFile(const FileName: string);
var
  Stream: TStream;
begin
  Stream := TFileStream.Create(FileName, fmCreate);
  try
    SaveToStream(Stream);
  finally
    Stream.Free;
  end;
end;

procedure TStrings.SaveToStream(Stream: TStream);
var
  All: string;
begin
  All := EncodeText(GetTextStr, FByteOrderMark);
  if FWriteBOM then
    All := FByteOrderMark + All;
  Stream.WriteBuffer(PChar(All)^, Length(All));
end;

function ExtractStrings(Separators, WhiteSpace: TSysCharSet; Content: PChar; Strings: TStrings;
  AddEmptyStrings: Boolean): Integer;
var
  C, Quote: Char;
  Field: string;
begin
  Result := 0;
  Field := '';
  Quote := #0;
  for C in string(Content) + #0 do
    if (C in [#0, #10, #13]) or ((Quote = #0) and (C in Separators)) then
    begin
      if (Field <> '') or AddEmptyStrings then
      begin
        Strings.Add(Field);
        Inc(Result);
      end;
      Field := '';
    end
    else if (Field <> '') or not (C in WhiteSpace) then
    begin
      if C = Quote then
        Quote := #0
      else if (Quote = #0) and (C in ['''', '"']) then
        Quote := C;
      Field := Field + C;
    end;
end;
