// Diagnoses text that is not a Pascal token, and infers the intended token.
#pragma once

#include "source/diagnostic.h"
#include "syntax/scanner.h"

namespace pasj {

struct LexicalError {
  Diagnostic diagnostic;
  /// Replaces the scanned token, and may be longer or shorter. A Space is dropped.
  RawToken token;
};

/// A fast filter: returns false if `diagnoseToken` never reports a token of this `kind`.
constexpr bool mayBeLexicalError(Tok kind) {
  return kind == Tok::Stray || kind == Tok::UnclosedString || kind == Tok::DoubleQuoted ||
         kind == Tok::String || kind == Tok::Equal || kind == Tok::Integer;
}

/// Checks `token`, which was scanned from `text`, a prefix of `file`. `previous` is the kind of the
/// token before it.
std::optional<LexicalError> diagnoseToken(const SourceFile &file, std::string_view text,
                                          RawToken token, Tok previous);

} // namespace pasj
