{ Operations that other threads see as a single step. }

{ Adds one to Target, and returns the new value. }
function InterlockedIncrement(var Target: Longint): Longint;
function InterlockedIncrement(var Target: Cardinal): Cardinal;
{ Adds one to Target, and returns the new value. }
function InterlockedIncrement64(var Target: Int64): Int64;
function InterlockedIncrement64(var Target: QWord): QWord;
{ Subtracts one from Target, and returns the new value. }
function InterlockedDecrement(var Target: Longint): Longint;
function InterlockedDecrement(var Target: Cardinal): Cardinal;
{ Subtracts one from Target, and returns the new value. }
function InterlockedDecrement64(var Target: Int64): Int64;
function InterlockedDecrement64(var Target: QWord): QWord;
{ Stores Value in Target, and returns the old value. }
function InterlockedExchange(var Target: Longint; Value: Longint): Longint;
function InterlockedExchange(var Target: Cardinal; Value: Cardinal): Cardinal;
function InterlockedExchange(var Target: Pointer; Value: Pointer): Pointer;
{ Stores Value in Target, and returns the old value. }
function InterlockedExchange64(var Target: Int64; Value: Int64): Int64;
function InterlockedExchange64(var Target: QWord; Value: QWord): QWord;
{ Adds Value to Target, and returns the old value. }
function InterlockedExchangeAdd(var Target: Longint; Value: Longint): Longint;
function InterlockedExchangeAdd(var Target: Cardinal; Value: Cardinal): Cardinal;
{ Adds Value to Target, and returns the old value. }
function InterlockedExchangeAdd64(var Target: Int64; Value: Int64): Int64;
function InterlockedExchangeAdd64(var Target: QWord; Value: QWord): QWord;
{ Stores Value in Target if that equals Expected, and returns the old value. }
function InterlockedCompareExchange(var Target: Longint; Value, Expected: Longint): Longint;
  external 'pasj.rt.Atomics' name 'compareAndExchange';
function InterlockedCompareExchange(var Target: Cardinal; Value, Expected: Cardinal): Cardinal;
  external 'pasj.rt.Atomics' name 'compareAndExchange';
function InterlockedCompareExchange(var Target: Pointer; Value, Expected: Pointer): Pointer;
  external 'pasj.rt.Atomics' name 'compareAndExchange';
{ Stores Value in Target if that equals Expected, and returns the old value. }
function InterlockedCompareExchange64(var Target: Int64; Value, Expected: Int64): Int64;
  external 'pasj.rt.Atomics' name 'compareAndExchange';
function InterlockedCompareExchange64(var Target: QWord; Value, Expected: QWord): QWord;
  external 'pasj.rt.Atomics' name 'compareAndExchange';
{ Stores Value in Target if that equals Expected, and returns the old value. }
function InterlockedCompareExchangePointer(var Target: Pointer; Value, Expected: Pointer): Pointer;
  external 'pasj.rt.Atomics' name 'compareAndExchange';
