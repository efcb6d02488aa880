// The whole report and the exit code of a program that ends with a run-time error.
#include "server/support/platform.h"
#include "tests/support/paths.h"
#include "tests/support/process.h"

#include <doctest/doctest.h>
#include <fstream>

namespace pasj::test {
namespace {

/// Runs `program` as main.pas. It must write "before" to standard output, and then fail.
void checkErrorReport(const std::string &program, int expectedExitCode,
                      const std::string &expectedReport) {
  const platform::TemporaryDirectory directory;
  std::ofstream(directory.path() / "main.pas") << program;
  const ProcessResult result = run({getPasjExecutable(), "run", "main.pas"}, directory.path());
  CHECK(result.out == "before");
  CHECK(result.err == expectedReport);
  CHECK(result.code == expectedExitCode);
}

TEST_CASE("the report of a range error lists the nested calls") {
  checkErrorReport(R"({$R+}
var Scores: array[10..20] of Integer;
procedure Fill(Last: Integer);
  procedure Store(Index: Integer);
  begin
    Scores[Index] := 1
  end;
begin
  Store(Last)
end;
begin
  Write('before');
  Fill(27)
end.)",
                   201,
                   "Runtime error 201 at main.pas:6: range check error\n"
                   "  in Store (main.pas:6)\n"
                   "  in Fill (main.pas:9)\n"
                   "  in main (main.pas:13)\n");
}

TEST_CASE("the report of a nil dereference names its line") {
  checkErrorReport(R"(type TNode = record Value: Integer end;
var Head: ^TNode;
begin
  Write('before');
  WriteLn(Head^.Value)
end.)",
                   216,
                   "Runtime error 216 at main.pas:5: access through a nil pointer\n"
                   "  in main (main.pas:5)\n");
}

TEST_CASE("the report of an unhandled exception names its class and message") {
  checkErrorReport(
      R"({$mode objfpc}
uses SysUtils;
type EEmptyStack = class(Exception);
procedure Pop;
begin
  raise EEmptyStack.Create('the stack is empty')
end;
begin
  Write('before');
  Pop
end.)",
      217,
      "Runtime error 217 at main.pas:6: unhandled exception EEmptyStack: the stack is empty\n"
      "  in Pop (main.pas:6)\n"
      "  in main (main.pas:10)\n");
}

TEST_CASE("the report of an I/O error names its cause") {
  checkErrorReport(R"(var Data: Text;
begin
  Write('before');
  Assign(Data, 'absent.txt');
  Reset(Data)
end.)",
                   2,
                   "Runtime error 2 at main.pas:5: file not found\n"
                   "  in main (main.pas:5)\n");
}

} // namespace
} // namespace pasj::test
