// Edit distance between words, for spelling suggestions.
#pragma once

#include <optional>
#include <string_view>

namespace pasj {

/// Returns the number of insertions, deletions, substitutions and transpositions between `actual`
/// and `candidate`, ignoring case. Returns nullopt if it exceeds the limit for their length.
std::optional<std::size_t> computeEditDistance(std::string_view actual, std::string_view candidate);

} // namespace pasj
