package pasj.rt;

import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.TreeMap;

/**
 * Assigns numeric addresses to blocks on first request. The number may be the only reference to a
 * block, so it stays reachable until it is freed or, for a sequence, released.
 */
final class Addresses {
  private static final int ALIGNMENT = 16;
  /** What an entry costs besides the bytes of its block. */
  private static final int ENTRY_BYTES = 200;
  private static final long MIN_SWEEP_BYTES = 1 << 20;

  private static final class Block {
    Ptr start;
    long address;
    long size;

    Block(Ptr start) { this.start = start; }

    boolean isReleased() {
      Sequence owner = start.owner;
      return owner != null &&
          (owner.referenceCount == 0 || owner.getStartAddress().base != start.base);
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Block block && block.start.field == start.field &&
          Ptr.isSameBase(start.base, block.start.base);
    }

    @Override
    public int hashCode() {
      return (Ptr.hasValueEquality(start.base) ? start.base.hashCode()
                                               : System.identityHashCode(start.base)) +
          start.field;
    }
  }

  private static final Map<Block, Block> blocksByBase = new HashMap<>();
  private static final TreeMap<Long, Block> blocksByAddress = new TreeMap<>();
  /** Starts low, so that programs which keep an address in 32 bits work. */
  private static long nextAddress = 0x1000_0000;
  private static long bytesUntilSweep = MIN_SWEEP_BYTES;

  private Addresses() {}

  static synchronized long getAddress(Object pointer) {
    if (pointer == null)
      return 0;
    Ptr original = Ptr.of(pointer);
    Ptr location = Locations.toRecordOffset(original.getOutermost());
    if (location.base instanceof Long address)
      return address + location.offset;
    Block key = new Block(location.plus(-location.offset));
    Block block = blocksByBase.get(key);
    if (block == null)
      addBlock(block = key);
    if (original.owner != null && block.start.owner == null)
      block.start = block.start.ownedBy(original.owner);
    return block.address + location.offset;
  }

  /**
   * Returns the Pointer value for `address`: the record, routine or sequence that starts there, or
   * else a Ptr.
   */
  static synchronized Object getPointer(long address) {
    if (address == 0)
      return null;
    Map.Entry<Long, Block> entry = blocksByAddress.floorEntry(address + SequenceHeader.SIZE);
    if (entry == null || address > entry.getKey() + entry.getValue().size)
      return Ptr.ofUnmapped(address);
    Ptr start = entry.getValue().start;
    int offset = (int)(address - entry.getKey());
    if (offset == 0 && start.owner != null && !entry.getValue().isReleased())
      return start.owner;
    boolean isObject = offset == 0 && start.field == Ptr.WHOLE && !start.base.getClass().isArray();
    return isObject ? start.base : start.plus(offset);
  }

  static synchronized void releaseAddress(Ptr start) {
    Block block = blocksByBase.remove(new Block(start));
    if (block != null)
      blocksByAddress.remove(block.address);
  }

  private static void addBlock(Block block) {
    block.size = Storage.getAvailableBytes(block.start);
    if ((bytesUntilSweep -= block.size + ENTRY_BYTES) < 0)
      removeReleasedBlocks();
    block.address = nextAddress;
    nextAddress += ((block.size + SequenceHeader.SIZE) / ALIGNMENT + 1) * ALIGNMENT;
    blocksByBase.put(block, block);
    blocksByAddress.put(block.address, block);
    Heap.addressesInUse = true;
  }

  /** Runs again when the table has doubled, so its amortized time is constant. */
  private static void removeReleasedBlocks() {
    bytesUntilSweep = MIN_SWEEP_BYTES;
    for (Iterator<Block> blocks = blocksByAddress.values().iterator(); blocks.hasNext();) {
      Block block = blocks.next();
      if (block.isReleased()) {
        blocks.remove();
        blocksByBase.remove(block);
      } else {
        bytesUntilSweep += block.size + ENTRY_BYTES;
      }
    }
  }
}
