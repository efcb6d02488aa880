function TStringBuilder.GetLength: Integer;
begin
  Result := System.Length(FText);
end;

procedure TStringBuilder.SetLength(Value: Integer);
begin
  if Value > Length then
    FText := FText + StringOfChar(#0, Value - Length)
  else
    Remove(Value, Length - Value);
end;

function TStringBuilder.GetCapacity: Integer;
begin
  { Computed on demand, which keeps it out of Append. }
  while FCapacity < Length do
    FCapacity := 2 * FCapacity + Ord(FCapacity = 0);
  Result := FCapacity;
end;

procedure TStringBuilder.CheckRange(Index, Count: Integer);
begin
  if (Index < 0) or (Count < 0) or (Index + Count > Length) then
    raise ERangeError.CreateFmt('List index (%d) out of bounds', [Index]);
end;

function TStringBuilder.GetChar(Index: Integer): Char;
begin
  CheckRange(Index, 1);
  Result := FText[Index + 1];
end;

procedure TStringBuilder.SetChar(Index: Integer; Value: Char);
begin
  CheckRange(Index, 1);
  FText[Index + 1] := Value;
end;

constructor TStringBuilder.Create;
begin
  Create(64);
end;

constructor TStringBuilder.Create(ACapacity: Integer);
begin
  FCapacity := ACapacity;
end;

constructor TStringBuilder.Create(const Value: string; ACapacity: Integer);
begin
  FText := Value;
  FCapacity := ACapacity;
end;

function TStringBuilder.Append(const Value: string): TStringBuilder;
begin
  FText := FText + Value;
  Result := Self;
end;

function TStringBuilder.Append(Value: Char): TStringBuilder;
begin
  FText := FText + Value;
  Result := Self;
end;

function TStringBuilder.Append(Value: Char; RepeatCount: Integer): TStringBuilder;
begin
  Result := Append(StringOfChar(Value, RepeatCount));
end;

function TStringBuilder.Append(const Value: string; Start, Count: Integer): TStringBuilder;
begin
  Result := Append(Copy(Value, Start + 1, Count));
end;

function TStringBuilder.Append(Value: Boolean): TStringBuilder;
begin
  Result := Append(BoolToStr(Value, True));
end;

function TStringBuilder.Append(Value: Longint): TStringBuilder;
begin
  Result := Append(IntToStr(Value));
end;

function TStringBuilder.Append(Value: Int64): TStringBuilder;
begin
  Result := Append(IntToStr(Value));
end;

function TStringBuilder.Append(Value: QWord): TStringBuilder;
begin
  Result := Append(IntToStr(Value));
end;

function TStringBuilder.Append(Value: Single): TStringBuilder;
begin
  Result := Append(FloatToStr(Value));
end;

function TStringBuilder.Append(Value: Double): TStringBuilder;
begin
  Result := Append(FloatToStr(Value));
end;

function TStringBuilder.Append(Value: Currency): TStringBuilder;
begin
  Result := Append(CurrToStr(Value));
end;

function TStringBuilder.Append(Value: TObject): TStringBuilder;
begin
  Result := Append(Value.ToString);
end;

function TStringBuilder.Append(const Fmt: string; const Args: array of const): TStringBuilder;
begin
  Result := Append(Format(Fmt, Args));
end;

function TStringBuilder.AppendFormat(const Fmt: string; const Args: array of const): TStringBuilder;
begin
  Result := Append(Format(Fmt, Args));
end;

function TStringBuilder.AppendLine(const Value: string): TStringBuilder;
begin
  Result := Append(Value + sLineBreak);
end;

function TStringBuilder.Insert(Index: Integer; const Value: string): TStringBuilder;
begin
  CheckRange(Index, 0);
  System.Insert(Value, FText, Index + 1);
  Result := Self;
end;

function TStringBuilder.Insert(Index: Integer; Value: Int64): TStringBuilder;
begin
  Result := Insert(Index, IntToStr(Value));
end;

function TStringBuilder.Remove(Start, Count: Integer): TStringBuilder;
begin
  CheckRange(Start, Count);
  if (Capacity > 64) and (Length - Count < Capacity div 4) then
    FCapacity := FCapacity div 2;
  Delete(FText, Start + 1, Count);
  Result := Self;
end;

function TStringBuilder.Replace(const OldValue, NewValue: string): TStringBuilder;
begin
  FText := StringReplace(FText, OldValue, NewValue, [rfReplaceAll]);
  Result := Self;
end;

procedure TStringBuilder.Clear;
begin
  FText := '';
  FCapacity := 64;
end;

function TStringBuilder.EnsureCapacity(ACapacity: Integer): Integer;
begin
  if ACapacity > Capacity then
    FCapacity := ACapacity;
  Result := Capacity;
end;

function TStringBuilder.ToString: string;
begin
  Result := FText;
end;

function TStringBuilder.ToString(Start, Count: Integer): string;
begin
  CheckRange(Start, Count);
  Result := Copy(FText, Start + 1, Count);
end;
