package pasj.rt;

import java.lang.reflect.Array;
import java.util.List;

/**
 * Implements GetMem, ReallocMem and FreeMem. A block is a flat array, which the garbage collector
 * reclaims.
 */
public final class Heap {
  private static final int MAX_SMALL_SIZE = 536;

  /** Whether any block has a numeric address, which `dispose` must then release. */
  static boolean addressesInUse;

  private Heap() {}

  /** GetMem: programs rely on the padding that fpc's heap adds to a block. */
  public static Object allocatePadded(long size, Object elementPrototype) {
    if (size < 0 || size > Integer.MAX_VALUE)
      return allocate(size, elementPrototype);
    long elementSize = elementPrototype == null ? 1 : getElementSize(elementPrototype);
    long paddedSize = elementSize == 0 ? size : addPadding(size) / elementSize * elementSize;
    return allocate(Math.max(size, paddedSize), elementPrototype);
  }

  static Object allocate(long size, Object elementPrototype) {
    if (size < 0)
      throw Errors.createError(Errors.OUT_OF_MEMORY);
    if (elementPrototype == null)
      return Ptr.cell(new byte[Sequence.checkSize(size)], 0);
    Object prototype = Cells.findAggregatePrototype(elementPrototype);
    if (prototype == null) {
      return Ptr.cell(
          Cells.allocateSameType(
              elementPrototype, countElements(size, Locations.getElementSize(elementPrototype, 0))),
          0);
    }
    int elementSize = (int)Locations.getSize(prototype, 0);
    int count = elementSize == 0 ? Array.getLength(elementPrototype)
                                 : Math.max(1, countElements(size, elementSize));
    Object[] elements =
        Cells.fill((Object[])Cells.allocateSameType(elementPrototype, count), prototype);
    return Ptr.embedded(elements, 0, elementSize);
  }

  public static Object selectPrototype(long size, Object elementPrototype) {
    long recordSize =
        Math.max(Locations.getSize(Cells.findAggregatePrototype(elementPrototype), 0), 1);
    return size > recordSize && size % recordSize != 0 ? null : elementPrototype;
  }

  public static Object reallocate(Object pointer, long size, Object elementPrototype) {
    Object result = null;
    if (size != 0 && pointer == null)
      return allocatePadded(size, elementPrototype);
    if (size != 0) {
      Ptr old = Ptr.of(pointer);
      Object prototype = elementPrototype != null ? elementPrototype : getElementPrototype(old);
      long capacity = Storage.getAvailableBytes(old);
      // A large block grows geometrically, so that growing by steps takes amortized constant time.
      if (capacity > MAX_SMALL_SIZE && old.base.getClass() == prototype.getClass()) {
        if (size <= capacity && size > capacity / 2)
          return pointer;
        if (size > capacity)
          size = Sequence.growCapacity((int)Math.min(capacity, Integer.MAX_VALUE), size);
      }
      result = allocatePadded(size, prototype);
      Ptr block = (Ptr)result;
      Memory.move(old, block, Math.min(capacity, Storage.getAvailableBytes(block)));
    }
    dispose(pointer);
    return result;
  }

  public static void dispose(Object pointer) {
    if (pointer == null || !addressesInUse)
      return;
    List<Object> deferredFrees = ThreadState.get().deferredFrees;
    if (deferredFrees != null)
      deferredFrees.add(pointer);
    else
      Addresses.releaseAddress(Ptr.of(pointer));
  }

  /** Returns the size in bytes of the block that starts at `pointer`. */
  public static long getBlockSize(Object pointer) {
    return pointer == null ? 0 : addPadding(Storage.getAvailableBytes(Ptr.of(pointer)));
  }

  /** With its header, a block of fpc's heap is a multiple of 32 bytes. */
  private static long addPadding(long size) {
    int headerSize = size <= MAX_SMALL_SIZE ? 8 : 24;
    return (size + headerSize + 31 & ~31L) - headerSize;
  }

  private static long getElementSize(Object elementPrototype) {
    Object prototype = Cells.findAggregatePrototype(elementPrototype);
    return prototype == null ? Locations.getElementSize(elementPrototype, 0)
                             : Locations.getSize(prototype, 0);
  }

  private static Object getElementPrototype(Ptr block) {
    if (block.base instanceof Struct struct && block.field == Ptr.WHOLE) {
      return block.cells(struct.getClass().arrayType());
    }
    if (!block.base.getClass().isArray())
      throw Errors.createError(Errors.INVALID_POINTER);
    return block.shape < 0 ? block.base : Cells.allocateSameType(block.base, 1);
  }

  private static int countElements(long size, int elementSize) {
    return Sequence.checkSize((size + elementSize - 1) / elementSize);
  }
}
