function CreateSharedLock: Pointer; external 'pasj.rt.SharedLock' name 'create';
procedure BeginSharedRead(Lock: Pointer); external 'pasj.rt.SharedLock' name 'beginRead';
function EndSharedRead(Lock: Pointer): Boolean; external 'pasj.rt.SharedLock' name 'endRead';
function BeginExclusiveWrite(Lock: Pointer): Boolean; external 'pasj.rt.SharedLock' name 'beginWrite';
function EndExclusiveWrite(Lock: Pointer): Boolean; external 'pasj.rt.SharedLock' name 'endWrite';

constructor TSimpleRWSync.Create;
begin
  InitCriticalSection(FSection);
end;

procedure TSimpleRWSync.BeginRead;
begin
  EnterCriticalSection(FSection);
end;

procedure TSimpleRWSync.EndRead;
begin
  LeaveCriticalSection(FSection);
end;

function TSimpleRWSync.BeginWrite: Boolean;
begin
  EnterCriticalSection(FSection);
  Result := True;
end;

procedure TSimpleRWSync.EndWrite;
begin
  LeaveCriticalSection(FSection);
end;

constructor TMultiReadExclusiveWriteSynchronizer.Create;
begin
  FLock := CreateSharedLock;
end;

procedure TMultiReadExclusiveWriteSynchronizer.BeginRead;
begin
  BeginSharedRead(FLock);
end;

procedure TMultiReadExclusiveWriteSynchronizer.EndRead;
begin
  if not EndSharedRead(FLock) then
    raise TMREWException.Create('EndRead called before BeginRead');
end;

function TMultiReadExclusiveWriteSynchronizer.BeginWrite: Boolean;
begin
  Result := BeginExclusiveWrite(FLock);
end;

procedure TMultiReadExclusiveWriteSynchronizer.EndWrite;
begin
  if not EndExclusiveWrite(FLock) then
    raise TMREWException.Create('EndWrite called before BeginWrite');
end;
