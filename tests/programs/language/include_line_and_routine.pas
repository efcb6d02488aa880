{ The line, routine and file of an include directive are equal in every build. }
program include_line_and_routine;
{$mode objfpc}
procedure PrintLocation;
begin WriteLn({$I %LINE%}, ' ', {$I %CURRENTROUTINE%}, ' ', {$I %FILE%}) end;
begin
  PrintLocation;
end.
