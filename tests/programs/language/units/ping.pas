unit Ping;
interface
type TBall = record Hits: Integer end;
const Name = 'ping'; Shared = 1;
var Ball: TBall;
procedure Serve(N: Integer);
implementation
uses Games.Pong;
procedure Serve(N: Integer); begin Write('ping '); Inc(Ball.Hits); if N > 0 then Return(Ball, N - 1) end;
initialization WriteLn('ping starts'); Ball.Hits := 100
finalization WriteLn('ping ends ', ExitCode); Flush(Output)
end.
