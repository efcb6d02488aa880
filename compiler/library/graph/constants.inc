const
  { The results of GraphResult. }
  grOk = 0;
  grNoInitGraph = -1;
  grNotDetected = -2;
  grFileNotFound = -3;
  grInvalidDriver = -4;
  grNoLoadMem = -5;
  grNoScanMem = -6;
  grNoFloodMem = -7;
  grFontNotFound = -8;
  grNoFontMem = -9;
  grInvalidMode = -10;
  grError = -11;
  grIOError = -12;
  grInvalidFont = -13;
  grInvalidFontNum = -14;
  grInvalidVersion = -18;

  { Drivers. }
  CurrentDriver = -128;
  Detect = 0;
  CGA = 1;
  MCGA = 2;
  EGA = 3;
  EGA64 = 4;
  EGAMono = 5;
  IBM8514 = 6;
  LowRes = 6;
  HercMono = 7;
  ATT400 = 8;
  VGA = 9;
  PC3270 = 10;
  VESA = 10;

  { Drivers that are named for the bits of a pixel. }
  D1bit = 11;
  D2bit = 12;
  D4bit = 13;
  D6bit = 14;
  D8bit = 15;
  D12bit = 16;
  D15bit = 17;
  D16bit = 18;
  D24bit = 19;
  D32bit = 20;
  D64bit = 21;
  LowNewDriver = D1bit;
  HighNewDriver = D64bit;

  { Modes of the drivers for PC adapters. }
  Default = 0;
  CGAC0 = 0;
  CGAC1 = 1;
  CGAC2 = 2;
  CGAC3 = 3;
  CGAHi = 4;
  MCGAC0 = 0;
  MCGAC1 = 1;
  MCGAC2 = 2;
  MCGAC3 = 3;
  MCGAMed = 4;
  MCGAHi = 5;
  EGALo = 0;
  EGAHi = 1;
  EGA64Lo = 0;
  EGA64Hi = 1;
  EGAMonoHi = 3;
  IBM8514Lo = 0;
  IBM8514Hi = 1;
  HercMonoHi = 0;
  ATT400C0 = 0;
  ATT400C1 = 1;
  ATT400C2 = 2;
  ATT400C3 = 3;
  ATT400Med = 4;
  ATT400Hi = 5;
  VGALo = 0;
  VGAMed = 1;
  VGAHi = 2;
  PC3270Hi = 0;
  m640x200x16 = VGALo;
  m640x400x16 = VGAMed;
  m640x480x16 = VGAHi;

  { Modes of the driver VESA. }
  m640x400x256 = $100;
  m640x480x256 = $101;
  m800x600x16 = $102;
  m800x600x256 = $103;
  m1024x768x16 = $104;
  m1024x768x256 = $105;
  m1280x1024x16 = $106;
  m1280x1024x256 = $107;
  m320x200x32k = $10D;
  m320x200x64k = $10E;
  m320x200x16m = $10F;
  m640x480x32k = $110;
  m640x480x64k = $111;
  m640x480x16m = $112;
  m800x600x32k = $113;
  m800x600x64k = $114;
  m800x600x16m = $115;
  m1024x768x32k = $116;
  m1024x768x64k = $117;
  m1024x768x16m = $118;
  m1280x1024x32k = $119;
  m1280x1024x64k = $11A;
  m1280x1024x16m = $11B;

  { Modes of the drivers D1bit to D32bit. }
  DetectMode = 30000;
  m320x200 = 30001;
  m320x256 = 30002;
  m320x400 = 30003;
  m512x384 = 30004;
  m640x200 = 30005;
  m640x256 = 30006;
  m640x350 = 30007;
  m640x400 = 30008;
  m640x480 = 30009;
  m800x600 = 30010;
  m832x624 = 30011;
  m1024x768 = 30012;
  m1280x1024 = 30013;
  m1600x1200 = 30014;
  m2048x1536 = 30015;
  LowNewMode = m320x200;
  HighNewMode = m2048x1536;

  { Colours. }
  Black = 0;
  Blue = 1;
  Green = 2;
  Cyan = 3;
  Red = 4;
  Magenta = 5;
  Brown = 6;
  LightGray = 7;
  DarkGray = 8;
  LightBlue = 9;
  LightGreen = 10;
  LightCyan = 11;
  LightRed = 12;
  LightMagenta = 13;
  Yellow = 14;
  White = 15;
  MaxColors = 255;

  { The same among the 64 colours that SetPalette takes. }
  EGABlack = 0;
  EGABlue = 1;
  EGAGreen = 2;
  EGACyan = 3;
  EGARed = 4;
  EGAMagenta = 5;
  EGABrown = 20;
  EGALightGray = 7;
  EGADarkGray = 56;
  EGALightBlue = 57;
  EGALightGreen = 58;
  EGALightCyan = 59;
  EGALightRed = 60;
  EGALightMagenta = 61;
  EGAYellow = 62;
  EGAWhite = 63;

  { Styles and widths of lines. }
  SolidLn = 0;
  DottedLn = 1;
  CenterLn = 2;
  DashedLn = 3;
  UserBitLn = 4;
  NormWidth = 1;
  ThickWidth = 3;

  { Fill patterns. }
  EmptyFill = 0;
  SolidFill = 1;
  LineFill = 2;
  LtSlashFill = 3;
  SlashFill = 4;
  BkSlashFill = 5;
  LtBkSlashFill = 6;
  HatchFill = 7;
  XHatchFill = 8;
  InterleaveFill = 9;
  WideDotFill = 10;
  CloseDotFill = 11;
  UserFill = 12;

  { How PutImage and lines combine with the screen. }
  NormalPut = 0;
  CopyPut = 0;
  XorPut = 1;
  OrPut = 2;
  AndPut = 3;
  NotPut = 4;

  { Fonts. }
  DefaultFont = 0;
  TriplexFont = 1;
  SmallFont = 2;
  SansSerifFont = 3;
  GothicFont = 4;
  ScriptFont = 5;
  SimpleFont = 6;
  TSCRFont = 7;
  LCOMFont = 8;
  EuroFont = 9;
  BoldFont = 10;

  { The direction, size and justification of text. }
  HorizDir = 0;
  VertDir = 1;
  UserCharSize = 0;
  LeftText = 0;
  CenterText = 1;
  RightText = 2;
  BottomText = 0;
  TopText = 2;

  { For SetViewPort and Bar3D. }
  ClipOn = True;
  ClipOff = False;
  TopOn = True;
  TopOff = False;

  MaxSmallint = High(Smallint);
