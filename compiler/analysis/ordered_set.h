// A set that keeps its insertion order, so that output does not depend on addresses.
#pragma once

#include <algorithm>
#include <unordered_set>
#include <vector>

namespace pasj {

template <class T> class OrderedSet {
public:
  /// Returns true if `item` is new.
  bool add(T item) {
    constexpr std::size_t maxUnindexedCount = 16;
    if (contains(item))
      return false;
    elements.push_back(item);
    if (!hashIndex.empty())
      hashIndex.insert(item);
    else if (elements.size() > maxUnindexedCount)
      hashIndex.insert(elements.begin(), elements.end());
    return true;
  }

  [[nodiscard]] bool contains(T item) const {
    return hashIndex.empty() ? std::ranges::contains(elements, item) : hashIndex.contains(item);
  }
  [[nodiscard]] const std::vector<T> &getItems() const { return elements; }

private:
  std::vector<T> elements;
  std::unordered_set<T> hashIndex; // empty while a linear search is faster
};

} // namespace pasj
