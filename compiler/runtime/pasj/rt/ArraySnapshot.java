package pasj.rt;

import java.lang.reflect.Array;
import java.util.HashMap;
import java.util.Map;

/** The snapshot of a flat array: a copy of each page that has been written. */
final class ArraySnapshot extends Snapshot {
  static final int PAGE_BITS = 7;
  static final ArraySnapshot NONE = new ArraySnapshot(new byte[0], -1);
  private static final boolean[] NO_TABLE = {};
  /**
   * `isSaved` is allocated once 1/512 of the pages are saved, so that it is no larger than they
   * are.
   */
  private static final int TABLE_THRESHOLD_DIVISOR = 512;

  /** Once 1/8 of the pages are saved, all are, so that a loop need not test each write. */
  private static final int FULL_SAVE_THRESHOLD_DIVISOR = 8;

  Object elements;
  long epoch;
  /** Indexed by page, for the fast test before each write. */
  boolean[] isSaved = NO_TABLE;
  boolean isFullySaved;
  private final int length;
  private final Map<Integer, Object> pages = new HashMap<>(4);

  ArraySnapshot(Object elements, long epoch) {
    this.elements = elements;
    this.epoch = epoch;
    length = Array.getLength(elements);
  }

  /**
   * Saves `count` elements from `first` on. Skips indices out of bounds, where the write will fail.
   */
  void save(long first, long count) {
    long end = Math.min(first + count, length);
    for (long index = Math.max(first, 0); index < end;
         index = (index >> PAGE_BITS) + 1 << PAGE_BITS) {
      int page = (int)(index >> PAGE_BITS);
      if (isSaved == NO_TABLE ? !pages.containsKey(page) : !isSaved[page])
        storePage(page, copyPage(page));
    }
    if (!isFullySaved && pages.size() > (length >> PAGE_BITS) / FULL_SAVE_THRESHOLD_DIVISOR) {
      isFullySaved = true;
      save(0, length);
    }
  }

  @Override
  Object getTarget() {
    return elements;
  }

  @Override
  void undo() {
    for (Map.Entry<Integer, Object> page : pages.entrySet())
      System.arraycopy(page.getValue(), 0, elements, page.getKey() << PAGE_BITS,
                       Array.getLength(page.getValue()));
  }

  @Override
  boolean mergeInto(RecoveryPoint outer) {
    if (!(outer.getSnapshotsByTarget().putIfAbsent(elements, this) instanceof
          ArraySnapshot earlier)) {
      epoch = outer.epoch;
      return true;
    }
    for (Map.Entry<Integer, Object> page : pages.entrySet()) {
      if (!earlier.pages.containsKey(page.getKey()))
        earlier.storePage(page.getKey(), page.getValue());
    }
    return false;
  }

  @Override
  void discard() {
    elements = null;
    pages.clear();
  }

  private Object copyPage(int page) {
    int count = Math.min(1 << PAGE_BITS, length - (page << PAGE_BITS));
    Object copy = Cells.allocateSameType(elements, count);
    System.arraycopy(elements, page << PAGE_BITS, copy, 0, count);
    return copy;
  }

  private void storePage(int page, Object copy) {
    pages.put(page, copy);
    int pageCount = (length >> PAGE_BITS) + 1;
    if (isSaved != NO_TABLE) {
      isSaved[page] = true;
    } else if (pages.size() >= pageCount / TABLE_THRESHOLD_DIVISOR) {
      isSaved = new boolean[pageCount];
      for (int savedPage : pages.keySet())
        isSaved[savedPage] = true;
    }
  }
}
