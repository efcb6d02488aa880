// Parses directives, and applies them to the preprocessor's state.
#pragma once

#include "syntax/directives/context.h"

namespace pasj {

struct Directive {
  [[nodiscard]] std::filesystem::path getDirectory() const {
    return span.file->path().parent_path();
  }

  Name name;
  std::string_view content;  // the text after the `$`
  std::string_view argument; // the text after the name
  Span span;
};

std::string_view getFirstWord(std::string_view text);
/// Returns the quoted prefix of `text` without its quotes, or else the text before the first space.
std::string_view unquote(std::string_view text);

/// Returns nullopt if `raw` is a plain comment. An unclosed comment stops preprocessing.
std::optional<Directive> parseDirective(PreprocessorContext &context, RawToken raw);

void applyDirective(PreprocessorContext &context, const Directive &directive);
/// Skips inactive branches. Returns false if `directive` is not a conditional.
bool applyConditional(PreprocessorContext &context, const Directive &directive);
void applyInclude(PreprocessorContext &context, const Directive &directive);

/// For a directive that has no effect here, but whose argument must be an integer expression.
void checkIntegerArgument(PreprocessorContext &context, const Directive &directive);

} // namespace pasj
