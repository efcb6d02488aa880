{ Format and related routines. }

{ Fmt with each %[index:][-][width][.precision]letter replaced by an argument. The letters are d, u
  and x for integers, e, f, g, n and m for reals, s for text and p for pointers. }
function Format(const Fmt: string; const Args: array of const): string; overload;
function Format(const Fmt: string; const Args: array of const; const Settings: TFormatSettings): string; overload;
{ Format as a procedure. }
procedure FmtStr(var Target: string; const Fmt: string; const Args: array of const);
{ Formats into a zero-terminated buffer, and returns it. }
function StrFmt(Buffer, Fmt: PChar; const Args: array of const): PChar;
{ As StrFmt, with at most MaxLength characters. }
function StrLFmt(Buffer: PChar; MaxLength: Cardinal; Fmt: PChar; const Args: array of const): PChar;
{ Formats into a buffer, and returns how many characters it now has. }
function FormatBuf(var Buffer; BufferLength: Cardinal; const Fmt; FmtLength: Cardinal;
  const Args: array of const): Cardinal;

{ Reads S into the variables: %d a Longint, %f an Extended, %s a word and %c a character. Other text
  in Fmt must match literally. Returns how many variables were set. }
function SScanf(const S, Fmt: string; const Targets: array of Pointer): Integer;
