#include "source/diagnostic.h"

#include <array>

namespace pasj {

std::span<const DiagInfo> getDiagnosticTable() {
  static constexpr auto table = std::to_array<DiagInfo>({
#define DIAG(name, severity, code, message) {#name, Severity::severity, code, message},
#include "source/diagnostics.def"
#undef DIAG
  });
  return table;
}

const DiagInfo &getDiagInfo(Diag kind) {
  return getDiagnosticTable()[static_cast<std::size_t>(kind)];
}

Diagnostic::Diagnostic(Diag kind, Span span, std::initializer_list<std::string_view> arguments)
    : kind(kind), span(span) {
  // Messages contain Pascal's own braces, so only an empty pair is a placeholder.
  std::string_view rest = getDiagInfo(kind).format;
  for (const std::string_view argument : arguments) {
    const std::size_t placeholder = rest.find("{}");
    if (placeholder == std::string_view::npos)
      break;
    constexpr std::size_t maxArgumentLength = 300;
    message.append(rest.substr(0, placeholder)).append(argument.substr(0, maxArgumentLength));
    rest.remove_prefix(placeholder + 2);
  }
  message.append(rest);
}

} // namespace pasj
