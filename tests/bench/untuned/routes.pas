{ Contest style: reads a large graph, runs Dijkstra with a heap, and writes every distance. }
program Routes;

const
  maxn = 500000;
  maxm = 3000000;

var
  head: array[1..maxn] of longint;
  dist: array[1..maxn] of int64;
  next, dest, cost: array[1..maxm] of longint;
  hv: array[1..maxm] of longint;
  hd: array[1..maxm] of int64;
  n, m, i, u, e, size: longint;
  d: int64;

procedure swap(a, b: longint);
var
  t: int64;
begin
  t := hv[a]; hv[a] := hv[b]; hv[b] := t;
  t := hd[a]; hd[a] := hd[b]; hd[b] := t;
end;

procedure push(v: longint);
var
  i: longint;
begin
  inc(size);
  hv[size] := v;
  hd[size] := dist[v];
  i := size;
  while (i > 1) and (hd[i] < hd[i div 2]) do
  begin
    swap(i, i div 2);
    i := i div 2;
  end;
end;

procedure pop;
var
  i: longint;
begin
  swap(1, size);
  dec(size);
  i := 2;
  while i <= size do
  begin
    if (i < size) and (hd[i + 1] < hd[i]) then inc(i);
    if hd[i] >= hd[i div 2] then break;
    swap(i, i div 2);
    i := i * 2;
  end;
end;

begin
  readln(n, m);
  for i := 1 to m do
  begin
    readln(u, dest[i], cost[i]);
    next[i] := head[u];
    head[u] := i;
  end;
  for i := 2 to n do dist[i] := 1000000000000;
  push(1);
  while size > 0 do
  begin
    u := hv[1];
    d := hd[1];
    pop;
    if d > dist[u] then continue;
    e := head[u];
    while e <> 0 do
    begin
      if d + cost[e] < dist[dest[e]] then
      begin
        dist[dest[e]] := d + cost[e];
        push(dest[e]);
      end;
      e := next[e];
    end;
  end;
  for i := 1 to n do writeln(i, ' ', dist[i]);
end.
