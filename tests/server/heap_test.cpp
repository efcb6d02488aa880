#include "server/support/text.h"
#include "tests/server/client.h"
#include "tests/support/paths.h"
#include "tests/support/process.h"

#include <format>
#include <random>
#include <regex>
#include <sstream>

namespace pasj::test {
namespace {

std::string getHeapSection(Client &client) {
  const std::string text = client.requestFeature("hover").at("contents")["value"];
  const std::size_t start = text.find("\n\nHeap");
  return start == std::string::npos ? "" : text.substr(start + 2);
}

std::string getHeapHover(std::string_view program) {
  Client client(plainText);
  client.open("p.pas", program);
  return getHeapSection(client);
}

/// The numbers that the groups of `pattern` find in each match.
std::vector<long> extractNumbers(const std::string &text, const char *pattern) {
  const std::regex expression(pattern);
  std::vector<long> numbers;
  for (std::sregex_iterator match(text.begin(), text.end(), expression), end; match != end; ++match)
    for (std::size_t group = 1; group < match->size(); ++group)
      numbers.push_back(std::stol((*match)[group]));
  return numbers;
}

/// A type, and the statement that fills a variable `V` of it. With none, the variable is an
/// aggregate.
struct Case {
  std::string type;
  std::string statement = {};
};

/// The program `P`, with a type `Tn` and a global `Vn` for each case. `T` in a statement is `Tn`.
std::string createProgram(const std::vector<Case> &cases) {
  std::string types;
  std::string variables;
  std::string statements;
  for (std::size_t n = 0; n < cases.size(); ++n) {
    types += std::format("  T{} = {};\n", n, cases[n].type);
    variables += std::format("  V{0}: T{0};\n", n);
    const std::string statement = cases[n].statement.empty() ? "V := V" : cases[n].statement;
    statements += std::format(
        "  {{{}}}{};\n", n,
        std::regex_replace(statement, std::regex("\\b[TV]\\b"), "$&" + std::to_string(n)));
  }
  return "program P; {$mode objfpc}\nconst Seven = 7;\ntype\n" + types + "var\n" + variables +
         "begin\n" + statements + "end.\n";
}

void runChecked(const CommandLine &command, const TestDirectory &directory,
                std::string *out = nullptr) {
  const ProcessResult processResult = run(command, directory.path());
  REQUIRE_MESSAGE(processResult.code == 0, command[0], ": ", processResult.err);
  if (out != nullptr)
    *out = processResult.out;
}

/// By global: its object's size, and the bytes and number of all the objects that it holds.
std::map<std::string, std::vector<long>> measureGlobals(const TestDirectory &directory) {
  static const TestDirectory agent;
  if (!agent.has("agent.jar")) {
    agent.write("manifest", "Premain-Class: Measure\n");
    runChecked({"javac", "-d", ".", getSourceDirectory() / "tests/server/heap/Measure.java"},
               agent);
    runChecked({"jar", "cfm", "agent.jar", "manifest", "Measure.class"}, agent);
  }
  runChecked({getPasjExecutable(), "build", "p.pas", "-o", "out"}, directory);
  // So that no machine chooses a heap too large for compressed references.
  std::string out;
  runChecked({"java", "-Xmx1g", "-javaagent:" + (agent / "agent.jar").string(), "-cp", "out",
              "Measure", "P"},
             directory, &out);
  std::map<std::string, std::vector<long>> sizes;
  std::istringstream lines(out);
  std::string name;
  for (std::vector<long> size(3); lines >> name >> size[0] >> size[1] >> size[2];)
    sizes[name] = size;
  return sizes;
}

/// Hovers over the `New` or `SetLength` of each case, or else over its type.
void checkAgainstJvm(const std::vector<Case> &cases) {
  const std::string program = createProgram(cases);
  Client client(plainText);
  client.open("p.pas", program);
  const auto measured = measureGlobals(client.directory);
  for (std::size_t n = 0; n < cases.size(); ++n) {
    const bool isCall = cases[n].statement.ends_with(')');
    const std::string mark = isCall ? std::format("{{{}}}", n) : std::format("  T{}", n);
    client.moveCursor("p.pas", static_cast<Offset>(program.find(mark) + mark.size()));
    const std::string hoverSection = getHeapSection(client);
    INFO("T", n, " = ", cases[n].type, "; ", cases[n].statement, "\n", hoverSection);
    const std::vector<long> &expected = measured.at(std::format("V{}", n));
    const std::vector<long> parts = extractNumbers(hoverSection, R"((\d+) bytes =)");
    REQUIRE(!parts.empty());
    CHECK((hoverSection.contains("the pointer") ? parts.back() : parts.front()) == expected[0]);
    CHECK(extractNumbers(hoverSection, R"(total (\d+) bytes in (\d+) )") ==
          std::vector{expected[1], expected[2]});
  }
}

/// Records, objects and classes with random fields, which may be of the types before them.
std::vector<Case> createRandomCases(unsigned seed, std::size_t count) {
  std::mt19937 random(seed);
  const auto pick = [&](const std::vector<std::string> &all) { return all[random() % all.size()]; };
  std::vector<std::string> records = {"string[3]", "string[20]", "set of Char"};
  const std::vector<std::string> scalars = {
      "Byte",     "Boolean", "Char",        "Word",       "WideChar", "Longint",       "Single",
      "Int64",    "Double",  "set of 0..7", "AnsiString", "Pointer",  "array of Byte", "TObject",
      "Currency", "Byte",    "Word",        "Extended",   "PLongint", "WordBool"};
  int lastField = 0;
  const auto fields = [&](unsigned maxCount) {
    std::string text;
    for (auto left = random() % (maxCount + 1); left > 0; --left) {
      const std::string array =
          random() % 10 == 0 ? std::format("array[0..{}] of ", random() % 4) : "";
      text += std::format("f{}: {}{}; ", ++lastField, array,
                          pick(random() % 10 == 0 ? records : scalars));
    }
    return text;
  };
  std::vector<std::string> classes = {"TObject", "TInterfacedObject"};
  std::vector<std::string> objects;
  std::vector<Case> cases;
  while (cases.size() < count) {
    const std::string name = std::format("T{}", cases.size());
    const auto kind = random() % 8;
    if (kind < 4) {
      cases.push_back({"class(" + pick(classes) + ") " + fields(4) + "end", "V := T.Create"});
      classes.push_back(name);
    } else if (kind == 4) {
      const std::string parent = objects.empty() ? "" : "(" + pick(objects) + ")";
      cases.push_back({"object" + parent + " " + fields(3) + "end"});
      objects.push_back(name);
    } else {
      const std::string variants = kind == 5 ? "case Byte of 0: (a: Word); 1: (b: Double) " : "";
      cases.push_back({"record " + fields(7) + variants + "end"});
      records.push_back(name);
    }
  }
  return cases;
}

TEST_CASE("hover shows how a type is allocated and what it costs") {
  CHECK(getHeapHover("type ‸TPoint = record x: Double; name: string[9] end; begin end.") ==
        "Heap\n"
        "  new TPoint, then invokespecial TPoint.<init>:()V\n"
        "    24 bytes = header 8 + type tag 4 + fields 12 + padding 0\n"
        "  total 56 bytes in 2 objects; SizeOf 24");
  CHECK(getHeapHover("var ‸grid: array[1..3, 1..5] of Word; begin end.") ==
        "Heap\n"
        "  newarray short, length 15\n"
        "    48 bytes = header 8 + type tag 4 + length 4 + elements 30 + padding 2\n"
        "  total 48 bytes in 1 object; SizeOf 30");
  CHECK_CONTAINS(getHeapHover("{$mode objfpc} type ‸C = class n: Byte end; begin end."),
                 "SizeOf 8, InstanceSize 16");
  CHECK_CONTAINS(getHeapHover("var s: ‸AnsiString; begin end."), "an example length of 100");
  CHECK_CONTAINS(
      getHeapHover("procedure Q(n: Byte); var a: array of array of Byte;\n"
                   "procedure R; begin ‸SetLength(a, 2 + 1, n) end; begin end; begin end."),
      "an example length of 3 by 100");
  CHECK_CONTAINS(getHeapHover("var s: string; begin ‸SetLength(s, 3) end."), "nothing");
  CHECK_CONTAINS(
      getHeapHover("type O = object constructor Init; end; P = ^O;\n"
                   "constructor O.Init; begin end; var v: P; begin v := ‸New(P, Init) end."),
      "new O,");
}

TEST_CASE("hover shows no cost for what allocates nothing, or cannot be allocated") {
  for (const char *program : {
           "var ‸n: Longint; begin end.",
           "type R = record end; procedure Q(var ‸v: R); begin end; begin end.",
           "{$mode objfpc} var ‸o: TObject; begin end.",
           "{$mode objfpc} type ‸H = class helper for TObject end; begin end.",
           "type ‸A = array[Longint, Longint] of Byte; begin end.",
           "var p: Pointer; begin ‸New(p) end.",
           "begin ‸New end.",
           "var n: Byte; begin ‸SetLength(n, 1) end.",
           "begin ‸SetLength(unknown, 1) end.",
       })
    CHECK_MESSAGE(getHeapHover(program).empty(), std::string(program));
  CHECK_CONTAINS(getHeapHover("type ‸R = record inner: R end; begin end."), "in 1 object;");
}

TEST_CASE("the sizes in hover are those that the JVM reports") {
  checkAgainstJvm({
      {"record x, y: Double; name: string[9] end"},
      {"record end"},
      {"record log: Text; data: file of Word end", "Assign(V.log, '') "},
      {"array[1..7, 1..3] of Word"},
      {"array[1..5] of T0"},
      {"array[Boolean] of string[5]"},
      {"array[1..3] of AnsiString"},
      {"string[40]"},
      {"set of Char"},
      {"^T0", "New(V)"},
      {"^Longint", "New(V)"},
      {"^AnsiString", "New(V)"},
      {"^T3", "New(V)"},
      {"^T4", "New(V)"},
      {"^T7", "New(V)"},
      {"^T8", "New(V)"},
      {"AnsiString", "SetLength(V, 8)"},
      {"UnicodeString", "SetLength(V, 2)"},
      {"UnicodeString", "SetLength(V, 12)"},
      {"array of Int64", "SetLength(V, Seven * 3)"},
      {"array of T0", "SetLength(V, 9)"},
      {"array of T3", "SetLength(V, 2)"},
      {"array of array of Boolean", "SetLength(V, 3, Seven)"},
      {"array of array of T4", "SetLength(V, 2, 3)"},
      {"array of AnsiString", "SetLength(V, 4, 30)"},
      {"array of Byte", "SetLength(V, 100) "},
  });
}

TEST_CASE("the sizes of random records, objects and classes are those that the JVM reports") {
  for (const unsigned seed : {1U, 2U, 3U})
    checkAgainstJvm(createRandomCases(seed, 200));
}

/// The allocating instructions in the method `Make`, as javap lists them, without pool indices.
std::vector<std::string> listAllocations(const TestDirectory &directory) {
  runChecked({getPasjExecutable(), "build", "p.pas", "-o", "out"}, directory);
  std::string listing;
  runChecked({"javap", "-J-XX:TieredStopAtLevel=1", "-c", "-p", "out/P.class"}, directory,
             &listing);
  listing.erase(0, listing.find(" Make("));
  listing.erase(listing.find("\n\n"));
  std::erase(listing, '"');
  const std::regex allocation(
      R"(: (new|newarray|anewarray|multianewarray|invokespecial) +(?:#.*// \w+ )?(\S+))");
  std::vector<std::string> result;
  for (std::sregex_iterator match(listing.begin(), listing.end(), allocation), end; match != end;
       ++match)
    result.push_back(match->format("$1 $2"));
  return result;
}

TEST_CASE("the instruction in hover is the one in the bytecode") {
  const std::vector<std::pair<const char *, std::vector<std::string>>> cases = {
      {"var ‸v: R; begin v.x := 1", {"new R", "invokespecial R.<init>:()V"}},
      {"var v: ^R; begin ‸New(v)", {"new R", "invokespecial R.<init>:()V"}},
      {"var v: ^Double; begin ‸New(v)", {"newarray double"}},
      {"var ‸v: string[9]; begin v[1] := 'a'", {"newarray byte"}},
      {"var ‸v: array[1..2] of AnsiString; begin v[1] := ''", {"anewarray pasj/rt/AnsiString"}},
      {"var v: array of Word; begin ‸SetLength(v, 5)", {"newarray short"}},
      // However many dimensions it has, an array of scalars takes one instruction.
      {"var ‸v: array[1..2, 0..3, Boolean] of Longint; begin v[1, 1, True] := 1", {"newarray int"}},
  };
  for (const auto &[body, instructions] : cases) {
    Client client(plainText);
    client.open("p.pas", std::format("program P; type R = record x: Byte end;\n"
                                     "procedure Make; {} end; begin Make end.",
                                     body));
    CHECK(listAllocations(client.directory) == instructions);
    for (const std::string &instruction : instructions)
      CHECK_CONTAINS(getHeapSection(client), " " + instruction);
  }
}

} // namespace
} // namespace pasj::test
