package pasj.rt;

/** The snapshot of a global scalar or reference. */
final class GlobalSnapshot extends Snapshot {
  private final MarkedGlobals globals;
  private final int index;
  private final long previousMark;
  private final Object value;

  GlobalSnapshot(MarkedGlobals globals, int index) {
    this.globals = globals;
    this.index = index;
    previousMark = globals.marks[index];
    value = read();
  }

  @Override
  Object getTarget() {
    return globals;
  }

  @Override
  void undo() {
    if (globals.isReference(index))
      globals.setRef$(index, value);
    else
      globals.set$(index, (Long)value);
    globals.marks[index] = previousMark;
  }

  @Override
  boolean mergeInto(RecoveryPoint outer) {
    return previousMark < outer.epoch;
  }

  private Object read() {
    return globals.isReference(index) ? globals.getRef$(index) : Long.valueOf(globals.get$(index));
  }
}
