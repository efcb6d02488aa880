#include "support/arena.h"

namespace pasj {

Arena::~Arena() {
  for (const Cleanup *cleanup = lastCleanup; cleanup != nullptr; cleanup = cleanup->previous)
    cleanup->destroy(cleanup->object);
  while (lastBlock != nullptr)
    operator delete(std::exchange(lastBlock, lastBlock->previous));
}

/// Blocks grow slowly: each routine has an arena, and the standard library's growth rate leaves a
/// quarter of the memory unused.
void Arena::addBlock(std::size_t size) {
  constexpr std::size_t minBlockSize = 768;
  constexpr std::size_t maxBlockSize = 64 << 10;
  freeCapacity = std::max(size, std::clamp(totalCapacity / 8, minBlockSize, maxBlockSize));
  totalCapacity += freeCapacity;
  lastBlock = new (operator new(sizeof(Block) + freeCapacity)) Block{lastBlock};
  freePointer = lastBlock + 1;
}

} // namespace pasj
