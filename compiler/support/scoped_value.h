// A temporary change to a variable.
#pragma once

#include <type_traits>
#include <utility>

namespace pasj {

/// Assigns `value` to `variable`, until the end of a block.
template <class T> class ScopedValue {
public:
  ScopedValue(T &variable, std::type_identity_t<T> value)
      : variable(variable), saved(std::exchange(variable, std::move(value))) {}
  ScopedValue(const ScopedValue &) = delete;
  ScopedValue &operator=(const ScopedValue &) = delete;
  ~ScopedValue() { variable = std::move(saved); }

private:
  T &variable;
  T saved;
};

} // namespace pasj
