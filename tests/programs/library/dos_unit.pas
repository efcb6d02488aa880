program DosUnit;
uses Dos;
var
  Dir: DirStr;
  Name: NameStr;
  Ext: ExtStr;
  Parts: DateTime;
  Search: SearchRec;
  F: Text;
  Time: Longint;
  Attr: Word;

procedure ShowSplit(const Path: string);
begin
  FSplit(Path, Dir, Name, Ext);
  WriteLn(Dir, '|', Name, '|', Ext, '|', FExpand('/top/' + Path));
end;

begin
  ShowSplit('a/b.c/d.tar.gz');
  ShowSplit('a/../b/./');
  ShowSplit('plain');
  ShowSplit('.hidden');
  ShowSplit('a\b.c');
  ShowSplit('a/..');
  WriteLn(WeekDay(2000, 2, 29), WeekDay(1999, 12, 31), GetEnv('NO_SUCH_VARIABLE'));

  Assign(F, 'dos_unit.tmp');
  Rewrite(F);
  WriteLn(F, 'four');
  Flush(F);
  Parts.Year := 2001;
  Parts.Month := 2;
  Parts.Day := 3;
  Parts.Hour := 4;
  Parts.Min := 5;
  Parts.Sec := 6;
  PackTime(Parts, Time);
  SetFTime(F, Time);
  Close(F);
  GetFAttr(F, Attr);
  FindFirst('dos_un?t.t*p', AnyFile, Search);
  UnpackTime(Search.Time, Parts);
  WriteLn(DosError, ' ', Search.Name, ' ', Search.Size, ' ', Search.Attr, ' ', Attr, ' ', Time, ' ',
    Parts.Year, ' ', Parts.Sec);
  FindNext(Search);
  WriteLn(DosError, ' ', FSearch('dos_unit.tmp', ''), ' ', FSearch('sh', '/none;/bin'));
  FindClose(Search);
  Erase(F);
  Exec('/bin/sh', '-c "exit 3"');
  WriteLn(DosError, ' ', DosExitCode);
end.
