// What each fuzz target defines. libfuzzer.cpp or replay.cpp makes an executable of it.
#pragma once

#include <random>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace pasj::fuzz {

using Random = std::mt19937;

/// Any exception that leaves it is a finding.
void tryInput(std::string_view input);
/// Valid inputs to start from.
std::vector<std::string> getSeeds();
/// A change that knows the input's format, and so gets further than a change of random bytes.
std::string mutateInput(std::string input, Random &random);

inline void expect(bool condition, const std::string &message) {
  if (!condition)
    throw std::logic_error(message);
}

template <class Items> const auto &pickRandom(const Items &items, Random &random) {
  return std::data(items)[random() % std::size(items)];
}

} // namespace pasj::fuzz
