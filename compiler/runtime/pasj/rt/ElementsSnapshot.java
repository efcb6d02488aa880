package pasj.rt;

import java.lang.reflect.Array;
import java.util.HashMap;
import java.util.Map;

/**
 * The snapshot of only the written elements of a flat array. A rollback then keeps what other
 * threads wrote to the rest.
 */
final class ElementsSnapshot extends Snapshot {
  private static final int PAGE_SIZE = Long.SIZE;

  /** The old values of the PAGE_SIZE elements from `start` on that have a bit in `savedMask`. */
  private static final class Page {
    final int start;
    final Object values;
    long savedMask;

    Page(int start, Object values) {
      this.start = start;
      this.values = values;
    }
  }

  private final Object elements;
  private final Map<Integer, Page> pagesByStart = new HashMap<>(4);
  private Page lastPage;

  ElementsSnapshot(Object elements) { this.elements = elements; }

  /**
   * Saves `count` elements from `first` on. Skips indices out of bounds, where the write will fail.
   */
  void save(long first, long count) {
    long end = Math.min(first + count, Array.getLength(elements));
    for (long index = Math.max(first, 0); index < end;) {
      Page page = getPage((int)index & -PAGE_SIZE);
      int runLength = (int)(Math.min(end, (long)page.start + PAGE_SIZE) - index);
      saveMissing(page, -1L >>> -runLength << index, elements, page.start);
      index += runLength;
    }
  }

  @Override
  Object getTarget() {
    return elements;
  }

  @Override
  void undo() {
    for (Page page : pagesByStart.values())
      copyMasked(page.savedMask, page.values, 0, elements, page.start);
  }

  @Override
  boolean mergeInto(RecoveryPoint outer) {
    if (!(outer.getSnapshotsByTarget().putIfAbsent(elements, this) instanceof
          ElementsSnapshot earlier))
      return true;
    for (Page page : pagesByStart.values())
      saveMissing(earlier.getPage(page.start), page.savedMask, page.values, 0);
    return false;
  }

  private Page getPage(int start) {
    if (lastPage != null && lastPage.start == start)
      return lastPage;
    lastPage = pagesByStart.get(start);
    if (lastPage == null) {
      int length = Math.min(PAGE_SIZE, Array.getLength(elements) - start);
      pagesByStart.put(start, lastPage = new Page(start, Cells.allocateSameType(elements, length)));
    }
    return lastPage;
  }

  /** Copies the elements of `mask` that `page` lacks from `source`, where bit 0 is at `start`. */
  private static void saveMissing(Page page, long mask, Object source, int start) {
    copyMasked(mask & ~page.savedMask, source, start, page.values, 0);
    page.savedMask |= mask;
  }

  private static void copyMasked(long mask, Object source, int sourceStart, Object target,
                                 int targetStart) {
    for (long remaining = mask; remaining != 0;) {
      int offset = Long.numberOfTrailingZeros(remaining);
      int runLength = Long.numberOfTrailingZeros(~(remaining >>> offset));
      System.arraycopy(source, sourceStart + offset, target, targetStart + offset, runLength);
      remaining &= ~(-1L >>> -runLength << offset);
    }
  }
}
