{ Generic collections: a breadth-first search with a queue, a dictionary and a sorted list. }
program Search;
{$mode delphi}

uses
  Generics.Collections;

const
  Modulus = 2500009;

var
  distances: TDictionary<Integer, Integer>;
  waiting: TQueue<Integer>;
  far: TList<Integer>;

procedure Visit(state, distance: Integer);
begin
  if not distances.ContainsKey(state) then
  begin
    distances.Add(state, distance);
    waiting.Enqueue(state);
  end;
end;

var
  state, distance: Integer;
  entry: TPair<Integer, Integer>;
  check: Int64;

begin
  distances := TDictionary<Integer, Integer>.Create;
  waiting := TQueue<Integer>.Create;
  far := TList<Integer>.Create;
  Visit(1, 0);
  while waiting.Count > 0 do
  begin
    state := waiting.Dequeue;
    distance := distances[state] + 1;
    Visit((state + 1) mod Modulus, distance);
    Visit(state * 2 mod Modulus, distance);
    Visit(state * 7 mod Modulus, distance);
  end;
  for entry in distances do
    if entry.Value > 14 then
      far.Add(entry.Key);
  far.Sort;
  check := 0;
  for state in far do
    check := (check * 31 + state) mod 1000000007;
  WriteLn(distances.Count, ' ', far.Count, ' ', check);
  far.Free;
  waiting.Free;
  distances.Free;
end.
