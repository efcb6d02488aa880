{ Numbers in other bases, and Roman ones. }

{ The value of hexadecimal digits. Raises EConvertError. }
function Hex2Dec(const S: string): Longint;
{ As Hex2Dec, in 64 bits. }
function Hex2Dec64(const S: string): Int64;
{ N in this base, with zeros up to Width. }
function Dec2Numb(N: Longint; Width, Base: Byte): string;
{ Undoes Dec2Numb. }
function Numb2Dec(const S: string; Base: Byte): Longint;
{ The digits with a comma before each three. }
function Numb2USA(const S: string): string;
{ The last Digits bits, with a space before each group of GroupSize. }
function IntToBin(Value: Longint; Digits, GroupSize: Integer): string;
function IntToBin(Value: Longint; Digits: Integer): string;
function IntToBin(Value: Int64; Digits: Integer): string;
{ Value as a Roman numeral. }
function IntToRoman(Value: Longint): string;
{ Accepts either case, and four equal letters in a row. }
function TryRomanToInt(const S: string; out Value: Longint): Boolean;
{ The value of a Roman numeral. Raises EConvertError. }
function RomanToInt(const S: string): Longint;
{ As RomanToInt, but returns Default on failure. }
function RomanToIntDef(const S: string; const Default: Longint = 0): Longint;
{ Writes two hexadecimal digits for each of Count bytes. }
procedure BinToHex(Bytes, Digits: PChar; Count: Integer);
{ Undoes BinToHex, and returns how many bytes it wrote. }
function HexToBin(Digits, Bytes: PChar; Count: Integer): Integer;
