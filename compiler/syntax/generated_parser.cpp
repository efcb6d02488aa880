// Runs ANTLR's generated parser, and converts its ATN to an Automaton.
#include "PascalParser.h"

namespace pasj {
namespace {

namespace atn = antlr4::atn;

Automaton::State readState(const atn::ATNState &source) {
  using Kind = Automaton::State::Kind;
  Automaton::State state;
  if (dynamic_cast<const atn::RuleStopState *>(&source) != nullptr) {
    state.kind = Kind::Return;
    return state;
  }
  for (const auto &transition : source.transitions) {
    state.targets.push_back(static_cast<StateId>(transition->target->stateNumber));
    if (!transition->isEpsilon()) {
      state.kind = Kind::Token;
      for (const auto kind : transition->label().toList())
        state.first.set(kind < 0 ? 0 : static_cast<std::size_t>(kind));
    } else if (const auto *call = dynamic_cast<const atn::RuleTransition *>(&*transition)) {
      state.kind = Kind::Call;
      state.follow = static_cast<StateId>(call->followState->stateNumber);
    }
  }
  return state;
}

Automaton readAutomaton() {
  const PascalParser parser(nullptr);
  std::vector<Automaton::State> states;
  states.reserve(parser.getATN().states.size());
  for (const atn::ATNState *state : parser.getATN().states)
    states.push_back(state == nullptr ? Automaton::State() : readState(*state));
  std::vector<StateId> decisions;
  for (const atn::DecisionState *decision : parser.getATN().decisionToState)
    decisions.push_back(static_cast<StateId>(decision->stateNumber));
  return {std::move(states), std::move(decisions)};
}

} // namespace

const Automaton &getPascalAutomaton() {
  static const Automaton automaton = readAutomaton();
  return automaton;
}

void runGeneratedParser(ParseSession &session, Syn rule) {
  PascalParser parser(nullptr);
  parser.session = &session;
  if (rule == Syn::RoutineBody)
    parser.routineBody();
  else if (rule == Syn::MainBlock)
    parser.mainBlock();
  else
    parser.file_();
}

} // namespace pasj
