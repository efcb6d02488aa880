// Converts a repair of the token sequence to a diagnostic that a beginner can act on.
#pragma once

#include "syntax/error_recovery.h"

namespace pasj {

struct SyntaxError {
  Repair repair;
  Tok actualKind{};
  Span actualSpan;
  Span previous;                  // the last token that was parsed
  bool expectsExpression = false; // a number is accepted here
  bool expectsType = false;
  const Fragment *fragment = nullptr;  // as parsed so far
  std::optional<TokenIndex> openBlock; // the first token of the innermost block without its `end`
};

Diagnostic describeSyntaxError(const SyntaxError &error);

/// The spaces and tabs that start the line on which `span` begins.
std::string_view getIndentation(Span span);

} // namespace pasj
