function KeyPressed: Boolean;
begin
  Result := Crt.KeyPressed;
end;

function ReadKey: Char;
begin
  Result := Crt.ReadKey;
end;

procedure Delay(Milliseconds: Word);
begin
  Crt.Delay(Milliseconds);
end;

procedure Sound(Hertz: Word);
begin
  Crt.Sound(Hertz);
end;

procedure NoSound;
begin
  Crt.NoSound;
end;

procedure TextMode(Mode: Word);
begin
  Crt.TextMode(Mode);
end;

procedure ClrScr;
begin
  Crt.ClrScr;
end;

procedure ClrEol;
begin
  Crt.ClrEol;
end;

procedure GotoXY(X, Y: Byte);
begin
  Crt.GotoXY(X, Y);
end;

procedure TextColor(Color: Byte);
begin
  Crt.TextColor(Color);
end;

procedure TextBackground(Color: Byte);
begin
  Crt.TextBackground(Color);
end;
