program Units;
uses Ping, Games.Pong;
var Name: string;
begin
  Name := 'main'; WriteLn(Name, Ping.Name, Games.Pong.Name, Units.Name, Shared);
  Serve(3); System.WriteLn(Ping.Ball.Hits); Halt(3)
end.
