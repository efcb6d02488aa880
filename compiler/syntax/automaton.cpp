#include "syntax/automaton.h"

#include <algorithm>

namespace pasj {

using Kind = Automaton::State::Kind;

Automaton::Automaton(std::vector<State> allStates, std::vector<StateId> decisions)
    : states(std::move(allStates)), decisions(std::move(decisions)) {
  std::vector<bool> visited(states.size());
  for (std::size_t id = 0; id < states.size(); ++id)
    computeFirst(static_cast<StateId>(id), visited);
}

void Automaton::computeFirst(StateId id, std::vector<bool> &visited) {
  State &state = states[id];
  if (visited[id] || state.kind == Kind::Token)
    return;
  visited[id] = true;
  state.canEndRule = state.kind == Kind::Return;
  for (const StateId target : state.targets) {
    computeFirst(target, visited);
    state.first |= states[target].first;
    state.canEndRule = state.canEndRule || states[target].canEndRule;
  }
  if (state.kind == Kind::Call && state.canEndRule) {
    computeFirst(state.follow, visited);
    state.first |= states[state.follow].first;
    state.canEndRule = states[state.follow].canEndRule;
  }
}

std::size_t Automaton::selectAlternative(const State &branch, Tok kind) const {
  const auto &targets = branch.targets;
  auto match = std::ranges::find_if(targets, [&](StateId id) { return startsWith(id, kind); });
  if (match == targets.end())
    match = std::ranges::find_if(targets, [&](StateId id) { return states[id].canEndRule; });
  return static_cast<std::size_t>(match - targets.begin());
}

void Automaton::advance(Configuration &configuration, Tok kind) const {
  for (;;) {
    const State &state = states[configuration.state];
    if (state.kind == Kind::Return) {
      configuration.state = configuration.returns.back();
      configuration.returns.pop_back();
      continue;
    }
    if (state.kind == Kind::Call)
      configuration.returns.push_back(state.follow);
    configuration.state =
        state.targets[state.kind == Kind::Branch ? selectAlternative(state, kind) : 0];
    if (state.kind == Kind::Token)
      return;
  }
}

std::vector<unsigned> Automaton::computeDistancesToRuleEnd() const {
  constexpr unsigned infinity = 1'000'000;
  std::vector<unsigned> distances(states.size(), infinity);
  for (bool changed = true; changed;) {
    changed = false;
    for (std::size_t id = states.size(); id-- > 0;) {
      const State &state = states[id];
      unsigned minDistance = state.kind == Kind::Return ? 0 : infinity;
      for (const StateId target : state.targets)
        minDistance = std::min(minDistance, distances[target]);
      minDistance += state.kind == Kind::Call    ? distances[state.follow]
                     : state.kind == Kind::Token ? 1
                                                 : 0;
      changed = changed || minDistance < distances[id];
      distances[id] = std::min(distances[id], minDistance);
    }
  }
  return distances;
}

Tok Automaton::findClosingToken(const Configuration &configuration) const {
  static const std::vector<unsigned> distances = computeDistancesToRuleEnd();
  auto returnState = configuration.returns.rbegin();
  StateId id = configuration.state;
  while (distances[id] == 0)
    id = *returnState++;
  while (states[id].kind != Kind::Token) {
    const State &state = states[id];
    const StateId nearest = *std::ranges::min_element(state.targets, {}, [this](StateId target) {
      // Prefer a name: `file` or `class` would also consume a following `of`.
      return std::pair(distances[target], !startsWith(target, Tok::Identifier));
    });
    id = state.kind == Kind::Call && distances[nearest] == 0 ? state.follow : nearest;
  }
  std::size_t kind = 0;
  while (!states[id].first[kind])
    ++kind;
  return static_cast<Tok>(kind);
}

} // namespace pasj
