// An edit rechecks only what depends on it, with the result of a fresh analysis. Invalid code is
// ordinary input.
#include "model/unit.h"
#include "tests/compiler/project.h"
#include "tests/support/paths.h"

#include <algorithm>
#include <array>
#include <doctest/doctest.h>
#include <format>
#include <random>

namespace pasj::test {
namespace {

constexpr std::array<const char *, 3> sampleFiles{"main.pas", "shapes.pas", "limits.inc"};

std::string readSampleFile(const std::string &name) {
  return std::string(
      FileSystem().read(getSourceDirectory() / "tests/compiler/sample" / name)->text());
}

struct Sample : Project {
  explicit Sample(Purpose purpose = Purpose::Edit) : Project("", purpose) {
    for (const char *name : sampleFiles)
      add(name, readSampleFile(name));
  }

  /// Replaces the first `oldText` in the file `name` with `newText`, and returns the work of
  /// rechecking.
  Workspace::Counts measureEdit(const std::string &name, std::string_view oldText,
                                std::string_view newText) {
    diagnostics();
    const Workspace::Counts before = workspace.getWorkCounts();
    const std::size_t offset = text(name).find(oldText);
    REQUIRE(offset != std::string::npos);
    edit(offset, offset + oldText.size(), newText, name);
    diagnostics();
    const Workspace::Counts after = workspace.getWorkCounts();
    return {after.filesParsed - before.filesParsed, after.bodiesParsed - before.bodiesParsed,
            after.bodiesChecked - before.bodiesChecked};
  }
};

/// Returns a line for each name in `unit`, with its symbol and that symbol's declaration.
std::string formatReferents(const Unit &unit) {
  std::string text;
  for (const Fragment *fragment : fragmentsOf(unit.tree))
    for (TokenIndex token = 0; token < fragment->tokens.size(); ++token)
      if (const Symbol *symbol = findReferent(unit, *fragment, token))
        text += describe(fragment->span(token)) + " " + formatDeclaration(*symbol) + " " +
                (symbol->declaration ? describe(symbol->declaration.span()) : "") + "\n";
  return text;
}

/// Checks that a build of `project` is consistent, and returns true if it has no error.
bool checkBuild(Project &project) {
  const BuildResult result = project.build();
  for (const Diagnostic &diagnostic : result.diagnostics)
    REQUIRE((diagnostic.span.begin <= diagnostic.span.end &&
             diagnostic.span.end <= diagnostic.span.file->text().size()));
  REQUIRE(result.files.empty() == std::ranges::any_of(result.diagnostics, &Diagnostic::isError));
  return !result.files.empty();
}

TEST_CASE_FIXTURE(Sample, "the sample has no diagnostics") { CHECK(describe(diagnostics()) == ""); }

TEST_CASE_FIXTURE(Sample, "an edit inside a routine parses and checks that body alone") {
  for (const auto &[name, oldText, newText] : std::vector<std::array<const char *, 3>>{
           {"main.pas", "Inc(Total", "{ more }\n Dec(Total"}, // in a nested routine
           {"main.pas", "Steps: Integer", "Steps: Int64"},    // a local declaration
           {"main.pas", "Report(Names", "Reprot(Names"},
           {"main.pas", "WriteLn('done')", "WriteLn('done' +"}, // in the main block
           {"shapes.pas", "Side * Side", "Sqr(Side)"}}) {
    const std::string edit = newText;
    CAPTURE(edit);
    const Workspace::Counts work = measureEdit(name, oldText, newText);
    CHECK(work.filesParsed == 0);
    CHECK(work.bodiesParsed == 1);
    CHECK(work.bodiesChecked == 1);
  }
}

TEST_CASE_FIXTURE(Sample,
                  "an edit to a declaration reparses its unit and updates the unit's users") {
  CHECK(measureEdit("main.pas", "Total: Integer", "Total: Int64").filesParsed == 1);
  CHECK(measureEdit("limits.inc", "Most = 4", "Most = 5").filesParsed == 1);
  measureEdit("shapes.pas", "(Red, Green", "(Rose, Green");
  CHECK(describe(diagnostics()).contains("main.pas"));
}

/// The unit Dependent uses Edited, the unit Unrelated uses neither, and the program uses all three.
/// Each unit has two bodies: a routine and the initialization.
struct UnitGraph : Project {
  UnitGraph() : Project("uses Edited, Dependent, Unrelated; begin Twice; Greet end.") {
    add("edited.pas", "unit Edited; interface const Size = 1; procedure Step;\n"
                      "implementation var Count: Byte;\n"
                      "procedure Step; begin Inc(Count) end; begin Count := Size end.");
    add("dependent.pas", "unit Dependent; interface uses Edited; procedure Twice;\n"
                         "implementation procedure Twice; begin Step; Step end; begin Step end.");
    add("unrelated.pas", "unit Unrelated; interface procedure Greet;\n"
                         "implementation procedure Greet; begin WriteLn end; begin Greet end.");
    REQUIRE(describe(diagnostics()) == "");
  }

  /// Replaces `oldText` in edited.pas with `newText`, and rechecks each file after those that it
  /// uses. Returns a line for each file that needed any work.
  std::string formatRecheckWork(std::string_view oldText, std::string_view newText) {
    const std::filesystem::path directory = root().file().path().parent_path();
    const std::size_t offset = text("edited.pas").find(oldText);
    REQUIRE(offset != std::string::npos);
    Workspace::Counts before = workspace.getWorkCounts();
    edit(offset, offset + oldText.size(), newText, "edited.pas");
    std::string lines;
    for (const char *name : {"edited.pas", "dependent.pas", "unrelated.pas", "main.pas"}) {
      CHECK(describe(workspace.computeDiagnostics(*workspace.open(directory / name))) == "");
      const Workspace::Counts after = workspace.getWorkCounts();
      const std::size_t filesParsed = after.filesParsed - before.filesParsed;
      const std::size_t bodiesParsed = after.bodiesParsed - before.bodiesParsed;
      const std::size_t bodiesChecked = after.bodiesChecked - before.bodiesChecked;
      if (filesParsed + bodiesParsed + bodiesChecked > 0)
        lines += std::format("{}: filesParsed={} bodiesParsed={} bodiesChecked={}\n", name,
                             filesParsed, bodiesParsed, bodiesChecked);
      before = after;
    }
    return lines;
  }
};

TEST_CASE_FIXTURE(UnitGraph, "a body edit rechecks no other body and no other unit") {
  CHECK(formatRecheckWork("Inc(Count)", "Dec(Count, 2)") ==
        "edited.pas: filesParsed=0 bodiesParsed=1 bodiesChecked=1\n");
}

TEST_CASE_FIXTURE(UnitGraph, "a declaration edit rechecks the unit's users but no unrelated unit") {
  const std::string expected = "edited.pas: filesParsed=1 bodiesParsed=0 bodiesChecked=2\n"
                               "dependent.pas: filesParsed=1 bodiesParsed=0 bodiesChecked=2\n"
                               "main.pas: filesParsed=1 bodiesParsed=0 bodiesChecked=1\n";
  SUBCASE("in the interface") { CHECK(formatRecheckWork("Size = 1", "Size = 20") == expected); }
  // The users cannot see this declaration, but they point into the unit, which is evicted whole.
  SUBCASE("in the implementation") {
    CHECK(formatRecheckWork("Count: Byte", "Count: Int64") == expected);
  }
}

TEST_CASE("after any series of edits, diagnostics and referents are those of a fresh analysis") {
  const std::vector<std::string> insertions{"",
                                            " ",
                                            "\n",
                                            "begin ",
                                            "end; ",
                                            "end ",
                                            "end.",
                                            "{",
                                            "}",
                                            "(*",
                                            "*)",
                                            "//",
                                            "'",
                                            ";",
                                            "(",
                                            ")",
                                            "Total",
                                            "x := 1; ",
                                            "var Total: Char; ",
                                            "procedure Q; ",
                                            "case ",
                                            "try ",
                                            "record ",
                                            "else ",
                                            "{$ifdef X}",
                                            "{$else}",
                                            "{$endif}",
                                            "{$define X}",
                                            "{$R+}",
                                            "{$H-}",
                                            "{$push}",
                                            "{$pop}",
                                            "{$i limits.inc}"};
  struct Edit {
    const char *file;
    Offset begin;
    Offset end;
    std::string text;
  };
  for (unsigned seed = 1; seed <= 6; ++seed) {
    std::minstd_rand random(seed);
    Sample edited;
    edited.diagnostics();
    std::vector<Edit> undo;
    for (int step = 0; step < 40; ++step) {
      // Undoing often keeps the text near to valid code, where bodies are parsed alone.
      const bool undoes = random() % 3 < undo.size();
      Edit edit;
      if (undoes) {
        edit = undo.back();
        undo.pop_back();
      } else {
        edit.file = sampleFiles[random() % 8 / 3 * (random() % 2)];
        const std::string before = edited.text(edit.file);
        edit.begin = random() % (before.size() + 1);
        const std::string removed = before.substr(edit.begin, random() % 2 == 0 ? 0 : random() % 8);
        edit.end = edit.begin + removed.size();
        edit.text = insertions[random() % insertions.size()];
        undo.push_back({edit.file, edit.begin, Offset(edit.begin + edit.text.size()), removed});
      }
      edited.edit(edit.begin, edit.end, edit.text, edit.file);
      Sample fresh;
      for (const char *name : sampleFiles)
        fresh.add(name, edited.text(name));
      INFO("seed ", seed, ", step ", step, ", an edit at ", edit.begin, " produced\n",
           edited.text(edit.file));
      REQUIRE(describe(edited.diagnostics()) == describe(fresh.diagnostics()));
      REQUIRE(formatReferents(edited.root()) == formatReferents(fresh.root()));
    }
    CHECK(edited.workspace.getWorkCounts().bodiesParsed > 0);
  }
}

TEST_CASE_FIXTURE(Sample, "every prefix of a program has an error") {
  const std::string originalText = text();
  edit(0, originalText.size(), "");
  for (Offset size = 0; size <= originalText.rfind('.'); ++size) {
    INFO(text());
    CHECK_FALSE(checkBuild(*this));
    edit(size, size, originalText.substr(size, 1));
  }
  CHECK(checkBuild(*this));
}

TEST_CASE_FIXTURE(Sample, "without any one token, a program has an error or compiles") {
  for (const std::string name : {"main.pas", "shapes.pas"}) {
    const std::string originalText = text(name);
    std::vector<Span> tokens;
    const Unit &unit = *workspace.open(root().file().path().parent_path() / name);
    for (const Fragment *fragment : fragmentsOf(unit.tree))
      for (TokenIndex token = 0; token < fragment->tokens.size(); ++token)
        if (fragment->span(token).file == &unit.file())
          tokens.push_back(fragment->span(token));
    for (const Span &token : tokens) {
      edit(token.begin, token.end, " ", name);
      INFO(text(name));
      checkBuild(*this);
      edit(token.begin, token.begin + 1, originalText.substr(token.begin, token.end - token.begin),
           name);
    }
  }
  CHECK(checkBuild(*this));
}

TEST_CASE_FIXTURE(Sample, "the same source compiles to the same bytes, in an editor too") {
  measureEdit("main.pas", "Inc(Total", "\n\nDec(Total");
  build();
  measureEdit("main.pas", "\n\nDec(Total", "Inc(Total");
  const std::vector<OutputFile> edited = build().files;
  const std::vector<OutputFile> fresh = Sample(Purpose::Compile).build().files;
  REQUIRE(!fresh.empty());
  REQUIRE(edited.size() == fresh.size());
  for (std::size_t index = 0; index < fresh.size(); ++index) {
    CHECK(edited[index].path == fresh[index].path);
    CHECK_MESSAGE((edited[index].bytes == fresh[index].bytes), fresh[index].path);
  }
}

} // namespace
} // namespace pasj::test
