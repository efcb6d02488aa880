// Finds the edit of the token sequence that best lets parsing continue after a syntax error.
#pragma once

#include "syntax/automaton.h"
#include "syntax/tree.h"

namespace pasj {

/// Replaces `skipped` tokens with the `inserted` ones.
struct Repair {
  std::size_t skipped = 0;
  std::vector<Tok> inserted;
  bool precedesElse = false; // the skipped token is a `;` before `else`
};

class ErrorRecovery {
public:
  ErrorRecovery(const Automaton &automaton, std::span<const Token> tokens, const SourceSet &files)
      : automaton(automaton), tokens(tokens), files(files) {}

  /// Returns the kind of the token at `index`. A soft keyword is an identifier unless
  /// `configuration` accepts the keyword.
  [[nodiscard]] Tok resolveKind(const Configuration &configuration, TokenIndex index) const {
    return tokens[index].soft ? resolveSoftKeyword(configuration, index) : tokens[index].kind;
  }
  /// Returns a repair for the token at `index`, which `configuration` does not accept.
  Repair findRepair(const Configuration &configuration, TokenIndex index);
  /// Returns a repair if the token at `index` is accepted but causes the next error: a misspelt
  /// keyword, `;` before `else`, or a variable with no `var` before it.
  std::optional<Repair> findEarlyRepair(const Configuration &configuration, TokenIndex index);
  /// Returns true if the tokens after the `end;` at `index` parse only inside its block.
  /// `isIndented` is true if it is indented more than its `begin`.
  bool closesBlockEarly(const Configuration &configuration, TokenIndex index, bool isIndented);
  /// Returns a repair that closes every open construct and skips the rest of the file.
  Repair skipToEndOfFile(Configuration configuration, TokenIndex index);

  [[nodiscard]] std::string_view getText(TokenIndex index) const;
  /// Returns the index of the last token that any repair has read.
  [[nodiscard]] TokenIndex getLookaheadEnd() const { return lookaheadEnd; }

private:
  [[nodiscard]] Tok resolveSoftKeyword(const Configuration &configuration, TokenIndex index) const;
  std::size_t countParsedTokens(Configuration configuration, std::span<const Tok> inserted,
                                TokenIndex index);
  std::optional<Repair> findSingleTokenRepair(const Configuration &configuration, TokenIndex index);
  std::optional<Tok> findIntendedKeyword(const Configuration &configuration, TokenIndex index);

  const Automaton &automaton;
  std::span<const Token> tokens;
  const SourceSet &files;
  TokenIndex lookaheadEnd = 0;
};

} // namespace pasj
