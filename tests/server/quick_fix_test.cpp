// Seeded mutations of valid programs: each quick fix removes its error and adds none.
#include "server/features/raw_tokens.h"
#include "server/support/files.h"
#include "server/support/text.h"
#include "tests/server/client.h"
#include "tests/support/paths.h"

#include <random>

namespace pasj::test {
namespace {

/// The number of errors with each code.
std::map<std::string, int> countErrors(const Client &client) {
  std::map<std::string, int> counts;
  const Json published = client.getPublished("p.pas");
  for (const Json &diagnostic : published["diagnostics"])
    counts[diagnostic["code"]] += diagnostic["severity"] == 1 ? 1 : 0;
  return counts;
}

/// Applies each quick fix for the errors of `program` to a copy, and returns their number.
int checkQuickFixes(const std::string &program) {
  Client client;
  client.open("p.pas", program);
  const std::map<std::string, int> before = countErrors(client);
  const Json actions = client.requestFeature(
      "codeAction", {{"range", client.getFileRange("p.pas")},
                     {"context", {{"diagnostics", Json::array()}, {"only", {"quickfix"}}}}});
  client.edit("p.pas", 0, 0, "");
  CHECK(countErrors(client) == before); // the trials left no trace
  int fixCount = 0;
  for (const Json &action : actions) {
    const Json &diagnostic = action["diagnostics"][0];
    if (diagnostic["severity"] != 1)
      continue;
    INFO(action["title"].get<std::string>(), " in\n", program);
    Client fixed;
    fixed.open("p.pas", program);
    fixed.applyEdits("p.pas", action["edit"]["changes"].front());
    std::map<std::string, int> allowed = before;
    --allowed[diagnostic["code"]];
    for (const auto &[code, count] : countErrors(fixed))
      CHECK_MESSAGE(count <= allowed[code], code);
    ++fixCount;
  }
  return fixCount;
}

TEST_CASE("a quick fix removes its error and adds none") {
  const auto snippets =
      split("|||;|:=|=|==|!=|end|end;|begin|var|return|(|)|,|then|do|'|\"a\"|x|int", '|');
  int fixCount = 0;
  for (const char *name : {"examples/words.pas", "examples/calculator.pas"}) {
    const std::string program = *readFile(getSourceDirectory() / name);
    const std::vector<RawToken> tokens = scanRawTokens(program, Mode::Fpc);
    for (unsigned seed = 1; seed <= 60; ++seed) {
      std::mt19937 random(seed);
      const RawToken token = tokens[random() % tokens.size()];
      const Offset removedSize = random() % 3 == 0 ? 0 : token.end - token.begin;
      fixCount += checkQuickFixes(std::string(program).replace(
          token.begin, removedSize, std::string(snippets[random() % snippets.size()]) + " "));
    }
  }
  CHECK(fixCount > 20);
}

TEST_CASE("a similar name of the wrong type is not offered as a fix") {
  CHECK(checkQuickFixes("var Total: Byte; begin Totl := 1 end.") == 1);
  CHECK(checkQuickFixes("var Total: Boolean; begin Totl := 1 end.") == 0);
}

} // namespace
} // namespace pasj::test
