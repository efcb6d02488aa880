// Programs past the JVM's limits compile, and run on a real JVM. Those past our own are rejected.
#include "server/support/platform.h"
#include "tests/compiler/project.h"
#include "tests/support/paths.h"
#include "tests/support/process.h"

#include <doctest/doctest.h>
#include <format>
#include <fstream>

namespace pasj::test {
namespace {

void checkOutput(const std::string &program, const std::string &expected) {
  const platform::TemporaryDirectory directory;
  std::ofstream(directory.path() / "large.pas") << program;
  const ProcessResult result = run({getPasjExecutable(), "run", "large.pas"}, directory.path());
  INFO(result.err.substr(0, 500));
  CHECK(result.code == 0);
  CHECK(result.out == expected);
}

/// Builds `program`, with `include` as part.inc, within 3 GiB of memory and a minute of CPU time.
/// Returns standard error.
std::string buildInvalidProgram(const std::string &program, const std::string &include = "") {
  const platform::TemporaryDirectory directory;
  std::ofstream(directory.path() / "large.pas") << program;
  std::ofstream(directory.path() / "part.inc") << include;
  const ProcessResult result =
      run({"sh", "-c", R"(ulimit -v 3145728; ulimit -t 60; exec "$0" build large.pas)",
           getPasjExecutable()},
          directory.path());
  INFO(program.substr(0, 100), "\nactual: ", result.err.substr(0, 500));
  CHECK(result.code == 1);
  return result.err;
}

void checkRejected(const std::string &expectedMessage, const std::string &program,
                   const std::string &include = "") {
  const std::string errors = buildInvalidProgram(program, include);
  INFO(program.substr(0, 100), "\nactual: ", errors.substr(0, 500));
  CHECK(errors.substr(0, errors.find('\n')).contains(expectedMessage));
}

TEST_CASE("a file past the limits on size is rejected") {
  checkRejected("too large", std::string(maxSourceBytes + 1, ' '));
  checkRejected("too large", "begin " + repeat("{$i part.inc}", 21) + " end.",
                std::string(1'000'000, ';'));
  checkRejected("more than 2 GiB", "var a: array[0..1 shl 20, 0..1 shl 20] of byte; begin end.");
}

TEST_CASE("every kind of nesting is rejected past its limit") {
  for (const auto &[start, level] : {std::pair("", "begin "),
                                     {"begin ", "if true then "},
                                     {"begin ", "if true then else "},
                                     {"begin Write(", "("},
                                     {"begin Write(", "not "},
                                     {"begin Write(", "1 + "},
                                     {"begin Write(", "Abs("},
                                     {"begin p", "^.a[1]"},
                                     {"type T = ", "array of "},
                                     {"type T = ", "record a: "},
                                     {"const c: byte = ", "("},
                                     {"", "procedure P; "}})
    checkRejected("nested too deeply", start + repeat(level, 100'000) + "x end.");
  checkRejected("nested too deeply", repeat("{$ifndef X}", 100'000) + "begin end.");
  checkRejected("nested too deeply", repeat("{$push}", 100'000) + "begin end.");
}

TEST_CASE("includes, macros and generics that expand exponentially are rejected") {
  checkRejected("32 deep", "{$i part.inc} begin end.", "{$i part.inc}{$i part.inc}");
  checkRejected("10,000 times", repeat("{$i part.inc}", 10'001) + "begin end.");

  std::string macros = "{$macro on}{$define m0 := ;}";
  for (int level = 1; level <= 30; ++level)
    macros += std::format("{{$define m{0} := m{1} m{1}}}", level, level - 1);
  checkRejected("a million times", macros + "begin m30 end.");

  checkRejected("specialized too deeply",
                "{$mode delphi} type A<T> = class end; B<T> = class end;"
                "G<T> = class x: G<A<T>>; y: G<B<T>> end; var v: G<byte>; begin end.");
}

TEST_CASE("constants that grow exponentially are rejected") {
  std::string constants = "{$H+} const s0 = 'ab';";
  for (int level = 1; level <= 40; ++level)
    constants += std::format("s{0} = s{1} + s{1};", level, level - 1);
  checkRejected("16 million characters", constants + "begin end.");
}

TEST_CASE("types and expressions that each refer to their predecessor twice take linear time") {
  std::string records = "type R0 = record end;";
  std::string others = "type A0 = record end; P0 = procedure; Q0 = procedure;";
  for (int level = 1; level <= 60; ++level) {
    records += std::format("R{0} = record a, b: R{1} end;", level, level - 1);
    others += std::format("A{0} = record a, b: array of A{1} end;"
                          "P{0} = procedure(a, b: P{1}); Q{0} = procedure(a, b: Q{1});",
                          level, level - 1);
  }
  checkRejected("100,000 fields", records + "begin end.");
  checkOutput(others +
                  "var a, b: A60; p: P60; q: Q60; s: ansistring;"
                  "begin a := b; p := q; s := 'x'; {$R+} Write(" +
                  repeat("Copy(", 60) + "s" + repeat(", 1, 2)[1] + s", 60) + ") end.",
              "xx");
}

TEST_CASE("sets and addresses nest in linear time") {
  checkOutput("var s: set of byte; i: byte; a: array[0..1] of record v: longint end; begin Write(" +
                  repeat("Ord([", 61) + "i" + repeat("] <= s + [0])", 61) + ", " +
                  repeat("PLongint(@a[", 60) + "i" + repeat("].v)^", 60) + ") end.",
              "10");
}

TEST_CASE("directives and constant strings take linear space") {
  checkRejected("'Absent'",
                repeat("{$define D#} procedure P#; begin end;\n", 40'000) + "begin Absent end.");
  checkRejected("'Absent'", "{$H+} const s = ''" +
                                repeat(" + 'forty characters, give or take a few: #'\n", 20'000) +
                                "; begin Absent end.");
}

TEST_CASE("too many conditions on declarations are rejected") {
  checkRejected("so many conditions", "const c = 1; procedure P; begin " + repeat(";", 1'000'000) +
                                          " end;" + repeat("{$if c > 0}{$endif}", 30) +
                                          "begin end.");
}

TEST_CASE("a name that is too long for a class file is rejected") {
  const std::string name(70'000, 'a');
  checkRejected("the length of a name", "var " + name + ": byte; begin " + name + " := 1 end.");
}

TEST_CASE("a unit reports at most 1,000 diagnostics") {
  const std::string errors =
      buildInvalidProgram(repeat("procedure P#; begin Absent# end;\n", 20'000) + "begin end.");
  CHECK(errors.contains("'Absent1'"));
  CHECK(!errors.contains("'Absent1001'"));
}

TEST_CASE("a routine over 64 KiB keeps its locals, loops and jumps") {
  const std::string steps = repeat("Inc(sum, #); if sum < 0 then goto done;\n", 4000);
  checkOutput(
      "function Long(var iterations: longint): int64; label again, done;"
      "var sum: int64; i: longint; trace: string; begin sum := 0; trace := '';"
      "again: Inc(iterations); for i := 1 to 9 do begin if i = 1 then Continue;" +
          steps + "trace := trace + Chr(48 + i); if i = 3 then Break end;" + steps +
          "if iterations < 2 then goto again; Write(trace, ' '); Exit(sum); done: Long := -1 end;"
          "var n: longint; begin Write(Long(n), ' ', n) end.",
      "2323 48012000 2");
}

TEST_CASE("a recursive routine over 64 KiB leaves through its finally part") {
  checkOutput("{$mode objfpc} function Deep(n: integer): integer; begin Result := 0; try " +
                  repeat("Result := Result + n * # mod 2;\n", 8000) +
                  "if n = 0 then Exit; Result += Deep(n - 1) finally Write(n) end end;"
                  "begin Write(' ', Deep(3)) end.",
              " 01238000");
}

TEST_CASE("a case statement has 5,000 labels") {
  checkOutput("var i: longint; sum: int64; begin for i := 0 to 5001 do case i of " +
                  repeat("#: sum := sum + # * i;\n", 5000) + "else Write('-') end; Write(sum) end.",
              "--41679167500");
}

TEST_CASE("a sum has 10,000 terms") {
  checkOutput("var x: longint; begin x := 2; Write(0" + repeat(" + x * #\n", 10'000) + ") end.",
              "100010000");
}

TEST_CASE("a condition has 10,000 terms") {
  checkOutput("var x: longint; begin for x := 10000 to 10001 do Write(false" +
                  repeat(" or (x = #)\n", 10'000) + ") end.",
              "TRUEFALSE");
}

TEST_CASE("an else-if chain has 2,000 branches") {
  checkOutput("procedure Report(n: longint); begin " +
                  repeat("if n = # then Write('is ', #, ' ', n + #, ' ') else\n", 2000) +
                  "Write('none') end; begin Report(1); Report(2000); Report(0) end.",
              "is 1 2 is 2000 4000 none");
}

TEST_CASE("typed constants are huge") {
  checkOutput(
      "const numbers: array[0..100000] of longint = (0" + repeat(", #\n", 100'000) +
          "); items: array[0..9000] of record name: string[7]; size: real end = ((name: '')" +
          repeat(", (name: 'n#'; size: #.5)\n", 9000) +
          "); begin Write(numbers[100000], items[9000].name, items[8999].size:7:1) end.",
      "100000n9000 8999.5");
}

TEST_CASE("a literal has 70,000 characters") {
  const std::string text = repeat("caf\xE9 ", 14'000);
  checkOutput("{$H+} var s: string; begin s := '" + text + "'; Write(s) end.", text);
}

TEST_CASE("constants overflow a constant pool") {
  checkOutput("var x: int64; begin " + repeat("x := x + #000000000;\n", 40'000) + "Write(x) end.",
              "800020000000000000");
}

TEST_CASE("routines and variables overflow a constant pool") {
  checkOutput(repeat("var v#: longint; procedure P#; begin v# := # end;\n", 15'000) + "begin " +
                  repeat("P#; ", 15'000) + "Write(v1 + v15000) end.",
              "15001");
}

TEST_CASE("a nested routine uses 300 outer variables") {
  checkOutput("procedure Outer(depth: byte); var " + repeat("v#: int64; ", 300) +
                  "procedure Inner; begin " + repeat("Inc(v#, depth); ", 300) + "end; begin " +
                  repeat("v# := #; ", 300) + "Inner; if depth < 2 then Outer(2); Write(0" +
                  repeat(" + v#", 300) + ", ' ') end; begin Outer(1) end.",
              "45750 45450 ");
}

} // namespace
} // namespace pasj::test
