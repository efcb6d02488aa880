// Seeded runs over invalid code: the server always responds, as a fresh analysis would.
#include "server/features/raw_tokens.h"
#include "server/support/text.h"
#include "tests/bench/generator.h"
#include "tests/fuzz/every_request.h"
#include "tests/support/paths.h"

#include <random>

namespace pasj::test {
namespace {

Json collectResponses(Client &client, Offset cursor) {
  client.moveCursor("p.pas", cursor);
  Json responses = {{"diagnostics", client.getPublished("p.pas")["diagnostics"]}};
  for (const char *feature : {"hover", "completion", "signatureHelp", "documentHighlight",
                              "documentSymbol", "semanticTokens/full"})
    responses[feature] = client.requestFeature(feature);
  return responses;
}

TEST_CASE("after any series of edits, the responses are those of a fresh analysis") {
  const auto snippets = split("begin |end; |end |{|}|(*|*)|//|'|\n|;|(|)|x|Mix(1);|var n: byte; |"
                              "procedure Q; |{$ifdef X}|{$else}|{$endif}|{$R+}|{$define X}|if |^.",
                              '|');
  for (unsigned seed = 1; seed <= 8; ++seed) {
    std::minstd_rand random(seed);
    Client edited;
    edited.open("p.pas", generateProgram(120));
    std::vector<std::tuple<Offset, Offset, std::string>> undo;
    for (int step = 0; step < 30; ++step) {
      const std::string before = edited.getText("p.pas");
      Offset begin = random() % before.size();
      if (!undo.empty() && random() % 5 < 2) {
        const auto [from, to, text] = undo.back();
        undo.pop_back();
        edited.edit("p.pas", begin = from, to, text);
      } else {
        const std::string removed = before.substr(begin, random() % 2 * (random() % 8));
        const std::string_view snippet = snippets[random() % snippets.size()];
        edited.edit("p.pas", begin, begin + removed.size(), snippet);
        undo.emplace_back(begin, begin + snippet.size(), removed);
      }
      Client newFragments;
      newFragments.open("p.pas", edited.getText("p.pas"));
      INFO("seed ", seed, ", step ", step, ", after an edit at offset ", begin, " of\n", before);
      REQUIRE(joinField(edited.getReceived("window/logMessage"), "/message") == "");
      REQUIRE(Json::diff(collectResponses(newFragments, begin), collectResponses(edited, begin)) ==
              Json::array());
    }
  }
}

TEST_CASE_FIXTURE(Client, "every feature responds while a program is typed from its start") {
  const std::string program = *readFile(getSourceDirectory() / "examples/words.pas");
  const Json more = R"({"context": {"includeDeclaration": true}})"_json;
  open("p.pas", "");
  notify("workspace/didChangeConfiguration",
         R"({"settings": {"pasj": {"descriptorHints": true, "runLens": true}}})"_json);
  for (Offset size = 0; size < program.size(); ++size) {
    edit("p.pas", size, size, program.substr(size, 1));
    moveCursor("p.pas", size + 1);
    INFO("after ", size + 1, " bytes");
    for (const char *feature : {"hover", "completion", "signatureHelp", "typeDefinition",
                                "references", "documentSymbol", "foldingRange", "codeLens"})
      REQUIRE_NOTHROW(requestFeature(feature, more));
    REQUIRE_NOTHROW(requestFeature("inlayHint", {{"range", getFileRange("p.pas")}}));
    REQUIRE(joinField(getReceived("window/logMessage"), "/message") == "");
    messages.clear();
  }
}

constexpr std::string_view withGenerics = R"({$mode objfpc}
type
  generic TBox<T> = class
    FItem: T;
    procedure Put(const Value: T); virtual;
    property Item: T read FItem write Put;
  end;
  TCount = class(specialize TBox<Byte>) procedure Put(const Value: Byte); override; end;
procedure TBox.Put(const Value: T); begin FItem := Value end;
procedure TCount.Put(const Value: Byte); begin inherited Put(Value + 1) end;
begin
  with TCount.Create do try Item := 2 finally Free end
end.)";

constexpr std::string_view withJava = R"({$mode delphi}
uses java.util;
type TJob = class(TObject, Runnable) procedure run; end;
procedure TJob.run; begin WriteLn(Objects.hash(1, 2)) end;
var Names: ArrayList<string>; Name: string;
begin
  Names := ArrayList<string>.Create;
  Names.add('a');
  for Name in Names do Thread.Create(TJob.Create).start
end.)";

struct BrokenPrograms : Client {
  static constexpr std::array quickFeatures{"hover", "definition", "signatureHelp",
                                            "documentHighlight", "selectionRange"};

  /// Requests every feature at `editOffset`, and one feature, in rotation, at each token.
  void requestEverywhere(Offset editOffset) {
    const std::string currentText = getText("p.pas");
    INFO(currentText);
    for (const char *feature : cursorFeatures)
      exerciseFeature(*this, feature, "p.pas", editOffset, editOffset);
    for (const char *feature : fileFeatures)
      exerciseFeature(*this, feature, "p.pas", 0, currentText.size());
    for (const RawToken token : scanRawTokens(currentText, Mode::Fpc))
      exerciseFeature(*this, quickFeatures[++featureIndex % quickFeatures.size()], "p.pas",
                      token.begin, token.end);
    REQUIRE(joinField(getReceived("window/logMessage"), "/message") == "");
    messages.clear();
  }

  void tryAll(std::string_view program) {
    open("p.pas", program);
    REQUIRE(getErrors("p.pas") == "");
    std::vector<RawToken> tokens = scanRawTokens(program, Mode::Fpc);
    tokens.pop_back();
    std::size_t rejectedCount = 0;
    for (const RawToken token : tokens) {
      edit("p.pas", token.begin, token.end, " ");
      rejectedCount += getErrors("p.pas").empty() ? 0 : 1;
      requestEverywhere(token.begin);
      edit("p.pas", token.begin, token.begin + 1, getTokenText(program, token));
      REQUIRE(getErrors("p.pas") == "");
    }
    CHECK(rejectedCount > tokens.size() * 9 / 10); // a few tokens, such as `const`, are optional
    for (; !tokens.empty(); tokens.pop_back()) {
      edit("p.pas", tokens.back().begin, getText("p.pas").size(), "");
      REQUIRE(getErrors("p.pas") != "");
      requestEverywhere(tokens.back().begin);
    }
  }

  std::size_t featureIndex = 0;
};

TEST_CASE_FIXTURE(BrokenPrograms, "without one token, or all from one on, requests succeed") {
  setenv("XDG_CACHE_HOME", (directory / ".cache").c_str(),
         1); // jumps copy the library's files there
  SUBCASE("classes and generics") { tryAll(withGenerics); }
  SUBCASE("Java") { tryAll(withJava); }
  unsetenv("XDG_CACHE_HOME");
}

} // namespace
} // namespace pasj::test
