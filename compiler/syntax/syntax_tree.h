// One parsed file: its declaration fragment and its bodies.
#pragma once

#include "syntax/preprocessor.h"

namespace pasj {

struct ReparseContext;

/// The block of an outermost routine (a RoutineBody), or a MainBlock.
struct BodySyntax {
  Fragment fragment;
  TokenIndex placeholderToken =
      0; // in the declaration fragment; it starts at the end of the previous token
  Offset lookaheadLength = 0; // bytes after its end that error recovery read as lookahead
  std::shared_ptr<const ReparseContext> reparseContext; // null unless it can be reparsed alone
};

/// Fragments point into it, so it never moves.
class SyntaxTree {
public:
  /// A unit of the library is not parsed: its tree is in the executable.
  SyntaxTree(std::shared_ptr<SourceFile> file, SourceHost &host);
  /// Parses `tokens`, which are already preprocessed, from `files` that another tree owns.
  SyntaxTree(SourceSet files, TokenList tokens);
  SyntaxTree(const SyntaxTree &) = delete;
  SyntaxTree &operator=(const SyntaxTree &) = delete;

  /// Updates the tree after the range `begin..end` of the main file was replaced by `inserted`
  /// bytes. Returns the index of the one reparsed body, or nullopt if a full reparse is required.
  std::optional<std::size_t> edit(SourceHost &host, Offset begin, Offset end, Offset inserted);

  /// Returns the index of the body that the declaration fragment's node `placeholder` represents.
  [[nodiscard]] std::size_t getBodyIndex(Node placeholder) const;
  /// Returns the body that contains `offset` of `file`, or else the declaration fragment.
  [[nodiscard]] const Fragment &findFragment(const SourceFile &file, Offset offset) const;

  SourceSet files;
  Dialect dialect;
  Fragment
      declarationFragment; // its root is a Program or a Unit, or none if the file nests too deeply
  std::vector<std::unique_ptr<BodySyntax>> bodies;

private:
  void parse(TokenList tokens);
  void shiftFollowingFragments(std::size_t body, Offset sizeDelta);
};

/// Adds `sizeDelta` to each span of `diagnostic` that starts in `file` at or after `from`.
void moveDiagnostic(Diagnostic &diagnostic, const SourceFile &file, Offset from, Offset sizeDelta);

} // namespace pasj
