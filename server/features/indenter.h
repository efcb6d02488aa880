// Tracks the nesting of a file token by token. It needs no parser, so it also handles invalid code
// and inactive branches. A copy saves the state, which `{$else}` restores.
#pragma once

#include "syntax/scanner.h"

#include <span>

namespace pasj {

class Indenter {
public:
  /// Consumes `lookahead[0]`, and returns the indentation level of its line. `lookahead` has no
  /// comments and ends with EndOfFile.
  int consume(std::span<const Tok> lookahead, bool startsLine);
  /// For a line that starts with a comment: sets and returns the level of `lookahead[0]`.
  int startLineBefore(std::span<const Tok> lookahead);

  /// Within the brackets of a statement, where a colon gives a field width.
  [[nodiscard]] bool isInArguments() const;
  /// Past the closing `end.`.
  [[nodiscard]] bool isFinished() const { return finished; }

private:
  enum class Kind : std::uint8_t {
    File,
    Routine,
    Section,
    Members,
    Variants,
    Brackets,
    // These hold a list of statements,
    Block,
    Repeat,
    CaseArms,
    // and these a statement's head, or the one statement that it controls.
    Head,
    CaseHead,
    Then,
    Controlled,
    Arm,
  };

  struct Frame {
    Kind kind;
    int base; // the level of the line that opens it, and of its closing word
  };

  [[nodiscard]] Kind getTopKind() const { return frames.back().kind; }
  [[nodiscard]] bool isInStatements() const { return getTopKind() >= Kind::Block; }
  [[nodiscard]] bool startsRoutine(std::span<const Tok> lookahead) const;
  [[nodiscard]] bool opensMembers(std::span<const Tok> lookahead) const;
  [[nodiscard]] int getDefaultLevel() const;
  void popWhile(bool (*predicate)(Kind));
  int pop();
  int closeFrames(std::span<const Tok> lookahead);
  void openFrame(std::span<const Tok> lookahead, int level);

  std::vector<Frame> frames{{Kind::File, 0}};
  Tok previous = Tok::EndOfFile;
  int lineLevel = 0;
  bool atStart = true; // of a statement or declaration
  bool inInterface = false;
  bool finished = false;
};

} // namespace pasj
