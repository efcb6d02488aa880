{ What the benchmarks use and the library of fpc's JVM back end lacks. It is loaded with -FaShim. }
unit Shim;
{$mode objfpc}{$H+}

interface

type
  TInterfacedObject = class
  end;

procedure WriteLn(number: Int64);
procedure WriteLn(const a, b, c: string; number: Int64; const d: string);

implementation

uses
  jdk15;

procedure WriteLn(number: Int64);
begin
  JLSystem.fout.println(number);
end;

procedure WriteLn(const a, b, c: string; number: Int64; const d: string);
begin
  JLSystem.fout.print(UnicodeString(a + b + c));
  JLSystem.fout.print(number);
  JLSystem.fout.println(UnicodeString(d));
end;

end.
