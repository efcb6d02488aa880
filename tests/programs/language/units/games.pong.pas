unit Games.Pong;
interface
uses Ping;
const Name = 'pong'; Shared = 2;
procedure Return(var Ball: TBall; N: Integer);
implementation
procedure Return(var Ball: TBall; N: Integer); begin Write('pong '); Inc(Ball.Hits); Serve(N) end;
initialization WriteLn('pong starts')
finalization WriteLn('pong ends'); Flush(Output) { fpc would lose this line in a file }
end.
