// The token filter between scanner and parser: directives, includes, macros, and the words that a
// mode reserves.
#pragma once

#include "source/options.h"
#include "syntax/directives/condition.h"
#include "syntax/directives/symbols.h"
#include "syntax/scanner.h"
#include "syntax/tree.h"

namespace pasj {

/// The effect of all directives before one position in a file.
struct DirectiveState {
  struct Conditional {
    bool hasActiveBranch = false; // one of its branches has been compiled
    bool hasElse = false;
    bool operator==(const Conditional &) const = default;
  };

  bool operator==(const DirectiveState &) const = default;

  Dialect dialect;
  Switches switches;
  std::uint32_t includeCount = 0; // the include directives so far
  std::vector<Switches> switchStack;
  std::vector<Conditional> conditionals;
  DefinedSymbols defined;
};

/// The parser's tokens, and the trivia between them: directive states, diagnostics and inactive
/// branches.
struct TokenList {
  template <class T> struct Trivia {
    TokenIndex nextToken;
    T item;
  };

  [[nodiscard]] const DirectiveState &getState(TokenIndex index) const;

  std::vector<Token> tokens; // ends with EndOfFile
  DirectiveState initial;
  std::vector<Trivia<DirectiveState>> states;
  std::vector<Trivia<Diagnostic>> diagnostics;
  std::vector<Trivia<Span>> inactive;
  /// True if macros or conditions on declarations make the bodies depend on each other.
  bool requiresFullReparse = false;
};

/// The services that the preprocessor needs from the rest of the compiler.
class SourceHost {
public:
  virtual ~SourceHost() = default;
  [[nodiscard]] virtual const Options &options() const = 0;
  /// Returns the first file called `name` in one of `directories`, or null.
  virtual std::shared_ptr<SourceFile> include(std::span<const std::filesystem::path> directories,
                                              std::string_view name) = 0;
  /// Evaluates `query` about `name` for a `{$if}`, from the declarations in `precedingTokens`.
  virtual std::optional<ConditionValue> evaluateQuery(const TokenList &precedingTokens,
                                                      const SourceSet &files, ConditionQuery query,
                                                      std::string_view name) = 0;
};

/// Reads `files[0]` to its `end.`, adding the files that it includes.
TokenList preprocess(SourceSet &files, SourceHost &host);

/// Reads `files[0]` from `begin` to a few tokens past `end`, or to the first include directive.
TokenList preprocessPart(SourceSet &files, SourceHost &host, const DirectiveState &state,
                         Offset begin, Offset end);

} // namespace pasj
