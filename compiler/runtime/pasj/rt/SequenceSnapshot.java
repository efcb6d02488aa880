package pasj.rt;

/**
 * The snapshot of the length and storage of a string or dynamic array. Its elements are saved
 * separately.
 */
final class SequenceSnapshot extends Snapshot {
  private record State(Object elements, int length, int referenceCount) {}

  Sequence sequence;
  private State savedState;

  SequenceSnapshot(Sequence sequence) {
    this.sequence = sequence;
    savedState = read();
  }

  static Object getElements(Sequence sequence) {
    if (sequence instanceof AnsiString text)
      return text.bytes;
    return sequence instanceof DynArray array ? array.cells : ((UnicodeString)sequence).chars;
  }

  @Override
  Object getTarget() {
    return sequence;
  }

  @Override
  void undo() {
    sequence.length = savedState.length;
    if (sequence instanceof DynArray array) {
      array.cells = savedState.elements;
      array.referenceCount = savedState.referenceCount;
    } else if (sequence instanceof AnsiString text) {
      text.bytes = (byte[])savedState.elements;
    } else {
      ((UnicodeString)sequence).chars = (char[])savedState.elements;
    }
  }

  @Override
  boolean mergeInto(RecoveryPoint outer) {
    return outer.getSnapshotsByTarget().putIfAbsent(sequence, this) == null;
  }

  @Override
  void discard() {
    sequence = null;
    savedState = null;
  }

  private State read() {
    return new State(getElements(sequence), sequence.length,
                     sequence instanceof DynArray array ? array.referenceCount : 0);
  }
}
