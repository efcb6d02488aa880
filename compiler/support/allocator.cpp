#include "support/allocator.h"

#include <cstdint>
#include <cstdlib>
#include <initializer_list>

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace pasj {

void configureAllocator() {
#ifdef __GLIBC__
  // Under a resource limit, the reservation would leave too little address space for the stack.
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA})
    if (rlimit limit{}; getrlimit(resource, &limit) != 0 || limit.rlim_cur != RLIM_INFINITY)
      return;
  constexpr int reservedBytes = 256 << 20; // address space only, until it is touched
  constexpr int mmapThreshold = 32 << 20;
  constexpr int growthBytes = 1 << 20;
  constexpr std::uintptr_t hugePageSize = 2 << 20;
  mallopt(M_ARENA_MAX, 1); // otherwise the worker thread gets its own arena
  mallopt(M_MMAP_THRESHOLD, mmapThreshold);
  mallopt(M_TRIM_THRESHOLD, 2 * reservedBytes);

  // `madvise` affects only mapped, untouched pages, so extend the heap by allocating just more than
  // its free bytes.
  const std::size_t freeBytes = mallinfo2().keepcost;
  char *const begin = static_cast<char *>(sbrk(0));
  mallopt(M_TOP_PAD, reservedBytes);
  void *volatile block = std::malloc(freeBytes);
  mallopt(M_TOP_PAD, growthBytes);
  std::free(block);
  char *const end = static_cast<char *>(sbrk(0));
  char *const aligned =
      begin + hugePageSize - reinterpret_cast<std::uintptr_t>(begin) % hugePageSize;
  // Allocate the bytes below the first huge page, so that they are never faulted in.
  if (aligned < end && madvise(aligned, end - aligned, MADV_HUGEPAGE) == 0)
    block = std::malloc(aligned - begin + freeBytes);
#endif
} // NOLINT(clang-analyzer-unix.Malloc)

} // namespace pasj
