{ Drivers and modes, and the window's opening and closing. }

const
  { The result of InstallUserDriver for third-party 256-colour drivers. }
  Svga256 = HighNewDriver + 1;
  SquareAspect = 10000;

var
  FirstMode, LastMode: PModeInfo;
  UsesDirectVideo: Boolean;

procedure MakePages(Width, Height, Bits, Count: Longint);
  external 'pasj.rt.GraphScreen' name 'setMode';
function ShowWindow(const Title: string; Width, Height: Longint): string;
  external 'pasj.rt.GraphScreen' name 'show';
procedure HideWindow; external 'pasj.rt.GraphScreen' name 'hide';

{ The modes with few rows filled a monitor of 4 by 3 too, with pixels that were not square. }
function FillsMonitor(Height: Longint): Boolean;
begin
  Result := Height < 480;
end;

procedure AddMode(Driver, Mode, Width, Height, Bits: Longint);
var
  Added: PModeInfo;
begin
  New(Added);
  with Added^ do
  begin
    DriverNumber := Driver;
    ModeNumber := Mode;
    MaxColor := 1 shl Bits;
    PaletteSize := MaxColor;
    DirectColor := Bits > 8;
    MaxX := Width - 1;
    MaxY := Height - 1;
    XAspect := SquareAspect;
    YAspect := SquareAspect;
    if FillsMonitor(Height) then
      XAspect := SquareAspect * 4 * Height div (3 * Width);
    HardwarePages := PageCount - 1;
    WriteStr(ModeName, Width, ' x ', Height, ', ', MaxColor, ' colours');
    Next := nil;
  end;
  if LastMode = nil then FirstMode := Added else LastMode^.Next := Added;
  LastMode := Added;
end;

procedure AddSizedMode(Driver, Mode, Size, Bits: Longint);
begin
  AddMode(Driver, Mode, Resolutions[Size].X, Resolutions[Size].Y, Bits);
end;

{ Each driver's modes are added in rising order. }
procedure AddAdapterModes;
var
  Driver, Mode: Longint;
begin
  for Driver in [CGA, MCGA, ATT400] do
  begin
    for Mode := CGAC0 to CGAC3 do
      AddMode(Driver, Mode, 320, 200, 2);
    AddMode(Driver, CGAHi, 640, 200, 1);
  end;
  AddMode(MCGA, MCGAHi, 640, 480, 1);
  AddMode(ATT400, ATT400Hi, 640, 400, 1);
  for Driver in [EGA, EGA64, VGA] do
  begin
    AddMode(Driver, EGALo, 640, 200, 4);
    AddMode(Driver, EGAHi, 640, 350, 4);
  end;
  AddMode(VGA, VGAHi, 640, 480, 4);
  AddMode(EGAMono, EGAMonoHi, 640, 350, 1);
  AddMode(HercMono, HercMonoHi, 720, 348, 1);
  AddMode(IBM8514, IBM8514Lo, 640, 480, 8);
  AddMode(IBM8514, IBM8514Hi, 1024, 768, 8);
  AddMode(PC3270, PC3270Hi, 720, 350, 1);
end;

procedure AddLargerModes;
const
  VesaSizes: array[0..4] of Smallint = (m320x200, m640x480, m800x600, m1024x768, m1280x1024);
  SvgaSizes: array[0..4] of Smallint = (m320x200, m640x400, m640x480, m800x600, m1024x768);
  DirectBits: array[0..2] of Byte = (15, 16, 24);
  DriverBits: array[D1bit..D32bit] of Byte = (1, 2, 4, 0, 8, 0, 15, 16, 24, 24);
var
  Driver, Index: Longint;
begin
  AddMode(VESA, m640x400x256, 640, 400, 8);
  AddMode(VESA, m640x480x256, 640, 480, 8);
  for Index := 0 to m1280x1024x256 - m800x600x16 do
    AddSizedMode(VESA, m800x600x16 + Index, VesaSizes[2 + Index div 2], 4 shl (Index mod 2));
  for Index := 0 to m1280x1024x16m - m320x200x32k do
    AddSizedMode(VESA, m320x200x32k + Index, VesaSizes[Index div 3], DirectBits[Index mod 3]);
  for Driver := Low(DriverBits) to High(DriverBits) do
    if DriverBits[Driver] <> 0 then
      for Index := LowNewMode to HighNewMode do
        AddSizedMode(Driver, Index, Index, DriverBits[Driver]);
  for Index := 0 to High(SvgaSizes) do
    AddSizedMode(Svga256, Index, SvgaSizes[Index], 8);
end;

function QueryAdapterInfo: PModeInfo;
begin
  if FirstMode = nil then
  begin
    AddAdapterModes;
    AddLargerModes;
  end;
  Result := FirstMode;
end;

{ Nil if there is none. }
function FindMode(Driver, Mode: Longint): PModeInfo;
begin
  Result := QueryAdapterInfo;
  while (Result <> nil) and ((Result^.DriverNumber <> Driver) or (Result^.ModeNumber <> Mode)) do
    Result := Result^.Next;
end;

function DriverInUse: Smallint;
begin
  if Current = nil then Result := Detect else Result := Current^.DriverNumber;
end;

function TitleOfWindow: string;
begin
  if WindowTitle <> '' then
    Exit(WindowTitle);
  Result := ParamStr(0);
  while Pos('/', Result) > 0 do
    Delete(Result, 1, Pos('/', Result));
end;

procedure ClearMode;
begin
  Current := nil;
  ClipTo(0, 0, -1, -1);
end;

procedure EnterMode(Mode: PModeInfo);
var
  ErrorText: string;
begin
  if not CheckCondition(Mode <> nil, grInvalidMode) then
    Exit;
  Current := Mode;
  ColorMask := Mode^.MaxColor - 1;
  MakePages(GetMaxX + 1, GetMaxY + 1, PixelBits, PageCount);
  GraphDefaults;
  if FillsMonitor(GetMaxY + 1) then
    ErrorText := ShowWindow(TitleOfWindow, MaxOf(GetMaxX + 1, 640),
      MaxOf(GetMaxX + 1, 640) * 3 div 4)
  else
    ErrorText := ShowWindow(TitleOfWindow, GetMaxX + 1, GetMaxY + 1);
  if CheckCondition(ErrorText = '', grNotDetected) then
    Exit;
  WriteLn(StdErr, 'Graph: cannot open a window: ', ErrorText);
  Flush(StdErr);
  ClearMode;
end;

procedure InitGraph(var GraphDriver, GraphMode: Smallint; const PathToDriver: string);
var
  Lowest, Highest: Smallint;
begin
  LastError := grOk;
  if GraphDriver = Detect then
    DetectGraph(GraphDriver, GraphMode)
  else if (GraphMode = DetectMode) and (GraphDriver >= LowNewDriver) then
    GraphMode := m1024x768;
  GetModeRange(GraphDriver, Lowest, Highest);
  if CheckCondition(Lowest >= 0, grInvalidDriver) then
    EnterMode(FindMode(GraphDriver, GraphMode));
  if LastError <> grOk then
    GraphDriver := LastError;
end;

procedure DetectGraph(var GraphDriver, GraphMode: Smallint);
begin
  GraphDriver := VGA;
  GraphMode := VGAHi;
end;

procedure CloseGraph;
begin
  RestoreCrtMode;
  ClearMode;
end;

procedure RestoreCrtMode;
begin
  if CheckCondition(Current <> nil, grNoInitGraph) then
    HideWindow;
end;

procedure SetGraphMode(Mode: Smallint);
begin
  if CheckCondition(Current <> nil, grNoInitGraph) then
    EnterMode(FindMode(DriverInUse, Mode));
end;

function GetGraphMode: Smallint;
begin
  if Current = nil then Result := grNoInitGraph else Result := Current^.ModeNumber;
end;

function GetMaxMode: Smallint;
var
  Lowest: Smallint;
begin
  GetModeRange(CurrentDriver, Lowest, Result);
end;

procedure GetModeRange(GraphDriver: Smallint; var LoMode, HiMode: Smallint);
var
  Mode: PModeInfo;
begin
  if GraphDriver = CurrentDriver then
    GraphDriver := DriverInUse;
  LoMode := -1;
  HiMode := -1;
  Mode := QueryAdapterInfo;
  while Mode <> nil do
  begin
    if Mode^.DriverNumber = GraphDriver then
    begin
      if LoMode < 0 then
        LoMode := Mode^.ModeNumber;
      HiMode := Mode^.ModeNumber;
    end;
    Mode := Mode^.Next;
  end;
end;

function GetModeName(ModeNumber: Smallint): string;
var
  Mode: PModeInfo;
begin
  Mode := FindMode(DriverInUse, ModeNumber);
  if CheckCondition(Mode <> nil, grInvalidMode) then Result := Mode^.ModeName else Result := '';
end;

function GetDriverName: string;
begin
  case DriverInUse of
    Detect: Result := '';
    CGA, MCGA: Result := 'CGA';
    EGA, EGA64, EGAMono, VGA: Result := 'EGAVGA';
    IBM8514: Result := 'IBM8514';
    HercMono: Result := 'HERC';
    ATT400: Result := 'ATT';
  else
    Result := 'VESA';
  end;
end;

function InstallUserDriver(const Name: string; AutoDetectPtr: Pointer): Smallint;
begin
  if CheckCondition(Pos('256', Name) > 0) then Result := Svga256 else Result := grError;
end;

function RegisterBGIDriver(Driver: Pointer): Smallint;
begin
  Result := grOk;
end;

procedure SetDirectVideo(DirectAccess: Boolean);
begin
  UsesDirectVideo := DirectAccess;
end;

function GetDirectVideo: Boolean;
begin
  Result := UsesDirectVideo;
end;

procedure GraphDefaults;
begin
  SetViewPort(0, 0, GetMaxX, GetMaxY, ClipOn);
  SetAspectRatio(Current^.XAspect, Current^.YAspect);
  ResetColors;
  SetLineStyle(SolidLn, 0, NormWidth);
  SetWriteMode(CopyPut);
  FillChar(UserPattern, SizeOf(UserPattern), $FF);
  SetFillStyle(SolidFill, PenColor);
  SetTextStyle(DefaultFont, HorizDir, 1);
  SetUserCharSize(1, 1, 1, 1);
  SetTextJustify(LeftText, TopText);
end;

function GraphErrorMsg(ErrorCode: Smallint): string;
begin
  case ErrorCode of
    grOk: Result := 'No error';
    grNoInitGraph: Result := 'There is no graphics window (use InitGraph)';
    grNotDetected: Result := 'There is no display to open a window on';
    grFileNotFound: Result := 'The driver''s file was not found';
    grInvalidDriver: Result := 'There is no such driver';
    grNoLoadMem: Result := 'There is no memory for the driver';
    grNoScanMem: Result := 'There is no memory for filling a polygon';
    grNoFloodMem: Result := 'There is no memory for FloodFill';
    grFontNotFound: Result := 'The font''s file was not found';
    grNoFontMem: Result := 'There is no memory for the font';
    grInvalidMode: Result := 'The driver has no such mode';
    grError: Result := 'An argument is out of range';
    grIOError: Result := 'A graphics file cannot be read';
    grInvalidFont: Result := 'The font''s file is damaged';
    grInvalidFontNum: Result := 'There is no such font';
    grInvalidVersion: Result := 'The driver has the wrong version';
  else
    WriteStr(Result, 'Graphics error ', ErrorCode);
  end;
end;
