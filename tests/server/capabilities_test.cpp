// Responses use only the capabilities that the client has declared.
#include "tests/server/client.h"

namespace pasj::test {
namespace {

Json createInitializeParams(const char *text) { return {{"capabilities", Json::parse(text)}}; }

const Json &getServerCapabilities(const Client &client) {
  return client.messages.at(0).at("result").at("capabilities");
}

TEST_CASE("the newer kinds of symbol and completion go only to a client that lists kinds") {
  const auto getKinds = [](Client client) {
    client.open("p.pas", "type Rec = record end; Colour = (Red); var v: Rec‸; begin end.");
    const Json symbols = client.requestFeature("documentSymbol");
    std::string result = joinField(symbols[1]["children"], "/kind") + symbols[0]["kind"].dump() +
                         " " +
                         client.request("workspace/symbol", {{"query", "Rec"}})[0]["kind"].dump();
    const Json handleCompletion = client.requestFeature("completion");
    for (const Json &item : handleCompletion["items"])
      result += item["label"] == "Rec" ? " " + item["kind"].dump() : "";
    return result;
  };
  CHECK(getKinds(Client()) == "14 5 5 7");
  CHECK(getKinds(Client(createInitializeParams(R"({
      "workspace": {"symbol": {"symbolKind": {"valueSet": [23]}}},
      "textDocument": {"documentSymbol": {"symbolKind": {"valueSet": [23]}},
                       "completion": {"completionItemKind": {"valueSet": [22]}}}})"))) ==
        "22 23 23 22");
}

TEST_CASE("hover takes the format that the client prefers") {
  Client client(createInitializeParams(
      R"({"textDocument": {"hover": {"contentFormat": ["plaintext", "markdown"]}}})"));
  client.open("p.pas", "var ‸n: Byte; begin end.");
  CHECK(client.requestFeature("hover")["contents"]["kind"] == "plaintext");
}

TEST_CASE("preparing a rename is offered only to a client that supports it") {
  CHECK(getServerCapabilities(Client())["renameProvider"] == true);
  CHECK(getServerCapabilities(Client(createInitializeParams(
            R"({"textDocument": {"rename": {"prepareSupport": true}}})")))["renameProvider"]
                                                                          ["prepareProvider"] ==
        true);
}

TEST_CASE("a client that takes no edit in a code action gets a command that applies it") {
  Client client(createInitializeParams(R"({"workspace": {"applyEdit": true}})"));
  client.open("p.pas", "var total: Byte; begin ‸totl := 1 end.");
  const Json actions = client.requestFeature(
      "codeAction", {{"range", client.getFileRange("p.pas")}, {"context", {{"only", {""}}}}});
  REQUIRE(actions.size() == 1);
  CHECK(!actions[0].contains("edit"));
  CHECK(getServerCapabilities(client)["executeCommandProvider"]["commands"].back() ==
        actions[0]["command"]);
  CHECK(client.request("workspace/executeCommand", actions[0]).is_null());
  client.applyEdits(
      "p.pas",
      client.getReceived("workspace/applyEdit").at(0)["edit"]["changes"][client.getUri("p.pas")]);
  CHECK(client.getText("p.pas") == "var total: Byte; begin total := 1 end.");
}

TEST_CASE("no progress is reported with a token that the client has rejected") {
  Client client;
  client.rejectsRequests = true;
  for (int number = 0; number < 200; ++number)
    client.write(std::to_string(number) + ".pas", "begin end.");
  client.request("workspace/symbol", {{"query", ""}});
  CHECK(client.getReceived("window/workDoneProgress/create").size() == 1);
  CHECK(client.getReceived("$/progress").empty());
}

TEST_CASE("a change of settings sends the refresh requests that the client supports") {
  Client client(createInitializeParams(R"({"workspace": {"codeLens": {"refreshSupport": true}}})"));
  client.notify("workspace/didChangeConfiguration",
                R"({"settings": {"pasj": {"runLens": true}}})"_json);
  CHECK(client.getReceived("workspace/codeLens/refresh").size() == 1);
  CHECK(client.getReceived("workspace/inlayHint/refresh").empty());
}

TEST_CASE("a client may name its directory by rootPath alone") {
  Client client(Client::Uninitialized{});
  client.write("p.pas", "const Found = 1; begin end.");
  client.request("initialize",
                 {{"rootPath", client.directory.path()}, {"capabilities", Json::object()}});
  CHECK(joinField(client.request("workspace/symbol", {{"query", "found"}}), "/name") == "Found ");
}

} // namespace
} // namespace pasj::test
