package pasj.rt;

import java.util.Objects;

/** Integer operations with range and overflow checks. */
public final class Integers {
  private Integers() {}

  public static int index(long index) {
    if ((int)index != index)
      throw Errors.createError(Errors.RANGE);
    return (int)index;
  }

  public static int checkIndex(int index, int count) { return Objects.checkIndex(index, count); }

  public static long checkRange(long value, long low, long high) {
    if (value < low || value > high)
      throw Errors.createError(Errors.RANGE);
    return value;
  }

  public static long addChecked(long a, long b) {
    long sum = a + b;
    return checkOverflow(sum, ((a ^ sum) & (b ^ sum)) < 0);
  }

  public static long subtractChecked(long a, long b) {
    long difference = a - b;
    return checkOverflow(difference, ((a ^ b) & (a ^ difference)) < 0);
  }

  public static long multiplyChecked(long a, long b) {
    long product = a * b;
    return checkOverflow(product, Math.multiplyHigh(a, b) != product >> 63);
  }

  public static long addCheckedUnsigned(long a, long b) {
    return checkOverflow(a + b, Long.compareUnsigned(a + b, a) < 0);
  }

  public static long subtractCheckedUnsigned(long a, long b) {
    return checkOverflow(a - b, Long.compareUnsigned(a, b) < 0);
  }

  public static long multiplyCheckedUnsigned(long a, long b) {
    return checkOverflow(a * b, multiplyHighUnsigned(a, b) != 0);
  }

  /** ISO 7185's mod, which is never negative and needs a positive divisor. */
  public static long isoMod(long a, long b) {
    if (b <= 0)
      throw Errors.createError(Errors.DIVISION_BY_ZERO);
    long remainder = a % b;
    return remainder < 0 ? remainder + b : remainder;
  }

  static long multiplyHighUnsigned(long a, long b) {
    return Math.multiplyHigh(a, b) + (a >> 63 & b) + (b >> 63 & a);
  }

  private static long checkOverflow(long result, boolean overflowed) {
    if (overflowed)
      throw Errors.createError(Errors.OVERFLOW);
    return result;
  }
}
