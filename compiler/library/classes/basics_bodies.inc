procedure TPersistent.AssignTo(Dest: TPersistent);
begin
  raise EConvertError.CreateFmt('Cannot assign a %s to a %s.', [ClassName, Dest.ClassName]);
end;

function TPersistent.GetOwner: TPersistent;
begin
  Result := nil;
end;

procedure TPersistent.Assign(Source: TPersistent);
begin
  if Source = nil then
    raise EConvertError.CreateFmt('Cannot assign a Nil to a %s.', [ClassName]);
  Source.AssignTo(Self);
end;

function TPersistent.GetNamePath: string;
begin
  Result := ClassName;
  if (GetOwner <> nil) and (GetOwner.GetNamePath <> '') then
    Result := GetOwner.GetNamePath + '.' + Result;
end;

function TInterfacedPersistent._AddRef: Longint; cdecl;
begin
  Result := -1;
end;

function TInterfacedPersistent._Release: Longint; cdecl;
begin
  Result := -1;
end;

function TInterfacedPersistent.QueryInterface(constref IID: TGuid; out Obj): Longint; cdecl;
begin
  Result := E_NOINTERFACE;
  if GetInterface(IID, Obj) then
    Result := S_OK;
end;

function Point(X, Y: Integer): TPoint;
begin
  Result := Types.Point(X, Y);
end;

function Rect(Left, Top, Right, Bottom: Integer): TRect;
begin
  Result := Types.Rect(Left, Top, Right, Bottom);
end;

function Bounds(Left, Top, Width, Height: Integer): TRect;
begin
  Result := Types.Bounds(Left, Top, Width, Height);
end;
