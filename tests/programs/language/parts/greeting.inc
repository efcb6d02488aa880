procedure Greet;
begin WriteLn({$i words}) end;
