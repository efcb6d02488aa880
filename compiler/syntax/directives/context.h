// The state that the preprocessor shares with the implementations of directives.
#pragma once

#include "syntax/preprocessor.h"

namespace pasj {

inline constexpr std::size_t maxIncludeDepth = 32;
inline constexpr std::size_t maxConditionalDepth = 256;

struct PreprocessorContext {
  struct Input {
    std::uint16_t file;
    std::string_view text; // the file up to where this input ends
    Offset offset;
  };

  [[nodiscard]] TokenIndex getNextTokenIndex() const {
    return static_cast<TokenIndex>(list.tokens.size());
  }
  [[nodiscard]] Span getSpan(RawToken raw) const {
    return {files[inputs.back().file].get(), raw.begin, raw.end};
  }
  [[nodiscard]] std::string_view getText(RawToken raw) const {
    return inputs.back().text.substr(raw.begin, raw.end - raw.begin);
  }
  [[nodiscard]] Span getSpan(std::string_view part) const {
    const auto begin = static_cast<Offset>(part.data() - inputs.back().text.data());
    return {files[inputs.back().file].get(), begin, begin + static_cast<Offset>(part.size())};
  }
  void report(Diagnostic diagnostic) {
    constexpr std::size_t maxDiagnostics = 1000;
    if (list.diagnostics.size() < maxDiagnostics ||
        (diagnostic.isError() && !list.diagnostics.back().item.isError()))
      list.diagnostics.push_back({getNextTokenIndex(), std::move(diagnostic)});
  }
  void reportFatalError(Diag kind, Span span) {
    report({kind, span});
    isStopped = true;
  }

  SourceSet &files;
  SourceHost &host;
  TokenList list;
  DirectiveState state;
  std::vector<Input> inputs; // the main file, then the open includes and macros
  std::vector<std::filesystem::path> includePaths;
  std::optional<Offset> partEnd; // set when only a part of the file is rescanned
  std::size_t tokensReread = 0;  // to evaluate conditions on declarations
  bool isStopped = false;
};

} // namespace pasj
