// An array of fixed length that either owns its items or borrows them.
#pragma once

#include <memory>
#include <span>

namespace pasj {

template <class T> class MaybeOwned : public std::span<const T> {
public:
  MaybeOwned() = default;

  /// `items` must outlive the result.
  static MaybeOwned borrow(std::span<const T> items) { return MaybeOwned(items); }
  static MaybeOwned copy(std::span<const T> items) {
    MaybeOwned result(items);
    result.getMutableItems();
    return result;
  }

  /// Returns the items as mutable, copying them first if they are borrowed.
  std::span<T> getMutableItems() {
    if (!owned) {
      owned.reset(static_cast<T *>(::operator new(this->size_bytes())));
      std::uninitialized_copy(this->begin(), this->end(), owned.get());
      std::span<const T>::operator=({owned.get(), this->size()});
    }
    return {owned.get(), this->size()};
  }

private:
  static_assert(std::is_trivially_destructible_v<T>);
  struct Deleter {
    void operator()(T *items) const { ::operator delete(items); }
  };

  explicit MaybeOwned(std::span<const T> items) : std::span<const T>(items) {}

  std::unique_ptr<T, Deleter> owned;
};

} // namespace pasj
