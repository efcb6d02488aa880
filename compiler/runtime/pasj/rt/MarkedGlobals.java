package pasj.rt;

import java.util.Arrays;

/** The scalar globals of a program with recovery points, each with a mark as in {@link Marked}. */
public abstract class MarkedGlobals extends Struct {
  private static final byte SCALAR = 1;
  private static final byte REFERENCE = 2;

  long[] marks = {};
  private byte[] kinds = {};

  protected MarkedGlobals() {}

  /** Grows the tables to include the variable `index`, and determines its kind. */
  final void register(int index) {
    if (index >= marks.length) {
      marks = Arrays.copyOf(marks, 2 * index + 2);
      kinds = Arrays.copyOf(kinds, marks.length);
    }
    if (kinds[index] == 0)
      kinds[index] = Storage.isReferenceField(this, index) ? REFERENCE : SCALAR;
  }

  /** Like `isReference`, for any variable and any thread. */
  final synchronized boolean determineIsReference(int index) {
    register(index);
    return isReference(index);
  }

  final boolean isReference(int index) { return kinds[index] == REFERENCE; }
}
