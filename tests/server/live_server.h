// The executable as a language server, with its threads and its streams.
#pragma once

#include "protocol/framing.h"
#include "tests/server/client.h"
#include "tests/support/process.h"

#include <functional>

namespace pasj::test {

class LiveServer {
public:
  /// Starts and initializes it. `launcher` goes before its command line, and must end by `exec`.
  explicit LiveServer(const TestDirectory &directory, CommandLine launcher = {},
                      const Json &processId = {});

  void notify(const std::string &method, const Json &params) const;
  /// Returns the request's id, and does not wait.
  int post(const std::string &method, const Json &params);
  /// The whole reply.
  Json call(const std::string &method, const Json &params);
  /// Returns the next message that satisfies `isExpected`. Throws if the server exits first.
  Json waitFor(const std::function<bool(const Json &)> &isExpected);
  /// The parameters of the next message with that method.
  Json waitFor(const std::string &method);

  [[nodiscard]] Json getDocumentId(const std::string &name) const;
  void open(const std::string &name, std::string_view text) const;
  /// Writes the file and says so, and does not wait.
  void startSave(const std::string &name, std::string_view text) const;
  /// Returns the build's status.
  Json save(const std::string &name, std::string_view text);

  const TestDirectory &directory;
  Process process;
  std::vector<Json> messages; // all that were read

private:
  lsp::FrameReader frames;
  int lastId = 0;
};

} // namespace pasj::test
