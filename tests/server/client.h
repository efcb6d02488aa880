// An editor that talks JSON-RPC to a server that runs in line: when a call returns, the
// server has done all its work. In Pascal text, ‸ is the cursor and «...» marks an expected range.
#pragma once

#include "source/source_file.h"
#include "tests/server/test_directory.h"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include <map>

namespace lsp {
class MessageQueue;
}

namespace pasj {
class Server;
}

namespace pasj::test {

using Json = nlohmann::json;

/// For a `Client` that takes hovers without Markdown.
inline const Json plainText = R"({"capabilities": {"textDocument": {"hover": null}}})"_json;

class Client {
public:
  struct Uninitialized {};

  /// Takes UTF-8 positions and all that is optional, unless `changes`, a merge patch, says
  /// otherwise.
  explicit Client(const Json &changes = Json::object());
  explicit Client(Uninitialized);
  ~Client();

  /// Queues a message without letting the server work.
  void post(std::string_view body);
  void runUntilIdle();
  void notify(const std::string &method, const Json &params);
  /// The whole reply.
  Json call(const std::string &method, const Json &params);
  /// The result; throws on an error.
  Json request(const std::string &method, const Json &params);
  /// `textDocument/` + `feature`, at the cursor, with `extraParams` parameters.
  Json requestFeature(const std::string &feature, const Json &extraParams = Json::object());
  Json requestCodeActions(const Json &context = Json::object());
  [[nodiscard]] Json createCursorParams(const Json &extraParams = Json::object()) const;

  /// Writes a file without opening it.
  void write(const std::string &name, std::string_view marked);
  /// Writes and opens a file. A name with a colon is a URI, and is only opened.
  void open(const std::string &name, std::string_view marked);
  void edit(const std::string &name, Offset begin, Offset end, std::string_view text);
  /// Replaces the first occurrence.
  void replace(const std::string &name, std::string_view old, std::string_view text);
  void applyEdits(const std::string &name, const Json &edits);
  void save(const std::string &name);
  void close(const std::string &name);
  void moveCursor(const std::string &name, Offset offset);

  [[nodiscard]] std::string getUri(const std::string &name) const;
  [[nodiscard]] std::string getFileName(const std::string &uri) const;
  [[nodiscard]] std::string getText(const std::string &name) const;
  [[nodiscard]] Json getPosition(const std::string &name, Offset offset) const;
  [[nodiscard]] Json getFileRange(const std::string &name) const;
  [[nodiscard]] Offset getOffset(const std::string &name, const Json &position) const;
  [[nodiscard]] std::string getRangeText(const std::string &name, const Json &range) const;
  /// Checks that `locations` are exactly the marked ranges of all the files. Each has a `range`,
  /// and a `uri` unless it is in the file with the cursor.
  void checkMarked(const Json &locations) const;

  /// The parameters of each message of the server's with that method, oldest first.
  [[nodiscard]] std::vector<Json> getReceived(const std::string &method) const;
  /// The last that were published, with `version` and `diagnostics`; null if none were.
  [[nodiscard]] Json getPublished(const std::string &name) const;
  /// The text under each error, with a space after each.
  [[nodiscard]] std::string getErrors(const std::string &name) const;

  TestDirectory directory;
  bool rejectsRequests = false; // those of the server, which get an immediate response
  std::vector<Json> messages;
  std::unique_ptr<lsp::MessageQueue> queue;
  std::unique_ptr<Server> server;

private:
  struct File {
    std::unique_ptr<SourceFile> source;
    std::string marked; // as given, without the cursor
    int version = 0;
  };

  void receive(std::string_view body);
  void registerFile(const std::string &name, std::string_view marked);

  std::map<std::string, File> files;
  std::string cursorFile;
  Offset cursor = 0;
  int lastId = 0;
};

/// One field of each item of an array, with a space after each.
std::string joinField(const Json &items, const std::string &pointer);

} // namespace pasj::test
