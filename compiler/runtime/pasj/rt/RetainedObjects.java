package pasj.rt;

import java.lang.reflect.Field;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Map;

/**
 * The objects that a rollback must not change: the exception object, and the objects reachable from
 * it that the failed call allocated. Their strings and dynamic arrays are replaced by copies.
 */
final class RetainedObjects {
  private final Map<Object, Object> retained = new IdentityHashMap<>();
  private final Deque<Object> worklist = new ArrayDeque<>();
  private final RecoveryPoint point;

  RetainedObjects(Object exception, RecoveryPoint point) {
    this.point = point;
    retain(exception);
    while (!worklist.isEmpty())
      visit(worklist.pop());
  }

  boolean contains(Object target) { return retained.containsKey(target); }

  private void retain(Object object) {
    if (object != null && retained.put(object, object) == null)
      worklist.push(object);
  }

  private void visit(Object object) {
    if (object instanceof Marked) {
      RecordFields fields = RecordFields.of(object);
      for (Field field : fields.aggregateFields)
        retain(JavaField.read(field, object));
      for (Field field : fields.mutableFields) {
        if (!field.getType().isPrimitive())
          JavaField.write(field, object, retainReference(JavaField.read(field, object)));
      }
    } else if (object instanceof Object[] elements) {
      for (int i = 0; i < elements.length; i++) {
        // An element that is a JVM array is an aggregate: a short string or a set.
        if (elements[i] != null && elements[i].getClass().isArray())
          retain(elements[i]);
        else
          elements[i] = retainReference(elements[i]);
      }
    }
  }

  /** Returns the value to store in a retained field or element that holds `value`. */
  private Object retainReference(Object value) {
    if (value instanceof Marked record && point.hasAllocated(record))
      retain(value);
    if (!(value instanceof Sequence sequence))
      return value;
    if (!(retained.get(value) instanceof Sequence copy)) {
      Sequence newCopy = copyOf(sequence);
      retained.put(newCopy, newCopy);
      retain(SequenceSnapshot.getElements(newCopy));
      return newCopy;
    }
    return copy;
  }

  private static Sequence copyOf(Sequence sequence) {
    if (sequence instanceof AnsiString text)
      return AnsiString.copy(text, 1, text.length);
    if (sequence instanceof DynArray array)
      return DynArray.copy(array, 0, array.length);
    return UnicodeString.copy((UnicodeString)sequence, 1, sequence.length);
  }
}
