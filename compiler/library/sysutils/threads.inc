{ Locks for readers and writers. }

type
  EThreadError = class(Exception);
  TMREWException = class(Exception);

  IReadWriteSync = interface
    ['{7B108C52-1D8F-4CDB-9CDF-57E071193D3F}']
    procedure BeginRead;
    procedure EndRead;
    function BeginWrite: Boolean;
    procedure EndWrite;
  end;

  { Admits one thread at a time, whether it reads or writes. }
  TSimpleRWSync = class(TInterfacedObject, IReadWriteSync)
  private
    FSection: TRTLCriticalSection;
  public
    constructor Create; virtual;
    procedure BeginRead;
    procedure EndRead;
    function BeginWrite: Boolean;
    procedure EndWrite;
  end;

  { Admits many readers or one writer. It is reentrant, and a reader may begin to write. }
  TMultiReadExclusiveWriteSynchronizer = class(TInterfacedObject, IReadWriteSync)
  private
    FLock: Pointer;
  public
    constructor Create; virtual;
    procedure BeginRead;
    procedure EndRead;
    { Returns False if another thread wrote while this one waited. }
    function BeginWrite: Boolean;
    procedure EndWrite;
  end;
