package pasj.rt;

import java.lang.reflect.Array;
import java.util.Objects;

/**
 * A dynamic array of any element type; null is the empty array. The flat array `cells` holds the
 * elements, and its unused capacity is zero or null.
 */
public final class DynArray extends Sequence {
  public Object cells;
  /** A flat array that holds one default-initialized Pascal element. */
  final Object elementPrototype;

  private DynArray(Object elements, int length, Object elementPrototype) {
    this.cells = elements;
    this.length = length;
    this.elementPrototype = elementPrototype;
  }

  public static DynArray wrap(Object elements, int length, Object elementPrototype) {
    return length == 0 ? null : new DynArray(elements, length, elementPrototype);
  }

  /**
   * Returns `array` as a Pointer. The reference count is unchanged, so the pointer sees in-place
   * writes.
   */
  public static Object toPointer(DynArray array) { return array; }

  public static DynArray ofPointer(Object pointer) {
    Object sequence = findSequence(pointer);
    // A string's header has its length where that of an array has its last index.
    if (sequence instanceof AnsiString text)
      return text.shareWith(
          new DynArray(text.getStartAddress().base, text.length + 1, new byte[1]));
    if (sequence != null && !(sequence instanceof DynArray))
      throw Errors.createUnsupportedError("a block of memory used as a dynamic array");
    return (DynArray)sequence;
  }

  @Override
  Ptr getStartAddress() {
    Object prototype = Cells.findAggregatePrototype(elementPrototype);
    if (prototype == null)
      return Ptr.cell(cells, 0).ownedBy(this);
    return Ptr.embedded((Object[])cells, 0, (int)Locations.getSize(prototype, 0)).ownedBy(this);
  }

  /** Aggregates past the length do not exist. */
  @Override
  int getCapacity() {
    return cells instanceof Object[] ? length : Array.getLength(cells) / getStride();
  }

  public static int length(DynArray array) { return array == null ? 0 : array.length; }

  public static int check(DynArray array, int index) {
    return Objects.checkIndex(index, array.length);
  }

  public static Object cellsOf(DynArray array, Object whenEmpty) {
    return array == null ? whenEmpty : array.cells;
  }

  /** Returns how many of the `count` elements from `index` on exist in `array`. */
  public static int countExisting(DynArray array, long index, long count) {
    return index < 0 ? 0 : clamp(count, length(array) - clamp(index, length(array)));
  }

  /** Returns true if that was the last reference to `array`. */
  public static boolean releaseArray(DynArray array) {
    return recoveringThreadCount == 0 && releaseLogged(array);
  }

  /** Like `releaseArray`, for a count that the caller has saved for a rollback. */
  public static boolean releaseLogged(DynArray array) {
    return array != null && array.referenceCount > 0 && array.addToCount(-1) == 0;
  }

  public static void retainLogged(DynArray array) { retain(array); }

  public static boolean isShared(DynArray array) { return array != null && !array.isUnique(); }

  public static DynArray copy(DynArray array, long index, long count) {
    int start = clamp(index, length(array));
    int length = clamp(index < 0 && count > 0 ? count + index : count, length(array) - start);
    if (length == 0)
      return null;
    DynArray result = allocate(length, array.elementPrototype);
    result.appendCopies(array, start, length);
    return result;
  }

  public static DynArray concat(DynArray a, DynArray b) {
    return insert(copy(a, 0, length(a)), b, length(a));
  }

  public static DynArray setLength(DynArray array, long length, Object elementPrototype) {
    if (length < 0)
      throw Errors.createError(Errors.RANGE);
    if (length == 0)
      return replace(array, null);
    DynArray result = ensureCapacity(array, length, elementPrototype);
    result.resize((int)length);
    return result;
  }

  public static DynArray delete(DynArray array, long index, long count) {
    int start = clamp(index, length(array));
    int removedCount = clamp(count, length(array) - start);
    if (index < 0 || removedCount == 0)
      return array;
    if (removedCount == array.length)
      return replace(array, null);
    DynArray result = ensureCapacity(array, array.length, array.elementPrototype);
    result.shift(start + removedCount, start);
    result.resize(result.length - removedCount);
    return result;
  }

  public static DynArray insert(DynArray array, DynArray inserted, long index) {
    if (inserted == null)
      return array;
    DynArray source = inserted == array ? copy(inserted, 0, inserted.length) : inserted;
    int start = clamp(index, length(array));
    DynArray result =
        ensureCapacity(array, (long)length(array) + source.length, source.elementPrototype);
    result.shift(start, start + source.length);
    result.copyElements(start, source, 0, source.length);
    result.length += source.length;
    return result;
  }

  private static DynArray allocate(long capacity, Object elementPrototype) {
    int count = checkSize((long)checkSize(capacity) * Array.getLength(elementPrototype));
    return new DynArray(Cells.allocateSameType(elementPrototype, count), 0, elementPrototype);
  }

  /**
   * Returns `array`, or a copy of at most `length` elements, that is unshared and has capacity for
   * `length`.
   */
  private static DynArray ensureCapacity(DynArray array, long length, Object elementPrototype) {
    if (array == null)
      return allocate(length, elementPrototype);
    if (!array.isUnique()) {
      DynArray result = allocate(length, elementPrototype);
      result.appendCopies(array, 0, (int)Math.min(length, array.length));
      return replace(array, result);
    }
    int stride = array.getStride();
    if ((long)checkSize(length) * stride > Array.getLength(array.cells)) {
      Object grown = allocate(growCapacity(array.length, length), elementPrototype).cells;
      System.arraycopy(array.cells, 0, grown, 0, array.length * stride);
      array.cells = grown;
    }
    return array;
  }

  int getStride() { return Array.getLength(elementPrototype); }

  private void appendCopies(DynArray source, int start, int count) {
    copyElements(length, source, start, count);
    length += count;
  }

  private void copyElements(int targetIndex, DynArray source, int start, int count) {
    int stride = getStride();
    boolean isAggregate = Cells.findAggregatePrototype(elementPrototype) != null;
    Cells.copyIntoNew(source.cells, start * stride, cells, targetIndex * stride, count * stride,
                      isAggregate);
  }

  /** Moves the elements from index `from` to the end so that they start at index `to`. */
  private void shift(int from, int to) {
    int stride = getStride();
    System.arraycopy(cells, from * stride, cells, to * stride, (length - from) * stride);
  }

  private void resize(int newLength) {
    int end = length * getStride();
    int newEnd = newLength * getStride();
    Object prototype = Cells.findAggregatePrototype(elementPrototype);
    if (newEnd < end / 4) {
      Object smaller = Cells.allocateSameType(cells, newEnd);
      System.arraycopy(cells, 0, smaller, 0, newEnd);
      cells = smaller;
    } else if (newEnd < end) {
      System.arraycopy(Cells.allocateSameType(cells, end - newEnd), 0, cells, newEnd, end - newEnd);
    } else if (prototype != null) {
      Cells.fill((Object[])cells, end, newEnd, prototype);
    }
    length = newLength;
  }
}
