// Errors and warnings about a source file. The terminal and the editor render the same record.
#pragma once

#include "source/source_file.h"

#include <initializer_list>
#include <span>

namespace pasj {

enum class Severity : std::uint8_t { Error, Warning };

enum class Diag : std::uint16_t {
#define DIAG(name, severity, code, message) name,
#include "source/diagnostics.def"
#undef DIAG
};

struct DiagInfo {
  std::string_view name;
  Severity severity;
  std::string_view code; // stable; several rows may share one
  std::string_view format;
};

std::span<const DiagInfo> getDiagnosticTable();
const DiagInfo &getDiagInfo(Diag kind);

/// An edit that fixes a diagnostic unambiguously: replaces `span` with `text`.
struct Fix {
  std::string title;
  Span span;
  std::string text;
};

struct Diagnostic {
  Diagnostic(Diag kind, Span span, std::initializer_list<std::string_view> arguments = {});

  [[nodiscard]] bool isError() const { return getDiagInfo(kind).severity == Severity::Error; }

  Diag kind;
  Span span;
  std::string message;
  std::vector<Fix> fixes; // applied together, under the title of the first
};

} // namespace pasj
