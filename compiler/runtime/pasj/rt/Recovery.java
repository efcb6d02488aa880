package pasj.rt;

import java.util.ArrayList;
import java.util.List;

/** Opens and closes the recovery points of the running thread. {@link Writes} logs the changes. */
public final class Recovery {
  /** The higher bits of an epoch identify its thread. */
  private static final int EPOCH_BITS = 44;

  private static final ThreadLocal<Recovery> CURRENT =
      Threading.IS_ENABLED ? new ThreadLocal<>() : null;
  private static final Recovery ONLY = Threading.IS_ENABLED ? null : new Recovery();
  private static int threadCount;

  /** Without threads: the mark for a newly allocated record. */
  public static long newMark;
  /** Without threads: the epoch of the innermost point, or 0 outside any. Always even. */
  static long epoch;

  private RecoveryPoint innermost;
  private long lastEpoch = allocateEpochs();

  private Recovery() {}

  public static RecoveryPoint enter() {
    Recovery recovery = get();
    ThreadState state = ThreadState.get();
    if (recovery.innermost == null)
      state.deferredFrees = new ArrayList<>();
    recovery.setInnermost(
        new RecoveryPoint(recovery.innermost, recovery.lastEpoch += 2, state.deferredFrees.size()));
    return recovery.innermost;
  }

  public static void succeed(RecoveryPoint point) {
    point.commit();
    leave(point);
  }

  /**
   * Rolls back through `point`, or commits if `thrown` is a non-local goto. Returns `thrown` to be
   * rethrown.
   */
  public static Throwable fail(Throwable thrown, RecoveryPoint point) {
    Object exception = thrown instanceof Raised raised ? raised.object : null;
    for (RecoveryPoint current; (current = getCurrent()) != point.outer;) {
      if (thrown instanceof NonLocalGoto) {
        current.commit();
      } else {
        current.rollBack(exception);
        List<Object> blocks = ThreadState.get().deferredFrees;
        blocks.subList(current.deferredFreeCount, blocks.size()).clear();
      }
      leave(current);
    }
    return thrown;
  }

  /** Returns the mark for a newly allocated record. */
  public static long getNewMark() {
    return Threading.IS_ENABLED ? computeNewMark(getCurrent()) : newMark;
  }

  /** Returns the innermost point, or null outside any. */
  static RecoveryPoint getCurrent() { return get().innermost; }

  static boolean isActive() { return Threading.IS_ENABLED ? getCurrent() != null : epoch != 0; }

  static boolean isOfSameThread(long mark, long otherMark) {
    return (mark ^ otherMark) >>> EPOCH_BITS == 0 || !Threading.IS_ENABLED;
  }

  private static Recovery get() {
    if (!Threading.IS_ENABLED)
      return ONLY;
    Recovery recovery = CURRENT.get();
    if (recovery == null)
      CURRENT.set(recovery = new Recovery());
    return recovery;
  }

  private static synchronized long allocateEpochs() { return (long)threadCount++ << EPOCH_BITS; }

  private static void addRecoveringThreads(int amount) {
    if (!Threading.IS_ENABLED) {
      Sequence.recoveringThreadCount += amount;
      return;
    }
    synchronized (Recovery.class) { Sequence.recoveringThreadCount += amount; }
  }

  private static long computeNewMark(RecoveryPoint point) {
    return point == null ? 0 : point.epoch + 1;
  }

  private void setInnermost(RecoveryPoint point) {
    if ((innermost == null) != (point == null))
      addRecoveringThreads(point == null ? -1 : 1);
    innermost = point;
    if (!Threading.IS_ENABLED) {
      epoch = point == null ? 0 : point.epoch;
      newMark = computeNewMark(point);
    }
  }

  private static void leave(RecoveryPoint point) {
    get().setInnermost(point.outer);
    if (point.outer != null)
      return;
    List<Object> blocks = ThreadState.get().deferredFrees;
    ThreadState.get().deferredFrees = null;
    for (int i = 0; i < blocks.size(); i++)
      Heap.dispose(blocks.get(i));
  }
}
