// Bump allocation for many small objects, which are all destroyed with the arena. Not thread-safe.
#pragma once

#include <algorithm>
#include <memory>

#include <cstddef>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

namespace pasj {

class Arena {
public:
  Arena() = default;
  Arena(const Arena &) = delete;
  Arena &operator=(const Arena &) = delete;
  ~Arena();

  void *allocate(std::size_t size, std::size_t alignment) {
    if (std::align(alignment, size, freePointer, freeCapacity) == nullptr)
      addBlock(size);
    freeCapacity -= size;
    return std::exchange(freePointer, static_cast<std::byte *>(freePointer) + size);
  }

  template <class T, class... Arguments> T *create(Arguments &&...arguments) {
    T *object = new (allocate(sizeof(T), alignof(T))) T{std::forward<Arguments>(arguments)...};
    if constexpr (!std::is_trivially_destructible_v<T>)
      lastCleanup = create<Cleanup>(lastCleanup, object,
                                    [](void *pointer) { static_cast<T *>(pointer)->~T(); });
    return object;
  }

  template <class T> std::span<T> copy(std::span<const T> items) {
    static_assert(std::is_trivially_destructible_v<T>);
    if (items.empty())
      return {};
    auto *copies = static_cast<T *>(allocate(items.size_bytes(), alignof(T)));
    std::uninitialized_copy(items.begin(), items.end(), copies);
    return {copies, items.size()};
  }

  std::string_view copy(std::string_view text) {
    const auto chars = copy(std::span(text.data(), text.size()));
    return {chars.data(), chars.size()};
  }

private:
  struct alignas(std::max_align_t) Block {
    Block *previous;
  };
  struct Cleanup {
    Cleanup *previous;
    void *object;
    void (*destroy)(void *);
  };

  void addBlock(std::size_t size);

  Block *lastBlock = nullptr;
  Cleanup *lastCleanup = nullptr;
  void *freePointer = nullptr;
  std::size_t freeCapacity = 0;
  std::size_t totalCapacity = 0;
};

} // namespace pasj
