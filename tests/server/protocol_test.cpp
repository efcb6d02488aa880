// JSON-RPC, LSP's life cycle, and the transports.
#include "protocol/framing.h"
#include "protocol/uri.h"
#include "server/lsp/server.h"
#include "tests/server/live_server.h"
#include "tests/support/paths.h"
#include "tests/support/process.h"

#include <netinet/in.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>

namespace pasj::test {
namespace {

const std::string sessionMessages =
    lsp::frameMessage(
        R"({"jsonrpc":"2.0","id":1,"method":"initialize","params":{"capabilities":{}}})") +
    lsp::frameMessage(R"({"jsonrpc":"2.0","id":2,"method":"shutdown"})") +
    lsp::frameMessage(R"({"jsonrpc":"2.0","method":"exit"})");

Json getErrorCode(Client &client, std::string_view body) {
  client.post(body);
  client.runUntilIdle();
  return client.messages.back()["error"]["code"];
}

void checkSessionResponses(std::string_view stream) {
  lsp::FrameReader frames;
  frames.append(stream);
  CHECK(Json::parse(frames.readNext().value())["result"]["serverInfo"]["name"] == "pasj");
  CHECK(frames.readNext().value() == R"({"jsonrpc":"2.0","id":2,"result":null})");
  CHECK(stream.ends_with("null}"));
}

/// Listens at `address`, and holds the conversation with the server that `option` points there.
template <class Address>
void checkListeningClient(Address address, int family, std::string (*option)(const Address &)) {
  const int listener = socket(family, SOCK_STREAM | SOCK_CLOEXEC, 0);
  auto *generic = reinterpret_cast<sockaddr *>(&address);
  socklen_t size = sizeof address;
  REQUIRE(bind(listener, generic, size) == 0);
  REQUIRE(listen(listener, 1) == 0);
  getsockname(listener, generic, &size);
  const timeval timeout = {.tv_sec = 60};
  setsockopt(listener, SOL_SOCKET, SO_RCVTIMEO, &timeout, sizeof timeout);

  Process server({getPasjExecutable(), "lsp", option(address)});
  const int peer = accept(listener, nullptr, nullptr);
  REQUIRE(write(peer, sessionMessages.data(), sessionMessages.size()) > 0);
  std::string replies(1 << 16, '\0');
  replies.resize(recv(peer, replies.data(), replies.size(), MSG_WAITALL));
  checkSessionResponses(replies);
  CHECK(server.wait() == 0);
  close(peer);
  close(listener);
}

TEST_CASE("frames are assembled from chunks of any size") {
  const std::string stream = lsp::frameMessage("first") +
                             "Content-Type: x\r\ncontent-length:  2 \r\n\r\né" +
                             lsp::frameMessage("");
  for (const std::size_t size : {1, 7, 1000}) {
    lsp::FrameReader frames;
    std::string bodies;
    for (std::size_t offset = 0; offset < stream.size(); offset += size)
      for (frames.append(stream.substr(offset, size)); const auto body = frames.readNext();)
        bodies.append(*body).append("|");
    CHECK(bodies == "first|é||");
  }
}

TEST_CASE("a header with no usable length is rejected") {
  for (const std::string &header :
       {std::string("Content-Length: -1\r\n\r\n"), std::string("Content-Length: 1x\r\n\r\n"),
        std::string("Content-Length: 99999999999999999999\r\n\r\n"),
        std::string("Length: 1\r\n\r\n"), std::string(lsp::maxHeaderSize, 'x')}) {
    lsp::FrameReader frames;
    frames.append(header);
    CHECK_THROWS_AS(frames.readNext(), lsp::FramingError);
  }
}

TEST_CASE("URIs and paths convert both ways") {
  CHECK(lsp::convertPathToUri("/a b/é#%.pas") == "file:///a%20b/%C3%A9%23%25.pas");
  CHECK(lsp::convertUriToPath("file:///a%20b/%c3%a9%23%25.pas") == "/a b/é#%.pas");
  CHECK(lsp::convertUriToPath("file://localhost/a/../100%") == "/100%");
  CHECK(lsp::convertUriToPath("FILE://LocalHost/A") == "/A");
  CHECK(lsp::convertUriToPath("file:/a") == "/a");
  CHECK(!lsp::convertUriToPath("file://elsewhere/a"));
  CHECK(!lsp::convertUriToPath("file:///a%00b"));
  CHECK(!lsp::convertUriToPath("untitled:Untitled-1"));
}

TEST_CASE("requests are rejected before initialize and after shutdown") {
  Client client(Client::Uninitialized{});
  const Json null = {{"capabilities", Json::object()}};
  client.open("a.pas", "begin oops end.");
  CHECK(client.messages.empty());
  CHECK(client.call("textDocument/hover", client.createCursorParams())["error"]["code"] == -32002);
  CHECK(client.request("initialize", null)["capabilities"]["positionEncoding"] == "utf-16");
  CHECK(client.call("initialize", null)["error"]["code"] == -32600);
  CHECK(client.server->getExitCode() == 1);
  CHECK(client.request("shutdown", nullptr).is_null());
  CHECK(client.call("textDocument/hover", client.createCursorParams())["error"]["code"] == -32600);
  client.notify("exit", nullptr);
  CHECK(client.server->hasExited());
  CHECK(client.server->getExitCode() == 0);
}

TEST_CASE("bad messages get JSON-RPC's errors, and the server goes on") {
  Client client;
  CHECK(getErrorCode(client, "{oops") == -32700);
  CHECK(client.messages.back().at("id").is_null());
  CHECK(getErrorCode(client, "[]") == -32600);
  CHECK(getErrorCode(client, std::string(100'000, '[') + std::string(100'000, ']')) == -32600);
  CHECK(getErrorCode(client, R"({"jsonrpc":"2.0","id":"x","method":7})") == -32600);
  CHECK(client.messages.back()["id"] == "x");
  CHECK(getErrorCode(client, R"({"jsonrpc":"2.0","id":1,"method":"$/unknown"})") == -32601);
  CHECK(getErrorCode(client, R"({"jsonrpc":"2.0","id":1,"method":"textDocument/hover"})") ==
        -32602);

  client.open("a.pas", "var ‸n: byte; begin end.");
  const Json negative = {{"position", {{"line", -1}, {"character", 0}}}};
  CHECK(client.call("textDocument/hover", client.createCursorParams(negative))["error"]["code"] ==
        -32602);
  for (const Json &number : {Json(1.5), Json(1LL << 40), Json(UINT64_MAX)}) {
    const Json early = {{"capabilities", Json::object()}, {"processId", number}};
    CHECK(Client(Client::Uninitialized{}).call("initialize", early)["error"]["code"] == -32602);
  }
  const std::size_t count = client.messages.size();
  client.notify("unknown", nullptr);
  client.post(R"({"jsonrpc":"2.0","id":1,"result":null})");
  client.runUntilIdle();
  CHECK(client.messages.size() == count);
  client.notify("textDocument/didChange", Json::object());
  CHECK(client.getReceived("window/logMessage").size() == 1);
  CHECK(
      client.requestFeature("hover", {{"position", {{"line", 99}, {"character", 99}}}}).is_null());
  CHECK(client.requestFeature("hover", {{"textDocument", {{"uri", "git:/nothing"}}}}).is_null());
  CHECK(!client.requestFeature("hover").is_null());
}

TEST_CASE("a request that is cancelled while it waits is not run") {
  Client client;
  const std::string search = R"({"jsonrpc":"2.0","id":77,"method":"workspace/symbol",
                                 "params":{"query":""}})";
  const std::string cancel = R"({"jsonrpc":"2.0","method":"$/cancelRequest","params":{"id":77}})";
  client.post(search);
  CHECK(getErrorCode(client, cancel) == -32800);
  client.post(cancel); // too late, so it must not touch a later request with the same id
  CHECK(getErrorCode(client, search).is_null());
}

TEST_CASE("half a surrogate pair is one character of a document") {
  Client client(R"({"capabilities": {"general": null}})"_json);
  client.post(R"({"jsonrpc":"2.0","method":"textDocument/didOpen","params":{"textDocument":{
      "uri":"untitled:1","version":1,"text":"{\ud800 \udc00\ud83d\ude00\\ud800} begin x end."}}})");
  client.runUntilIdle();
  CHECK(client.getReceived("textDocument/publishDiagnostics")
            .at(0)["diagnostics"][0]["range"]["start"]["character"] == 20);
}

TEST_CASE_FIXTURE(TestDirectory, "the executable responds to each invalid message, and continues") {
  LiveServer server(*this);
  const auto getError = [&](const std::string &bytes) {
    server.process.write(bytes);
    return server.waitFor([](const Json &message) { return message.contains("error"); })["error"];
  };
  CHECK(getError(lsp::frameMessage("{\"a\":\"\xff\"}"))["code"] == -32700);
  CHECK(getError(lsp::frameMessage("[{}]"))["code"] == -32600);
  CHECK(getError("Content-Type: application/json; charset=latin1\r\n" +
                 lsp::frameMessage("{}"))["message"] == "a message's charset is not utf-8");
  CHECK(getError("Content-Type: a/b; charset=\"UTF8\"\r\n" + lsp::frameMessage("{"))["code"] ==
        -32700);

  // The rejection comes before the body, which is then passed over and not kept.
  const std::string megabyte(1 << 20, '{');
  const std::size_t megabytes = lsp::maxMessageSize / megabyte.size() + 1;
  CHECK_CONTAINS(
      getError("Content-Length: " + std::to_string(megabytes * megabyte.size()) + "\r\n\r\n")
          .dump(),
      "over the limit");
  for (std::size_t sent = 0; sent < megabytes; ++sent)
    server.process.write(megabyte);
  CHECK(server.call("nothing/such", nullptr)["error"]["code"] == -32601);
  CHECK(server.process.getPeakKilobytes() < 64 << 10);

  server.open("a b%é.pas", "var n: Byte; begin end.");
  const auto hover = [&](const Json &document, unsigned line, unsigned character) {
    return server
        .call("textDocument/hover", {{"textDocument", document},
                                     {"position", {{"line", line}, {"character", character}}}})
        .at("result");
  };
  CHECK(!hover(server.getDocumentId("a b%é.pas"), 0, 4).is_null());
  CHECK(hover(server.getDocumentId("a b%é.pas"), INT32_MAX, INT32_MAX).is_null());
  for (const char *uri : {"", "untitled:x", "file:///", "file:///%", "file://other/a.pas"})
    CHECK(hover({{"uri", uri}}, 0, 4).is_null());
  CHECK(server.call("shutdown", nullptr).at("result").is_null());
  CHECK(server.call("shutdown", nullptr)["error"]["code"] == -32600);
}

TEST_CASE_FIXTURE(TestDirectory,
                  "in a flood of edits, saves and cancels, each request gets one response") {
  constexpr int lastVersion = 2001;
  LiveServer server(*this);
  const std::string text = "var n: Byte; begin n := 1 end.";
  write("a.pas", text);
  server.open("a.pas", text);
  const Json start = {{"line", 0}, {"character", 0}};
  std::multiset<int> requestIds;
  for (int version = 2; version <= lastVersion; ++version) {
    Json document = server.getDocumentId("a.pas");
    document["version"] = version;
    server.notify("textDocument/didChange",
                  {{"textDocument", document},
                   {"contentChanges",
                    {{{"range", {{"start", start}, {"end", start}}},
                      {"text", version < lastVersion ? " " : "const c = oops;"}}}}});
    const int id =
        server.post("textDocument/hover", {{"textDocument", document}, {"position", start}});
    requestIds.insert(id);
    if (version % 2 == 0)
      server.notify("$/cancelRequest", {{"id", id}});
    if (version % 50 == 0)
      server.notify("textDocument/didSave", {{"textDocument", document}});
  }
  Json published;
  while (published["version"] != lastVersion)
    published = server.waitFor("textDocument/publishDiagnostics");
  CHECK_CONTAINS(published.dump(), "oops");

  std::multiset<int> responseIds;
  for (const Json &message : std::span(server.messages).subspan(1))
    if (message.contains("result") ||
        (message.contains("error") && message["error"]["code"] == -32800))
      responseIds.insert(message["id"].get<int>());
  CHECK((responseIds == requestIds));
}

TEST_CASE("the executable speaks over standard streams, a socket and a pipe") {
  const ProcessResult processResult =
      run({getPasjExecutable(), "lsp", "--stdio"}, {}, sessionMessages);
  checkSessionResponses(processResult.out);
  CHECK(processResult.code == 0);

  checkListeningClient<sockaddr_in>(
      {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}}, AF_INET,
      [](const sockaddr_in &bound) { return "--socket=" + std::to_string(ntohs(bound.sin_port)); });

  const TestDirectory directory;
  sockaddr_un local = {.sun_family = AF_UNIX};
  (directory / "pipe").string().copy(local.sun_path, sizeof local.sun_path - 1);
  checkListeningClient<sockaddr_un>(local, AF_UNIX, [](const sockaddr_un &bound) {
    return std::string("--pipe=") + bound.sun_path;
  });
  CHECK(run({getPasjExecutable(), "lsp", "--pipe=" + (directory / "absent").string()}).code == 2);
}

TEST_CASE("the server ends when its client does") {
  CHECK(run({getPasjExecutable(), "lsp"}).code == 1);
  CHECK_CONTAINS(run({getPasjExecutable(), "lsp"}, {}, "junk\r\n\r\n").err, "Content-Length");

  std::optional<Process> editor(std::in_place, CommandLine{"cat"});
  Process server(
      {getPasjExecutable(), "lsp", "--clientProcessId=" + std::to_string(editor->getProcessId())});
  editor.reset();
  CHECK(server.wait() == 1);
}

TEST_CASE_FIXTURE(TestDirectory, "the server ends with its client even while it cannot write") {
  std::optional<Process> editor(std::in_place, CommandLine{"cat"});
  LiveServer server(*this, {}, editor->getProcessId());
  // The response repeats the name, which is more than the pipe holds, and nobody reads it yet.
  server.post(std::string(1 << 20, 'x'), nullptr);
  editor.reset();
  siginfo_t exitInfo = {};
  for (int tenths = 0; tenths < 600 && exitInfo.si_pid == 0; ++tenths) {
    usleep(100'000);
    waitid(P_PID, server.process.getProcessId(), &exitInfo, WEXITED | WNOHANG | WNOWAIT);
  }
  CHECK(exitInfo.si_status == 1);
}

TEST_CASE_FIXTURE(TestDirectory, "the server ends when its output is closed") {
  Process shell({"sh", "-c", R"({ "$0" lsp; echo $? > code; } | true)", getPasjExecutable()},
                path());
  shell.wait();
  CHECK(read("code") == "1\n");
}

} // namespace
} // namespace pasj::test
