#include "tests/bench/generator.h"

#include <algorithm>
#include <array>
#include <format>
#include <random>

namespace pasj::test {
namespace {

constexpr std::string_view opening = R"(program Generated;

var
  checksum: Longint;

procedure Mix(amount: Longint);
begin
  checksum := (checksum * 31 + Abs(amount) mod 1000) mod 1000003;
end;

)";

// Each declares `Task{0}`; {1} and {2} are small numbers that vary.
constexpr std::array<std::string_view, 7> tasks = {
    R"(type
  TAccount{0} = record
    id, balance: Longint;
    owner: string[{2}];
    frozen: Boolean;
  end;

// Moves money unless either side is frozen.
function Transfer{0}(var source, target: TAccount{0}; amount: Longint): Boolean;
begin
  Transfer{0} := False;
  if source.frozen or target.frozen or (source.balance < amount) then
    Exit;
  source.balance := source.balance - amount;
  target.balance := target.balance + amount;
  Transfer{0} := True;
end;

procedure Task{0};
var
  accounts: array[1..{2}] of TAccount{0};
  i: Integer;
begin
  for i := 1 to {2} do
    with accounts[i] do
    begin
      id := i;
      balance := i * {1};
      owner := 'client ' + Chr(Ord('A') + i mod 26);
      frozen := i mod {1} = 0;
    end;
  for i := 2 to {2} do
    if Transfer{0}(accounts[i], accounts[i - 1], {2}) then
      Mix(accounts[i].balance + Length(accounts[i].owner));
end;
)",
    R"(const
  Size{0} = {2};

var
  scores{0}: array[0..Size{0}] of Longint;

procedure Task{0};
var
  i, j, held: Longint;
begin
  for i := 0 to Size{0} do
    scores{0}[i] := (i * {1} + checksum) mod 101;
  for i := 1 to Size{0} do
  begin
    held := scores{0}[i];
    j := i;
    while (j > 0) and (scores{0}[j - 1] > held) do
    begin
      scores{0}[j] := scores{0}[j - 1];
      Dec(j);
    end;
    scores{0}[j] := held;
  end;
  Mix(scores{0}[Size{0} div 2]);
end;
)",
    R"((* Shifts the letters, and drops the punctuation. *)
function Encode{0}(const plain: string): string;
var
  coded: string;
  i: Integer;
begin
  coded := '';
  for i := 1 to Length(plain) do
    case plain[i] of
      'a'..'z': coded := coded + Chr(Ord('a') + (Ord(plain[i]) + {1}) mod 26);
      'A'..'Z', '0'..'9': coded := coded + plain[i];
      ' ': coded := coded + '_';
    end;
  Encode{0} := coded;
end;

procedure Task{0};
var
  line, digits: string;
begin
  Str(checksum mod {2}, digits);
  line := Encode{0}('Order {0} has ' + digits + ' items, it''s said.');
  Delete(line, Pos('_', line), {1});
  if Length(line) > 100 then
    WriteLn('too long: ', line, ' (', Length(line), ')');
  Mix(Ord(line[Length(line)]) + Length(Copy(line, 2, {2})));
end;
)",
    R"(type
  PLink{0} = ^TLink{0};
  TLink{0} = record
    key: Longint;
    next: PLink{0};
  end;

procedure Push{0}(var head: PLink{0}; key: Longint);
var
  link: PLink{0};
begin
  New(link);
  link^.key := key;
  link^.next := head;
  head := link;
end;

procedure Task{0};
var
  head, spent: PLink{0};
  i: Longint;
begin
  head := nil;
  for i := {2} downto 1 do
    Push{0}(head, i xor {1});
  repeat
    Mix(head^.key);
    spent := head;
    head := head^.next;
    Dispose(spent);
  until head = nil;
end;
)",
    R"(procedure Task{0};
var
  grid: array[1..{1}, 1..{2}] of Integer;
  row, column, filled: Integer;

  procedure Flood(r, c: Integer);
  begin
    if (r < 1) or (r > {1}) or (c < 1) or (c > {2}) then
      Exit;
    if grid[r, c] <> 0 then
    begin
      grid[r, c] := 0;
      Inc(filled);
      Flood(r + 1, c);
      Flood(r, c + 1);
      Flood(r - 1, c);
    end;
  end;

begin
  for row := 1 to {1} do
    for column := 1 to {2} do
      grid[row, column] := (row * column + checksum) mod 7;
  filled := 0;
  Flood(1, 1);
  Mix(filled);
end;
)",
    R"(function Area{0}(left, right: Double; slices: Integer): Double;
var
  width, x, sum: Double;
  i: Integer;
begin
  width := (right - left) / slices;
  sum := 0;
  for i := 0 to slices - 1 do
  begin
    x := left + (i + 0.5) * width;
    sum := sum + Sqrt(Sqr(x) + {1}) * width;
  end;
  Area{0} := sum;
end;

procedure Task{0};
begin
  Mix(Round(Area{0}(0, {1}.25, {2}) * 10));
end;
)",
    R"(type
  TState{0} = (Idle{0}, Busy{0}, Blocked{0}, Done{0});

procedure Task{0};
var
  state: TState{0};
  seen: set of TState{0};
  ticks: Word;
begin
  state := Idle{0};
  seen := [];
  ticks := 0;
  while state <> Done{0} do
  begin
    seen := seen + [state];
    ticks := ticks + 1;
    if ticks >= {2} then
      state := Done{0}
    else if Odd(ticks shr 1) and not (Blocked{0} in seen) then
      state := Succ(state)
    else
      state := Idle{0};
  end;
  Mix(ticks * {1} + Ord(Blocked{0} in seen));
end;
)"};

constexpr std::string_view classDeclarations = R"(const
  Size{0} = {0};

type
  IPriced{0} = interface
    function Price(count: Longint): Longint;
  end;

  TItem{0} = class(TInterfacedObject, IPriced{0})
  private
    FCost: Longint;
    procedure SetCost(value: Longint);
  public
    constructor Create(start: Longint);
    function Price(count: Longint): Longint; virtual;
    property Cost: Longint read FCost write SetCost;
  end;

  TOffer{0} = class(TItem{0})
    function Price(count: Longint): Longint; override;
  end;

)";

constexpr std::string_view classBodies = R"(constructor TItem{0}.Create(start: Longint);
begin
  inherited Create;
  Cost := start;
end;

procedure TItem{0}.SetCost(value: Longint);
begin
  Mix(value - FCost);
  FCost := value;
end;

function TItem{0}.Price(count: Longint): Longint;
begin
  Result := Cost * count;
end;

function TOffer{0}.Price(count: Longint): Longint;
begin
  Result := inherited Price(count - count div 3);
end;

procedure Batch{0};
var
  item: IPriced{0};
begin
  item := TOffer{0}.Create(Size{0});
  Mix(item.Price(7));
end;

)";

constexpr int tasksPerBatch = 20;

} // namespace

std::string generateProgram(std::size_t lines, bool usesNew) {
  std::minstd_rand random;
  std::string text(opening);
  std::string batch;
  std::string mainBlock;
  std::size_t written = std::ranges::count(opening, '\n');
  for (int number = 1; written < lines; ++number) {
    const auto small = 2 + random() % 7;
    const auto large = 10 + random() % 20;
    std::string_view pattern;
    do
      pattern = tasks[random() % tasks.size()];
    while (!usesNew && pattern.contains("New("));
    const std::string task = std::vformat(pattern, std::make_format_args(number, small, large));
    text += task + "\n";
    batch += std::format("  Task{};\n", number);
    written += std::ranges::count(task, '\n') + 2;
    if (number % tasksPerBatch == 0 || written >= lines) {
      text += std::format("procedure Batch{};\nbegin\n{}end;\n\n", number, batch);
      mainBlock += std::format("  Batch{};\n", number);
      batch.clear();
      written += 5;
    }
  }
  return text + "begin\n  checksum := 1;\n" + mainBlock + "  WriteLn(checksum);\nend.\n";
}

std::string generateClassUnit(std::size_t lines) {
  const std::size_t linesPerClass =
      std::ranges::count(classDeclarations, '\n') + std::ranges::count(classBodies, '\n') + 1;
  std::string declarations;
  std::string bodies(opening.substr(opening.find("var")));
  std::string mainBlock;
  for (std::size_t number = 1; number <= lines / linesPerClass; ++number) {
    declarations += std::format(classDeclarations, number);
    bodies += std::format(classBodies, number);
    mainBlock += std::format("  Batch{};\n", number);
  }
  return std::format("unit Generated;\n{{$mode objfpc}}\n\ninterface\n\n{}implementation\n\n{}"
                     "begin\n{}  WriteLn(checksum);\nend.\n",
                     declarations, bodies, mainBlock);
}

} // namespace pasj::test
