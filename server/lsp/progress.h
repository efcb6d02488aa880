// Reports the progress of long work to the client, and ends a cancelled request early.
#pragma once

#include "server/lsp/connection.h"

namespace pasj {

class Progress {
public:
  Progress(Connection &connection, std::string title)
      : connection(connection), title(std::move(title)) {}
  Progress(const Progress &) = delete;
  ~Progress();

  /// On any thread.
  void report(std::size_t completedCount, std::size_t total);
  /// For request handlers: also throws if the client has cancelled the request.
  void operator()(std::size_t completedCount, std::size_t total);

private:
  void send(lsp::WorkDoneProgress value);

  Connection &connection;
  std::string title;
  std::string token;                      // empty until it is sent to the client
  std::future<bool> tokenAccepted;        // valid until the response has been read
  std::optional<unsigned> lastPercentage; // the last percentage, once it has begun
  std::chrono::steady_clock::time_point start = std::chrono::steady_clock::now();
};

} // namespace pasj
