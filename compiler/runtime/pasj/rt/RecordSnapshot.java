package pasj.rt;

/**
 * The snapshot of the scalar and reference fields of a record or object. A variant record is copied
 * entirely, since its variants share bytes.
 */
final class RecordSnapshot extends Snapshot {
  private final Marked target;
  private final long previousMark;
  /** A clone of the record, which is cheap, or else an array of its field values. */
  private Object savedState;

  RecordSnapshot(Marked target) {
    this.target = target;
    previousMark = target.mark$();
    if (target instanceof VariantStruct variants) {
      savedState = variants.fresh$();
      ((Struct)savedState).assign$(variants);
    } else if ((savedState = target.clone$()) == null) {
      savedState = RecordFields.of(target).readValues(target);
    }
  }

  @Override
  Object getTarget() {
    return target;
  }

  @Override
  void undo() {
    if (target instanceof VariantStruct variants) {
      variants.assign$((Struct)savedState);
    } else {
      RecordFields fields = RecordFields.of(target);
      Object[] values =
          savedState instanceof Object[] savedValues ? savedValues : fields.readValues(savedState);
      for (int i = 0; i < values.length; i++)
        JavaField.write(fields.mutableFields.get(i), target, values[i]);
    }
    target.mark$(previousMark);
  }

  @Override
  boolean mergeInto(RecoveryPoint outer) {
    if (Threading.IS_ENABLED)
      return outer.getSnapshotsByTarget().putIfAbsent(target, this) == null;
    if (previousMark >= outer.epoch)
      target.mark$(previousMark);
    return previousMark < outer.epoch;
  }
}
