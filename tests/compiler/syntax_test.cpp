// The shapes of trees, as parsed and as built into the executable.
#include "model/unit.h"
#include "project.h"
#include "support/embedded.h"
#include "syntax/library_host.h"

#include <doctest/doctest.h>

namespace pasj::test {
namespace {

/// Returns the tree of `statement`, parsed in a main block after `directive`.
std::string dumpStatement(const std::string &statement, const std::string &directive = "") {
  Project project(directive + "begin " + statement + " end.");
  return dump(project.root().tree.bodies.front()->fragment.root().first().first());
}

/// Returns the nodes of all fragments of `tree`, and each token's span.
std::string dumpFragments(const SyntaxTree &tree) {
  std::string text;
  for (const Fragment *fragment : fragmentsOf(tree)) {
    text += dump(fragment->root());
    for (TokenIndex index = 0; index < fragment->tokens.size(); ++index)
      text += describe(fragment->span(index));
  }
  return text;
}

TEST_CASE("each unit of the library has a tree in the executable, equal to a parsed one") {
  LibraryHost host;
  for (const EmbeddedFile &file : getLibraryFiles()) {
    if (!file.path.ends_with(".pas"))
      continue;
    CAPTURE(std::string(file.path));
    const auto path = std::filesystem::path(libraryDirectory) / file.path;
    const SyntaxTree loaded(readLibraryFile(path), host);
    const SyntaxTree reloaded(readLibraryFile(path), host);
    const SyntaxTree fresh(std::make_shared<SourceFile>(path, std::string(file.bytes)), host);
    CHECK(loaded.declarationFragment.tokens.data() == reloaded.declarationFragment.tokens.data());
    CHECK(loaded.dialect == fresh.dialect);
    CHECK((dumpFragments(loaded) == dumpFragments(fresh)));
  }
}

TEST_CASE("operators bind by precedence, and from the left") {
  CHECK(dumpStatement("x := a - b - c * d") == "(Assignment x (- (- a b) (* c d)))");
  CHECK(dumpStatement("x := a < b and c") == "(Assignment x (< a (and b c)))");
  CHECK(dumpStatement("x := a >> 2") == "(Assignment x (>> a 2))");
}

TEST_CASE("a sign binds tighter than mod, except in mode iso") {
  CHECK(dumpStatement("x := -a mod b") == "(Assignment x (mod (Unary a) b))");
  CHECK(dumpStatement("x := -a mod b", "{$mode iso}") == "(Assignment x (Unary (mod a b)))");
}

TEST_CASE("else belongs to the nearest if") {
  CHECK(dumpStatement("if a then if b then c else d") == "(IfStatement a (IfStatement b c d))");
}

TEST_CASE("angle brackets are distinguished from comparisons") {
  CHECK(dumpStatement("f(a < b, c > d)", "{$mode delphi}") == "(Call f (< a b) (> c d))");
  CHECK(dumpStatement("f<a, b>(c)", "{$mode delphi}") == "(Call (TypeArguments f a b) c)");
}

TEST_CASE("after error recovery a tree has every required child") {
  CHECK(dumpStatement("x := ; y := 1; z := 2") == "(Assignment x ?)");
}

TEST_CASE("one keyword may head several global properties") {
  Project project("var f: Byte; property A: Byte read f; B: Byte write f; begin B := A end.");
  CHECK(describe(project.diagnostics()) == "");
}

} // namespace
} // namespace pasj::test
