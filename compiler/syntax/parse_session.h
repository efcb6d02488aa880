// One run of the generated parser. It supplies only tokens that the grammar accepts, repairing the
// input where necessary, and collects the fragments.
#pragma once

#include "syntax/error_recovery.h"
#include "syntax/syntax_tree.h"
#include "syntax/tree_builder.h"

namespace pasj {

/// The state that is needed to reparse one body.
struct ReparseContext {
  DirectiveState entry;
  DirectiveState exit;
  Configuration context;
};

class ParseSession {
public:
  ParseSession(TokenList tokens, const SourceSet &files, const Dialect &dialect);

  void parseFile(Fragment &declarationFragment, std::vector<std::unique_ptr<BodySyntax>> &bodies);
  /// Returns null unless the body ends at `end`, with the same directive state as `oldBody`.
  std::unique_ptr<BodySyntax> parseBody(const BodySyntax &oldBody, Offset end);

  // For the generated parser.
  void setState(std::size_t getState) { configuration.state = static_cast<StateId>(getState); }
  [[nodiscard]] std::size_t getState() const { return configuration.state; }
  Tok peekToken() {
    if (!isTokenPrepared)
      prepareToken();
    return current;
  }
  std::size_t predictAlternative(std::size_t decision) {
    return automaton.predict(decision, peekToken());
  }
  void consumeToken();
  void enterRule(Syn rule, std::size_t startState);
  void exitRule();

private:
  void prepareToken();
  void prepareTokenWithRecovery();
  bool leavesRecordOpen();
  [[nodiscard]] bool mayLackVar() const;
  bool isExtraEnd();
  [[nodiscard]] bool precedesUnclosedString() const;
  void recoverFromError();
  /// Without a `diagnostic`, the repair itself is described.
  void applyRepair(Repair repair, std::optional<Diagnostic> diagnostic = std::nullopt);
  void collectTrivia(TokenIndex lastIndex);
  void beginBody(StateId startState);
  void endBody();
  [[nodiscard]] Span getSpan(const Token &token) const;
  [[nodiscard]] Token getLastParsedToken() const;
  TreeBuilder &getBuilder() { return body ? bodyBuilder : declarationBuilder; }

  TokenList list;
  const SourceSet &files;
  Dialect dialect;
  const Automaton &automaton;
  ErrorRecovery recovery;

  Configuration configuration;
  TokenIndex position = 0;
  std::vector<Tok> inserted; // in reverse; parsed before the token at `position`
  Tok current{};
  bool isTokenPrepared = false;
  bool isTooDeep = false;
  TokenIndex suppressErrorsUntil = 0; // an error before this token is a cascading error
  std::size_t errorCount = 0;
  std::size_t nextDiagnostic = 0;
  std::size_t nextInactive = 0;

  TreeBuilder declarationBuilder; // has no fragment when one body is parsed alone
  TreeBuilder bodyBuilder;
  std::unique_ptr<BodySyntax> body;
  std::shared_ptr<ReparseContext> reparseContext; // of `body`, while it can be reparsed alone
  TokenIndex bodyStart = 0;
  TokenIndex outlineLookaheadEnd = 0;
  std::vector<std::unique_ptr<BodySyntax>> completedBodies;
};

// Defined beside the generated parser, to keep ANTLR's headers in one file.
const Automaton &getPascalAutomaton();
void runGeneratedParser(ParseSession &session, Syn rule);

} // namespace pasj
