{$mode objfpc}
program Runtime;
type &Object = record int, &class, this, hashCode: Integer end; &String = record null: Char end;
  Thread = class toString_, wait: Integer; procedure notify; function getClass: Integer; procedure finalize; end;
  java = (native, volatile, synchronized); pasj = record copy, assign, clone: &Object end;
var static, void: &Object; lang: &String; t: Thread; long: pasj;
procedure Thread.notify; begin Inc(wait) end;
function Thread.getClass: Integer; begin Result := wait end;
procedure Thread.finalize; begin WriteLn('never called') end;
procedure main; type Item = record A: Char end; var x: Item;
  procedure run; begin x.A := 'm' end;
begin run; Write(x.A) end;
procedure run; type ITEM = record A: Real end; var x: Item;
  procedure run; begin x.A := 1 end;
begin run; Write(x.A:2:0) end;
procedure wait; begin Write('w') end;
function toString: Integer; begin Result := 4 end;
begin
  static.int := 1; static.&class := 2; void := static; long.clone := void; lang.null := 'n';
  t := Thread.Create; t.notify; main; run; wait;
  WriteLn(long.clone.int, void.&class, lang.null, t.getClass, volatile, toString)
end.
