package pasj.rt;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** One active call of a routine under {$RECOVERY ON}, with its undo log. */
public final class RecoveryPoint {
  final RecoveryPoint outer;
  /** An object whose mark is at least this is already saved, or is newer than the point. */
  final long epoch;
  /** The size of `ThreadState.deferredFrees` on entry. */
  final int deferredFreeCount;
  private List<Snapshot> entries = List.of();
  private Map<Object, Snapshot> snapshotsByTarget;

  RecoveryPoint(RecoveryPoint outer, long epoch, int deferredFreeCount) {
    this.outer = outer;
    this.epoch = epoch;
    this.deferredFreeCount = deferredFreeCount;
  }

  /** Returns the snapshots that are not found by a mark. */
  Map<Object, Snapshot> getSnapshotsByTarget() {
    if (snapshotsByTarget == null)
      snapshotsByTarget = new IdentityHashMap<>(4);
    return snapshotsByTarget;
  }

  /** Adds `entry`, so that it is found by its target. */
  <T extends Snapshot> T register(T entry) {
    getSnapshotsByTarget().put(entry.getTarget(), entry);
    add(entry);
    return entry;
  }

  void add(Snapshot entry) {
    if (entries.isEmpty())
      entries = new ArrayList<>();
    entries.add(entry);
  }

  boolean hasAllocated(Marked record) {
    long mark = record.mark$();
    return mark > epoch && mark % 2 == 1 && Recovery.isOfSameThread(mark, epoch);
  }

  void commit() {
    for (int i = 0; i < entries.size(); i++) {
      Snapshot entry = entries.get(i);
      if (outer != null && entry.mergeInto(outer))
        outer.add(entry);
      else
        entry.discard();
    }
  }

  /**
   * Undoes all changes except those to `exception`. An entry is removed only after it is undone, so
   * a caller can complete the rollback after a stack overflow.
   */
  void rollBack(Object exception) {
    RetainedObjects retained =
        exception == null || entries.isEmpty() ? null : new RetainedObjects(exception, this);
    for (int i = entries.size() - 1; i >= 0; i--) {
      Snapshot entry = entries.get(i);
      if (retained == null || !retained.contains(entry.getTarget()))
        entry.undo();
      entries.remove(i).discard();
    }
  }
}
