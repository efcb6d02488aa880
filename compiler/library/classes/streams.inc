{ Streams of bytes in files and in memory. }

const
  soFromBeginning = 0;
  soFromCurrent = 1;
  soFromEnd = 2;
  { Creates the file, or empties it. }
  fmCreate = $FF00;
  fmOpenRead = 0;
  fmOpenWrite = 1;
  fmOpenReadWrite = 2;

type
  TSeekOrigin = (soBeginning, soCurrent, soEnd);

  { A descendant overrides Read, Write and one of the two Seeks. }
  TStream = class
  private
    FSeeking: Boolean;
  protected
    function GetPosition: Int64; virtual;
    procedure SetPosition(const NewPosition: Int64); virtual;
    function GetSize: Int64; virtual;
    procedure SetSize64(const NewSize: Int64); virtual;
    procedure SetSize(NewSize: Longint); overload; virtual;
    procedure SetSize(const NewSize: Int64); overload; virtual;
  public
    { Returns how many bytes were read. }
    function Read(var Buffer; Count: Longint): Longint; overload; virtual;
    { Returns how many bytes were written. }
    function Write(const Buffer; Count: Longint): Longint; overload; virtual;
    { Returns the new position. }
    function Seek(Offset: Longint; Origin: Word): Longint; overload; virtual;
    function Seek(const Offset: Int64; Origin: TSeekOrigin): Int64; overload; virtual;
    { Raises EReadError unless there are Count bytes. }
    procedure ReadBuffer(var Buffer; Count: Longint);
    { Raises EWriteError unless all is written. }
    procedure WriteBuffer(const Buffer; Count: Longint);
    { Copies Count bytes, or for 0 the whole of Source. Returns how many. }
    function CopyFrom(Source: TStream; Count: Int64): Int64;
    function ReadByte: Byte;
    function ReadWord: Word;
    function ReadDWord: Cardinal;
    function ReadQWord: QWord;
    { Reads a length of four bytes, and that many characters. }
    function ReadAnsiString: string;
    procedure WriteByte(Value: Byte);
    procedure WriteWord(Value: Word);
    procedure WriteDWord(Value: Cardinal);
    procedure WriteQWord(Value: QWord);
    procedure WriteAnsiString(const S: string); virtual;
    property Position: Int64 read GetPosition write SetPosition;
    property Size: Int64 read GetSize write SetSize64;
  end;

  { A stream on a handle from FileOpen, or on a standard one. }
  THandleStream = class(TStream)
  private
    FHandle: THandle;
  protected
    procedure SetSize(NewSize: Longint); override;
    procedure SetSize(const NewSize: Int64); override;
  public
    constructor Create(AHandle: THandle);
    function Read(var Buffer; Count: Longint): Longint; override;
    function Write(const Buffer; Count: Longint): Longint; override;
    function Seek(const Offset: Int64; Origin: TSeekOrigin): Int64; override;
    property Handle: THandle read FHandle;
  end;

  TFileStream = class(THandleStream)
  private
    FFileName: string;
  public
    { Raises EFCreateError or EFOpenError. }
    constructor Create(const AFileName: string; Mode: Word; Rights: Cardinal = 0);
    destructor Destroy; override;
    property FileName: string read FFileName;
  end;

  TCustomMemoryStream = class(TStream)
  private
    FBytes: TBytes;
    FSize, FPosition: Int64;
    function GetMemory: Pointer;
  protected
    function GetSize: Int64; override;
    function GetPosition: Int64; override;
  public
    function Read(var Buffer; Count: Longint): Longint; override;
    function Seek(const Offset: Int64; Origin: TSeekOrigin): Int64; override;
    procedure SaveToStream(Stream: TStream);
    procedure SaveToFile(const FileName: string);
    { The address of the bytes, until the stream next grows. }
    property Memory: Pointer read GetMemory;
  end;

  { A stream in memory that grows as it is written. }
  TMemoryStream = class(TCustomMemoryStream)
  private
    function GetCapacity: PtrInt;
    procedure SetCapacity(NewCapacity: PtrInt);
  protected
    property Capacity: PtrInt read GetCapacity write SetCapacity;
  public
    procedure Clear;
    procedure LoadFromStream(Stream: TStream);
    procedure LoadFromFile(const FileName: string);
    procedure SetSize(const NewSize: Int64); override;
    function Write(const Buffer; Count: Longint): Longint; override;
  end;

  TBytesStream = class(TMemoryStream)
  public
    constructor Create(const ABytes: TBytes = nil); virtual;
    { May be longer than Size. }
    property Bytes: TBytes read FBytes;
  end;

  { A stream whose bytes are a string. }
  TStringStream = class(TBytesStream)
  private
    function GetDataString: string;
  public
    constructor Create(const S: string = ''); reintroduce;
    function ReadString(Count: Longint): string;
    procedure WriteString(const S: string);
    property DataString: string read GetDataString;
  end;
