{ Ctrl-C ends a program that never asks for a key, and leaves the terminal as it was. }
program Interrupt;
uses Crt;
begin
  ClrScr;
  Write('Stop me?');
  repeat
    Delay(10);
  until False;
end.
