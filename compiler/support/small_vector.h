// Vectors that need no allocation while they are short.
#pragma once

#include <boost/container/small_vector.hpp>

#include <span>

namespace pasj {

template <class T, std::size_t Inline>
using SmallVector = boost::container::small_vector<T, Inline>;

/// Boost's iterators are not known to be contiguous.
template <class T, std::size_t Inline>
std::span<const T> asSpan(const SmallVector<T, Inline> &items) {
  return {items.data(), items.size()};
}

} // namespace pasj
