// An integer type that represents every Int64 and every QWord, and closed intervals of it.
#pragma once

#include <cstdint>
#include <limits>

namespace pasj {

__extension__ using WideInt = __int128;

struct Interval {
  WideInt low = 0;
  WideInt high = 0;

  template <class T> static constexpr Interval of() {
    return {std::numeric_limits<T>::min(), std::numeric_limits<T>::max()};
  }
  static constexpr Interval ofBits(int bits, bool isSigned) {
    const WideInt count = WideInt{1} << bits;
    return isSigned ? Interval{-count / 2, count / 2 - 1} : Interval{0, count - 1};
  }
  [[nodiscard]] constexpr bool contains(WideInt value) const {
    return low <= value && value <= high;
  }
  [[nodiscard]] constexpr bool contains(Interval other) const {
    return low <= other.low && other.high <= high;
  }
  [[nodiscard]] constexpr WideInt count() const { return high - low + 1; }
  /// Returns the member with the same low bits as `value`. The count must be a power of two.
  [[nodiscard]] constexpr WideInt wrap(WideInt value) const {
    return ((value - low) & (count() - 1)) + low;
  }
  bool operator==(const Interval &) const = default;
};

} // namespace pasj
