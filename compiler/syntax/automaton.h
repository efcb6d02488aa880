// The parser grammar's state machine, read from ANTLR's ATN. It tests which tokens may come next,
// and lets error recovery simulate parsing. Immutable after construction.
#pragma once

#include "syntax_kinds.h"

#include <bitset>
#include <vector>

namespace pasj {

using StateId = std::uint16_t;

/// A state of the automaton, with the return states of the open rules.
struct Configuration {
  StateId state = 0;
  std::vector<StateId> returns;
};

class Automaton {
public:
  using TokenSet = std::bitset<tokenKindCount>;

  struct State {
    enum class Kind : std::uint8_t { Branch, Token, Call, Return } kind = Kind::Branch;
    bool canEndRule = false; // with no further token
    StateId follow = 0;      // where a call returns
    std::vector<StateId> targets;
    TokenSet first; // the tokens that may come next within the rule
  };

  Automaton(std::vector<State> states, std::vector<StateId> decisions);

  [[nodiscard]] StateId getFollowState(StateId call) const { return states[call].follow; }
  [[nodiscard]] bool startsWith(StateId state, Tok kind) const {
    return states[state].first[static_cast<std::size_t>(kind)];
  }
  [[nodiscard]] bool accepts(const Configuration &configuration, Tok kind) const {
    StateId state = configuration.state;
    for (auto returnState = configuration.returns.rbegin(); !startsWith(state, kind);
         state = *returnState++)
      if (!states[state].canEndRule || returnState == configuration.returns.rend())
        return false;
    return true;
  }
  /// Returns the one-based alternative that ANTLR's `decision` selects for the token `kind`.
  [[nodiscard]] std::size_t predict(std::size_t decision, Tok kind) const {
    return selectAlternative(states[decisions[decision]], kind) + 1;
  }
  /// Advances `configuration` over the token `kind`, which it must accept.
  void advance(Configuration &configuration, Tok kind) const;
  /// Returns the first token of a shortest input that completes the file from `configuration`.
  [[nodiscard]] Tok findClosingToken(const Configuration &configuration) const;

private:
  [[nodiscard]] std::size_t selectAlternative(const State &branch, Tok kind) const;
  void computeFirst(StateId id, std::vector<bool> &visited);
  [[nodiscard]] std::vector<unsigned> computeDistancesToRuleEnd() const;

  std::vector<State> states;
  std::vector<StateId> decisions;
};

} // namespace pasj
