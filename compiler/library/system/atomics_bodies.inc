function InterlockedExchange(var Target: Longint; Value: Longint): Longint;
begin
  repeat
    Result := Target;
  until InterlockedCompareExchange(Target, Value, Result) = Result;
end;

function InterlockedExchange(var Target: Cardinal; Value: Cardinal): Cardinal;
begin
  repeat
    Result := Target;
  until InterlockedCompareExchange(Target, Value, Result) = Result;
end;

function InterlockedExchange64(var Target: Int64; Value: Int64): Int64;
begin
  repeat
    Result := Target;
  until InterlockedCompareExchange64(Target, Value, Result) = Result;
end;

function InterlockedExchange64(var Target: QWord; Value: QWord): QWord;
begin
  repeat
    Result := Target;
  until InterlockedCompareExchange64(Target, Value, Result) = Result;
end;

function InterlockedExchange(var Target: Pointer; Value: Pointer): Pointer;
begin
  repeat
    Result := Target;
  until InterlockedCompareExchange(Target, Value, Result) = Result;
end;

function InterlockedExchangeAdd(var Target: Longint; Value: Longint): Longint;
begin
  repeat
    Result := Target;
  until InterlockedCompareExchange(Target, Result + Value, Result) = Result;
end;

function InterlockedIncrement(var Target: Longint): Longint;
begin
  Result := InterlockedExchangeAdd(Target, 1) + 1;
end;

function InterlockedDecrement(var Target: Longint): Longint;
begin
  Result := InterlockedExchangeAdd(Target, Longint(-1)) - 1;
end;

function InterlockedExchangeAdd(var Target: Cardinal; Value: Cardinal): Cardinal;
begin
  repeat
    Result := Target;
  until InterlockedCompareExchange(Target, Result + Value, Result) = Result;
end;

function InterlockedIncrement(var Target: Cardinal): Cardinal;
begin
  Result := InterlockedExchangeAdd(Target, 1) + 1;
end;

function InterlockedDecrement(var Target: Cardinal): Cardinal;
begin
  Result := InterlockedExchangeAdd(Target, Cardinal(-1)) - 1;
end;

function InterlockedExchangeAdd64(var Target: Int64; Value: Int64): Int64;
begin
  repeat
    Result := Target;
  until InterlockedCompareExchange64(Target, Result + Value, Result) = Result;
end;

function InterlockedIncrement64(var Target: Int64): Int64;
begin
  Result := InterlockedExchangeAdd64(Target, 1) + 1;
end;

function InterlockedDecrement64(var Target: Int64): Int64;
begin
  Result := InterlockedExchangeAdd64(Target, Int64(-1)) - 1;
end;

function InterlockedExchangeAdd64(var Target: QWord; Value: QWord): QWord;
begin
  repeat
    Result := Target;
  until InterlockedCompareExchange64(Target, Result + Value, Result) = Result;
end;

function InterlockedIncrement64(var Target: QWord): QWord;
begin
  Result := InterlockedExchangeAdd64(Target, 1) + 1;
end;

function InterlockedDecrement64(var Target: QWord): QWord;
begin
  Result := InterlockedExchangeAdd64(Target, QWord(-1)) - 1;
end;
