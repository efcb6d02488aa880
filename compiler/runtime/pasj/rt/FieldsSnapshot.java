package pasj.rt;

import java.util.HashMap;
import java.util.Map;

/**
 * The snapshot of only the written fields of a record, or of the globals. A rollback then keeps
 * what other threads wrote to the rest.
 */
final class FieldsSnapshot extends Snapshot {
  private record Value(boolean isReference, Object reference, long bits) {}

  private final Struct target;
  private final Map<Integer, Value> valuesByField = new HashMap<>(4);

  FieldsSnapshot(Struct target) { this.target = target; }

  void save(int field, boolean isReference) {
    if (!valuesByField.containsKey(field))
      valuesByField.put(field, isReference ? new Value(true, target.getRef$(field), 0)
                                           : new Value(false, null, target.get$(field)));
  }

  @Override
  Object getTarget() {
    return target;
  }

  @Override
  void undo() {
    for (Map.Entry<Integer, Value> entry : valuesByField.entrySet()) {
      if (entry.getValue().isReference)
        target.setRef$(entry.getKey(), entry.getValue().reference);
      else
        target.set$(entry.getKey(), entry.getValue().bits);
    }
  }

  @Override
  boolean mergeInto(RecoveryPoint outer) {
    if (!(outer.getSnapshotsByTarget().putIfAbsent(target, this) instanceof FieldsSnapshot earlier))
      return true;
    for (Map.Entry<Integer, Value> entry : valuesByField.entrySet())
      earlier.valuesByField.putIfAbsent(entry.getKey(), entry.getValue());
    return false;
  }
}
