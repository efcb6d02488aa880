#include "support/edit_distance.h"

#include "support/name.h"

namespace pasj {
namespace {

bool isWithinDistance(std::string_view left, std::string_view right, std::size_t editCount) {
  while (!left.empty() && !right.empty() && toLower(left.front()) == toLower(right.front())) {
    left.remove_prefix(1);
    right.remove_prefix(1);
  }
  if (left.empty() || right.empty() || editCount == 0)
    return left.size() + right.size() <= editCount;
  const bool isTransposed = left.size() > 1 && right.size() > 1 &&
                            toLower(left[0]) == toLower(right[1]) &&
                            toLower(left[1]) == toLower(right[0]);
  return isWithinDistance(left.substr(1), right.substr(1), editCount - 1) ||
         isWithinDistance(left.substr(1), right, editCount - 1) ||
         isWithinDistance(left, right.substr(1), editCount - 1) ||
         (isTransposed && isWithinDistance(left.substr(2), right.substr(2), editCount - 1));
}

} // namespace

std::optional<std::size_t> computeEditDistance(std::string_view actual,
                                               std::string_view candidate) {
  const std::size_t maxLength = std::max(actual.size(), candidate.size());
  const std::size_t maxDistance = maxLength >= 7 ? 2 : maxLength >= 3 ? 1 : 0;
  for (std::size_t editCount = 0; editCount <= maxDistance; ++editCount)
    if (isWithinDistance(actual, candidate, editCount))
      return editCount;
  return std::nullopt;
}

} // namespace pasj
