package pasj.rt;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/** A string or dynamic array. It may be resized, and a string modified, only while it is unique. */
public abstract class Sequence {
  static final int CONSTANT = -1;
  private static final int MAX_CAPACITY = Integer.MAX_VALUE - 16;

  /** A class of its own, since a VarHandle is slow to create. */
  private static final class Atomic {
    static final VarHandle COUNT;

    static {
      try {
        COUNT = MethodHandles.lookup().findVarHandle(Sequence.class, "referenceCount", int.class);
      } catch (ReflectiveOperationException missing) {
        throw new AssertionError(missing);
      }
    }

    static int add(Sequence sequence, int amount) {
      return (int)COUNT.getAndAdd(sequence, amount) + amount;
    }
  }

  /** The number of threads that are inside a recovery point. */
  static int recoveringThreadCount;

  /**
   * As in fpc. A count that is not positive never changes, so a sequence that is used after its
   * last release, or whose count overflows, is immutable like a constant.
   */
  int referenceCount = 1;
  int length;

  Sequence() {}

  public static void retain(Sequence sequence) {
    if (sequence != null && sequence.referenceCount > 0)
      sequence.addToCount(1);
  }

  public static void release(Sequence sequence) {
    if (sequence != null && sequence.referenceCount > 0)
      sequence.addToCount(-1);
  }

  /** Releases a reference that a rollback may restore. Inside a recovery point it stays counted. */
  public static void releaseRestorable(Sequence sequence) {
    if (recoveringThreadCount == 0)
      release(sequence);
  }

  /** Returns the new count. */
  final int addToCount(int amount) {
    return Threading.IS_ENABLED ? Atomic.add(this, amount) : (referenceCount += amount);
  }

  final boolean isUnique() { return referenceCount == 1; }

  /** Returns `result`, which takes the place of `consumed` in a variable. */
  static <T extends Sequence> T replace(T consumed, T result) {
    releaseRestorable(consumed);
    return result;
  }

  /** Returns the address of the first element. */
  abstract Ptr getStartAddress();

  /** Returns `view`, which has the same elements. Neither is ever changed in place again. */
  final <T extends Sequence> T shareWith(T view) {
    retain(this);
    view.referenceCount = CONSTANT;
    return view;
  }

  /** Returns the greatest length that needs no new storage. */
  abstract int getCapacity();

  /** Returns `pointer`, or the sequence whose first element it addresses. */
  static Object findSequence(Object pointer) {
    return pointer instanceof Ptr address && address.owner != null && address.offset == 0
        ? address.owner
        : pointer;
  }

  static int checkSize(long size) {
    if (size > MAX_CAPACITY)
      throw Errors.createError(Errors.OUT_OF_MEMORY);
    return (int)size;
  }

  /**
   * Returns at least `minCapacity`, growing geometrically so that appends take amortized constant
   * time.
   */
  static int growCapacity(int capacity, long minCapacity) {
    long grown = Math.min(capacity + (capacity >> 1) + 8L, MAX_CAPACITY);
    return (int)Math.max(checkSize(minCapacity), grown);
  }

  /** Converts the one-based `index` to an offset, clamped to 0..`length`. */
  static int toOffset(long index, int length) {
    return index < 1 ? 0 : (int)Math.min(index - 1, length);
  }

  /** Clamps `count` to 0..`available`. */
  static int clamp(long count, int available) {
    return (int)Math.max(0, Math.min(count, available));
  }
}
