package pasj.rt;

/** Arithmetic on Single and Double that traps where the processor does under Free Pascal. */
public final class Reals {
  /** The bits of the exception mask, in the order of TFPUException. */
  private static final int INVALID = 1;
  private static final int ZERO_DIVIDE = 4;
  private static final int OVERFLOW = 8;

  private static final double TWO_TO_63 = 0x1p63;

  private Reals() {}

  public static int getExceptionMask() { return ThreadState.get().exceptionMask; }

  /** Sets the mask to `bits`, and returns the previous mask. */
  public static int setExceptionMask(int bits) {
    int previous = getExceptionMask();
    ThreadState.get().exceptionMask = bits;
    ThreadState.initialExceptionMask = bits;
    return previous;
  }

  public static double add(double a, double b) { return checkResult(a + b, a, b); }

  public static double subtract(double a, double b) { return checkResult(a - b, a, b); }

  public static double multiply(double a, double b) { return checkResult(a * b, a, b); }

  public static double divide(double a, double b) { return checkResult(a / b, a, b); }

  public static float add(float a, float b) { return checkResult(a + b, a, b); }

  public static float subtract(float a, float b) { return checkResult(a - b, a, b); }

  public static float multiply(float a, float b) { return checkResult(a * b, a, b); }

  public static float divide(float a, float b) { return checkResult(a / b, a, b); }

  /** Tests the bits of `value`, which keeps the floating-point units free for the program. */
  public static boolean isFinite(double value) {
    return (~Double.doubleToRawLongBits(value) & 0x7FF0_0000_0000_0000L) != 0;
  }

  public static boolean isFinite(float value) {
    return (~Float.floatToRawIntBits(value) & 0x7F80_0000) != 0;
  }

  public static float toSingle(double value) {
    float result = (float)value;
    if (!isFinite(result))
      trap(result, value, 1);
    return result;
  }

  public static double sqrt(double value) {
    if (value < 0)
      raiseInvalid();
    return Math.sqrt(value);
  }

  public static float sqrt(float value) {
    if (value < 0)
      raiseInvalid();
    return (float)Math.sqrt(value);
  }

  public static long trunc(double value) {
    return Math.abs(value) < TWO_TO_63 || value == -TWO_TO_63 ? (long)value
                                                              : raiseIntegerOverflow();
  }

  public static long round(double value) { return trunc(Math.rint(value)); }

  /** Traps on a non-finite `result`, unless it is masked or propagated from `a` or `b`. */
  private static void trap(double result, double a, double b) {
    if (Double.isNaN(result)) {
      if (!Double.isNaN(a) && !Double.isNaN(b))
        raiseInvalid();
    } else if (Double.isInfinite(result) && Double.isFinite(a) && Double.isFinite(b)) {
      // Of the operations on finite numbers, only division yields infinity from a zero operand.
      if (b == 0)
        raiseZeroDivide();
      else
        raiseOverflow();
    }
  }

  /** Traps on a real outside the range of Int64. If masked, returns the processor's result. */
  static long raiseIntegerOverflow() {
    raiseInvalid();
    return Long.MIN_VALUE;
  }

  private static double checkResult(double result, double a, double b) {
    if (!isFinite(result))
      trap(result, a, b);
    return result;
  }

  private static float checkResult(float result, float a, float b) {
    if (!isFinite(result))
      trap(result, a, b);
    return result;
  }

  static void raiseInvalid() { raiseUnlessMasked(INVALID, Errors.INVALID_REAL); }

  static void raiseZeroDivide() { raiseUnlessMasked(ZERO_DIVIDE, Errors.REAL_DIVISION_BY_ZERO); }

  static void raiseOverflow() { raiseUnlessMasked(OVERFLOW, Errors.REAL_OVERFLOW); }

  private static void raiseUnlessMasked(int exception, int code) {
    if ((getExceptionMask() & exception) == 0)
      throw Errors.createError(code);
  }
}
