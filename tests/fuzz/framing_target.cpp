// A client's byte stream, through framing, JSON-RPC and the decoding of parameters. The messages
// are independent of the chunk size, and each request gets one well-formed response.
#include "protocol/dispatcher.h"
#include "protocol/framing.h"
#include "protocol/uri.h"
#include "tests/fuzz/byte_mutator.h"

#include <nlohmann/json.hpp>

namespace pasj::fuzz {
namespace {

/// Nothing stands for a message that was rejected.
using Bodies = std::vector<std::optional<std::string>>;

bool readBody(lsp::FrameReader &reader, Bodies &bodies) try {
  const std::optional<std::string_view> body = reader.readNext();
  if (body)
    bodies.emplace_back(*body);
  return body.has_value();
} catch (const lsp::RejectedMessage &) {
  bodies.emplace_back();
  return true;
}

Bodies splitBodies(std::string_view stream, std::size_t chunkSize) {
  lsp::FrameReader reader;
  Bodies bodies;
  try {
    for (std::size_t offset = 0; offset < stream.size(); offset += chunkSize)
      for (reader.append(stream.substr(offset, chunkSize)); readBody(reader, bodies);) {
      }
  } catch (const lsp::FramingError &) {
    bodies.emplace_back("framing error");
  }
  return bodies;
}

template <class Params> void decodeOnly(lsp::Dispatcher &dispatcher, const char *method) {
  dispatcher.onRequest<Params>(method, [](const Params &) { return lsp::Null(); });
}

void openDocument(const lsp::DidOpenTextDocumentParams &params) {
  if (const auto path = lsp::convertUriToPath(params.textDocument.uri))
    expect(lsp::convertUriToPath(lsp::convertPathToUri(*path)) == path,
           "a path changes on its way to a URI");
}

/// The handlers do no work, so no input can make this touch a file.
void dispatchAll(const Bodies &bodies) {
  lsp::MessageQueue queue;
  std::vector<std::string> replies;
  lsp::Dispatcher dispatcher(queue, [&](std::string_view body) { replies.emplace_back(body); });
  decodeOnly<lsp::InitializeParams>(dispatcher, "initialize");
  decodeOnly<lsp::DidChangeTextDocumentParams>(dispatcher, "change");
  decodeOnly<lsp::DidChangeConfigurationParams>(dispatcher, "configure");
  decodeOnly<lsp::CodeActionParams>(dispatcher, "act");
  decodeOnly<lsp::ExecuteCommandParams>(dispatcher, "execute");
  decodeOnly<lsp::Null>(dispatcher, "shutdown");
  dispatcher.onRequest<lsp::DidOpenTextDocumentParams>("open", [](const auto &params) {
    openDocument(params);
    return lsp::Null();
  });

  for (const std::optional<std::string> &body : bodies)
    body ? queue.receive(*body) : queue.pushMalformed("rejected");
  while (const std::optional<lsp::Message> message = queue.pop()) {
    replies.clear();
    dispatcher.dispatch(*message);
    expect(replies.size() == (message->id.empty() ? 0 : 1), "not one reply for each request");
    for (const std::string &text : replies) {
      const auto reply = nlohmann::json::parse(text);
      expect(reply.at("id").dump() == message->id, "another id in " + text);
      expect(reply.contains("result") ||
                 reply.at("error").at("code") != static_cast<int>(lsp::ErrorCode::InternalError),
             text);
    }
  }
}

} // namespace

void tryInput(std::string_view input) {
  const Bodies bodies = splitBodies(input, input.size());
  expect(bodies == splitBodies(input, 1 + input.size() % 61),
         "the chunk size changes the messages");
  dispatchAll(bodies);
}

std::vector<std::string> getSeeds() {
  const auto call = [](const std::string &rest) {
    return lsp::frameMessage(R"({"jsonrpc":"2.0",)" + rest + "}");
  };
  const std::string range =
      R"("range":{"start":{"line":0,"character":1},"end":{"line":4294967295,"character":1e3}})";
  const std::string document = R"("textDocument":{"uri":"file:///a%20b/../c.pas","version":1,)"
                               R"("languageId":"pascal","text":"\ud83d\ude00 \ud800"})";
  const std::string start =
      call(R"("id":1,"method":"initialize","params":{"processId":null,"rootUri":"file:///a",)"
           R"("capabilities":{"general":{"positionEncodings":["utf-8"]},"textDocument":{"hover":)"
           R"({"contentFormat":["markdown"]}}},"initializationOptions":{"runLens":true}})");
  const std::string headers =
      "content-length: 2\r\nContent-Type: application/vscode-jsonrpc; charset=\"utf8\"\r\n\r\n[]"
      "Content-Type: a; charset=latin1\r\nContent-Length: 1\r\n\r\n0"
      "Content-Length: 9223372036854775807\r\n\r\n";
  return {start + call(R"("id":"a","method":"open","params":{)" + document + "}"),
          start + call(R"("id":2,"method":"change","params":{)" + document +
                       R"(,"contentChanges":[{)" + range + R"(,"text":"x"}]})"),
          start +
              call(R"("id":3,"method":"configure","params":{"settings":{"pasj":{"runLens":0}}})"),
          start + call(R"("id":4,"method":"act","params":{)" + document + "," + range +
                       R"(,"context":{"only":["quickfix"]}})"),
          start + call(R"("id":5,"method":"execute","params":{"command":"c","arguments":[{)" +
                       document + R"(,"edit":{"changes":{"u":[{"newText":"",)" + range + "}]}}}]}"),
          start + call(R"("method":"$/cancelRequest","params":{"id":1})") +
              call(R"("id":1,"result":0)") + call(R"("id":6,"method":"shutdown")") +
              call(R"("method":"exit")"),
          headers};
}

/// Half the time it changes one body and frames it anew, so that its length stays right.
std::string mutateInput(std::string input, Random &random) {
  Bodies bodies = splitBodies(input, input.size());
  if (bodies.empty() || random() % 2 == 0)
    return mutateBytes(std::move(input), random);
  std::optional<std::string> &selected = bodies[random() % bodies.size()];
  selected = mutateBytes(selected.value_or(""), random);
  std::string stream;
  for (const std::optional<std::string> &body : bodies)
    stream += lsp::frameMessage(body.value_or(""));
  return stream;
}

} // namespace pasj::fuzz
