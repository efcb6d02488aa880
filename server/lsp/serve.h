// `pasj lsp`: the calling thread does all the analysis. Others read from the client, watch for
// its end, and compile on save.
#pragma once

#include <cstdint>
#include <string>

namespace pasj {

/// With neither a port nor a pipe, the client is on the standard streams.
struct ClientAddress {
  std::uint16_t port = 0;
  std::string pipe;
  int processId = 0;
};

/// Serves until the client sends `exit` or disconnects, and returns the exit code.
int serve(const ClientAddress &address);

} // namespace pasj
