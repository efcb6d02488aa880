// A program with one error has one diagnostic, with the expected position and message, and its fix
// leaves no error. refresh_messages.sh rewrites the expected messages in diagnostic_cases.txt.
#include "tests/compiler/project.h"
#include "tests/support/paths.h"

#include <algorithm>
#include <cstdlib>
#include <doctest/doctest.h>
#include <fstream>
#include <stdexcept>

namespace pasj::test {
namespace {

constexpr std::string_view positionMarker = "‸";
constexpr std::string_view messagePrefix = "> ";

struct DiagnosticCase {
  std::string diagnosticName; // of a row of diagnostics.def
  std::string source;         // without `positionMarker`
  bool requiresFix = false;
  std::size_t expectedOffset = std::string::npos; // `npos` if the case has no marker
  std::string expectedMessage;
  std::string fileLines; // its lines in the file up to the message, with the preceding comments
};

std::filesystem::path getCasesPath() {
  return getSourceDirectory() / "tests/compiler/diagnostic_cases.txt";
}

/// Returns the program for `diagnosticName` that is too large for the file, or is not UTF-8.
std::string generateSource(std::string_view diagnosticName) {
  if (diagnosticName == "FileTooLarge")
    return "‸" + std::string(maxSourceBytes + 1, ' ');
  if (diagnosticName == "NestedTooDeeply")
    return repeat("begin ", 100'000);
  if (diagnosticName == "TooManyOverloads")
    return repeat("type E# = (v#); procedure P(e: E#); begin end;\n", 1001) + "begin end.";
  if (diagnosticName == "TooManyAncestors") {
    std::string classes = "{$mode objfpc} type C0 = class end;";
    for (int depth = 1; depth <= 1000; ++depth)
      classes += "C" + std::to_string(depth) + " = class(C" + std::to_string(depth - 1) + ") end;";
    return classes + "begin end.";
  }
  if (diagnosticName == "Utf16Source")
    return std::string("‸\xFF\xFE") + 'b' + '\0';
  if (diagnosticName == "JvmLimit")
    return "procedure ‸P(" + repeat("a#, ", 300) + "z: byte); begin end; begin P(" +
           repeat("0, ", 300) + "0) end.";
  throw std::invalid_argument("no generated program for " + std::string(diagnosticName));
}

/// Parses diagnostic_cases.txt, whose first lines describe its format.
std::vector<DiagnosticCase> readCases() {
  std::vector<DiagnosticCase> cases;
  std::string commentLines;
  std::ifstream input(getCasesPath());
  for (std::string line; std::getline(input, line);) {
    if (line.empty() || line.starts_with('#')) {
      commentLines += line + "\n";
    } else if (line.starts_with(messagePrefix)) {
      cases.back().expectedMessage = line.substr(messagePrefix.size());
    } else if (line.starts_with(' ')) {
      cases.back().source += "\n" + line.substr(2);
      cases.back().fileLines += line + "\n";
    } else {
      const std::size_t nameEnd = line.find_first_of("! ");
      cases.push_back({.diagnosticName = line.substr(0, nameEnd),
                       .source = line.substr(line.find(' ') + 1),
                       .requiresFix = line[nameEnd] == '!',
                       .fileLines = std::exchange(commentLines, "") + line + "\n"});
    }
  }
  for (DiagnosticCase &testCase : cases) {
    if (testCase.source == "{generated}")
      testCase.source = generateSource(testCase.diagnosticName);
    testCase.expectedOffset = testCase.source.find(positionMarker);
    if (testCase.expectedOffset != std::string::npos)
      testCase.source.erase(testCase.expectedOffset, positionMarker.size());
  }
  REQUIRE(!cases.empty());
  return cases;
}

void writeCases(const std::vector<DiagnosticCase> &cases) {
  std::ofstream output(getCasesPath());
  for (const DiagnosticCase &testCase : cases) {
    output << testCase.fileLines;
    if (!testCase.expectedMessage.empty())
      output << messagePrefix << testCase.expectedMessage << '\n';
  }
}

/// The program of a case, with the units and include files that any case may use.
struct CaseProject : Project {
  CaseProject(const DiagnosticCase &testCase, Purpose purpose) : Project(testCase.source, purpose) {
    add("itself.inc", "{$i itself.inc}");
    add("misnamed.pas", "unit Other; interface implementation end.");
    add("wide.pas", std::string("\xFF\xFEu") + '\0');
    add("blank.pas", "");
    add("circle.pas", "unit Circle; interface uses Main; implementation end.");
    add("hidden.pas", "{$mode objfpc} unit Hidden; interface type T = class private X: byte; end; "
                      "implementation end.");
  }
};

std::vector<Diagnostic> selectErrors(std::vector<Diagnostic> diagnostics) {
  std::erase_if(diagnostics, [](const Diagnostic &diagnostic) { return !diagnostic.isError(); });
  return diagnostics;
}

void checkFixesRemoveErrors(Project &project, std::vector<Fix> fixes) {
  std::ranges::sort(fixes, std::greater(), [](const Fix &fix) { return fix.span.begin; });
  for (const Fix &fix : fixes)
    project.edit(fix.span.begin, fix.span.end, fix.text);
  CHECK_MESSAGE(describe(selectErrors(project.diagnostics())) == "", project.text());
}

/// If `refreshesMessage`, stores the actual message in `testCase` before comparing them.
void checkCase(DiagnosticCase &testCase, bool refreshesMessage) {
  CaseProject project(testCase, Purpose::Edit);
  std::vector<Diagnostic> diagnostics = project.build().diagnostics;
  // The cases are too short to use all that they declare.
  if (std::ranges::any_of(diagnostics, &Diagnostic::isError))
    diagnostics = selectErrors(diagnostics);

  INFO(testCase.diagnosticName, ": ", testCase.source.substr(0, 300),
       "\nactual: ", describe(diagnostics));
  const bool hasExpectedDiagnostic =
      diagnostics.size() == 1 && getDiagInfo(diagnostics[0].kind).name == testCase.diagnosticName &&
      (testCase.expectedOffset == std::string::npos ||
       diagnostics[0].span.begin == testCase.expectedOffset);
  CHECK(hasExpectedDiagnostic);
  if (!hasExpectedDiagnostic)
    return;

  const Diagnostic &actual = diagnostics[0];
  if (refreshesMessage)
    testCase.expectedMessage = actual.message;
  CHECK(actual.message == testCase.expectedMessage);
  // A refresh must not accept a placeholder or an internal name.
  CHECK_FALSE(actual.message.contains("{}"));
  for (const char *internalName : {"op$", "__", "'?'"})
    CHECK((!actual.message.contains(internalName) || actual.kind == Diag::StrayCharacter));

  if (actual.fixes.empty())
    CHECK_FALSE(testCase.requiresFix);
  else
    checkFixesRemoveErrors(project, actual.fixes);
}

TEST_CASE("each case has one diagnostic with the expected position and message, and a valid fix") {
  const bool refreshesMessages = std::getenv("PASJ_REFRESH_MESSAGES") != nullptr;
  std::vector<DiagnosticCase> cases = readCases();
  for (DiagnosticCase &testCase : cases)
    checkCase(testCase, refreshesMessages);
  if (refreshesMessages)
    writeCases(cases);
}

TEST_CASE("check, the editor and build report the same errors, except for JVM limits") {
  for (const DiagnosticCase &testCase : readCases()) {
    INFO(testCase.diagnosticName, ": ", testCase.source.substr(0, 300));
    CaseProject builtProject(testCase, Purpose::Compile);
    std::vector<Diagnostic> buildErrors = selectErrors(builtProject.build().diagnostics);
    std::erase_if(buildErrors,
                  [](const Diagnostic &error) { return error.kind == Diag::JvmLimit; });
    for (const Purpose purpose : {Purpose::Compile, Purpose::Edit}) {
      CaseProject checkedProject(testCase, purpose);
      CHECK(describe(selectErrors(checkedProject.diagnostics())) == describe(buildErrors));
    }
  }
}

TEST_CASE("every diagnostic has a case") {
  const std::vector<DiagnosticCase> cases = readCases();
  // A class path needs files on disk, so server/java_test.cpp has that case.
  for (const DiagInfo &row : getDiagnosticTable())
    CHECK_MESSAGE((std::ranges::contains(cases, row.name, &DiagnosticCase::diagnosticName) ||
                   row.code == "class-path"),
                  "diagnostic_cases.txt has no case for ", std::string(row.name));
}

} // namespace
} // namespace pasj::test
