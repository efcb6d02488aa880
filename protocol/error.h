// The error responses of JSON-RPC and LSP.
#pragma once

#include <stdexcept>

namespace lsp {

enum class ErrorCode {
  ParseError = -32700,
  InvalidRequest = -32600,
  MethodNotFound = -32601,
  InvalidParams = -32602,
  InternalError = -32603,
  ServerNotInitialized = -32002,
  RequestFailed = -32803,
  RequestCancelled = -32800,
};

/// If a handler throws it, it is sent as the response.
struct Error : std::runtime_error {
  Error(ErrorCode code, const std::string &message) : std::runtime_error(message), code(code) {}
  ErrorCode code;
};

} // namespace lsp
