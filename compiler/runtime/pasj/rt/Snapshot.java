package pasj.rt;

/**
 * An undo log entry: the state of one record, array, string or global before a recovery point first
 * changed it.
 */
abstract class Snapshot {
  /** Returns the object whose state this entry holds. */
  abstract Object getTarget();

  /** Restores the saved state. Idempotent. */
  abstract void undo();

  /** Called when the entry's point commits. Returns true if `outer` must adopt this entry. */
  abstract boolean mergeInto(RecoveryPoint outer);

  /** Releases the saved state, since a write site may still refer to this entry. */
  void discard() {}
}
