package pasj.rt;

import pasj.rt.SoftFloat80.Operation;

/**
 * An Extended variable or intermediate result: any value of the x87's 80-bit format. An operation
 * gives the processor's result and traps. It stores into its last argument, which may also be an
 * operand, and returns it; so none of them allocates.
 *
 * Zero and numbers of moderate exponent are the exact sum of two doubles. An operation computes its
 * result on the high parts, then a correction, which it rounds at the result's 64th bit. If it
 * cannot prove that rounding right, {@link SoftFloat80} repeats the operation on integers.
 *
 * The error bounds below are multiples of the leading bit of the result's high part. The arithmetic
 * methods are short, since the JIT inlines only 8,000 bytes into a method.
 */
public final class Float80 extends Struct {
  static final int BIAS = 16383;
  /** The mask of the biased exponent, and its value in an infinity or a NaN. */
  static final int EXPONENT = 0x7FFF;
  static final long INTEGER_BIT = Long.MIN_VALUE;
  private static final int SIZE = 10;

  private static final long DOUBLE_SIGN = Long.MIN_VALUE;
  private static final long SIGN_AND_EXPONENT = -1L << 52;
  private static final long LOWER_HALF = 0xFFFF_FFFFL;
  private static final long DOUBLE_QUIET_NAN = 0xFFFL << 51;
  /** The range of a pair: the middle half of a double's exponents, which one bit can select. */
  private static final int MIN_PAIR_EXPONENT = 0x200 - Double.MAX_EXPONENT;
  private static final int MAX_PAIR_EXPONENT = 0x5FF - Double.MAX_EXPONENT;
  /** The minimum ratio of a high part to its low part. */
  private static final double PART_RATIO = 0x1p30;
  /** Times a number's leading bit, this is a double whose last bit is that number's 64th. */
  private static final double SHIFTER = 0x1.8p-11;

  /**
   * Has the sign and the exponent of the value, but need not be the double nearest to it: then the
   * next high part does not wait for this low part. For a value that is not a pair, this is a quiet
   * NaN with the value's sign, whose payload is the exponent and the significand's upper 32 bits.
   */
  private double high;
  /** The value minus `high`; if that is a NaN, another with the significand's lower 32 bits. */
  private double low;

  /** Creates a zero. */
  public Float80() {}

  /** Returns a new object with `value`, for a Java caller. */
  public static Float80 of(double value) { return fromDouble(value, new Float80()); }

  /** Returns the nearest double, for a Java caller: an infinity if the value is too large. */
  public double doubleValue() {
    return Double.longBitsToDouble(SoftFloat80.toBinaryFormat(this, 52, 11));
  }

  // Storage

  public static Float80 literal(long significand, int signAndExponent) {
    return new Float80().setBits(signAndExponent, significand);
  }

  public static Float80 orNew(Float80 existing) {
    return existing != null ? existing : new Float80();
  }

  public static Float80 clear(Float80 result) { return result.set(0, 0); }

  public static Float80 copy(Float80 x, Float80 result) { return result.set(x.high, x.low); }

  public static void assign(Float80 target, Float80 value) {
    target.high = value.high;
    target.low = value.low;
  }

  public static Float80 load(Ptr address, Float80 result) {
    Float80 variable = findVariable(address);
    return variable != null ? copy(variable, result)
                            : result.setBits(address.getC(Long.BYTES), address.getJ(0));
  }

  public static void store(Float80 value, Ptr address) {
    Float80 variable = findVariable(address);
    if (variable != null) {
      assign(variable, value);
    } else {
      long significand = value.getSignificand();
      address.setC(Long.BYTES, value.getSignAndExponent());
      address.setJ(0, significand);
    }
  }

  /** Returns the object that is exactly at `address`, if that is evident; else null. */
  private static Float80 findVariable(Ptr address) {
    int index = address.offset / SIZE;
    if (address.base instanceof Float80[] elements && address.shape == -SIZE &&
        index * SIZE == address.offset && index >= 0 && index < elements.length)
      return elements[index];
    return address.base instanceof Float80 variable && address.offset == 0 ? variable : null;
  }

  @Override
  public Struct fresh$() {
    return new Float80();
  }

  @Override
  public void assign$(Struct from) {
    assign(this, (Float80)from);
  }

  @Override
  public String layout$() {
    return "10;0,8,v,0,0;8,2,v,0,0";
  }

  @Override
  public long get$(int field) {
    return field == 0 ? getSignificand() : getSignAndExponent();
  }

  @Override
  public void set$(int field, long bits) {
    if (field == 0)
      setBits(getSignAndExponent(), bits);
    else
      setBits((int)bits, getSignificand());
  }

  private Float80 set(double newHigh, double newLow) {
    high = newHigh;
    low = newLow;
    return this;
  }

  // The x87's encoding

  private boolean isPair() { return !Double.isNaN(high); }

  int getBiasedExponent() {
    long bits = Double.doubleToRawLongBits(high);
    if (!isPair())
      return (int)(bits >> 32) & EXPONENT;
    return isZero() ? 0 : Math.getExponent(high) + BIAS;
  }

  private char getSignAndExponent() {
    return (char)(Double.doubleToRawLongBits(high) >>> 63 << 15 | getBiasedExponent());
  }

  long getSignificand() {
    long bits = Double.doubleToRawLongBits(high);
    if (!isPair())
      return bits << 32 | Double.doubleToRawLongBits(low) & LOWER_HALF;
    if (isZero())
      return 0;
    // Subtracting the sign and exponent fields gives 2^63 / the signed leading bit.
    long scale = (2L * Double.MAX_EXPONENT + 63 << 52) - (bits & SIGN_AND_EXPONENT);
    return (bits << 11 | INTEGER_BIT) + (long)(low * Double.longBitsToDouble(scale));
  }

  Float80 setBits(int signAndExponent, long significand) {
    long sign = (long)(signAndExponent >> 15) << 63;
    long exponent = signAndExponent & EXPONENT;
    if (significand < 0 && exponent >= BIAS + MIN_PAIR_EXPONENT &&
        exponent <= BIAS + MAX_PAIR_EXPONENT) {
      long leadingBit = sign | exponent - BIAS + Double.MAX_EXPONENT << 52;
      return set(Double.longBitsToDouble(leadingBit | significand << 1 >>> 12),
                 (significand & 0x7FF) * Double.longBitsToDouble(leadingBit - (63L << 52)));
    }
    if ((significand | exponent) == 0)
      return set(Double.longBitsToDouble(sign), 0);
    return set(
        Double.longBitsToDouble(sign | DOUBLE_QUIET_NAN | exponent << 32 | significand >>> 32),
        Double.longBitsToDouble(DOUBLE_QUIET_NAN | significand & LOWER_HALF));
  }

  // Classification

  /** Also true for the encodings that the processor rejects, whose integer bit is missing. */
  public static boolean isNan(Float80 x) { return !x.isFinite() && !isInfinite(x); }

  public static boolean isInfinite(Float80 x) {
    return !x.isPair() && x.getBiasedExponent() == EXPONENT && x.getSignificand() == INTEGER_BIT;
  }

  public boolean isFinite() {
    return isPair() || getBiasedExponent() == 0 ||
        getBiasedExponent() != EXPONENT && getSignificand() < 0;
  }

  public boolean isZero() { return high == 0; }

  public boolean isNegative() { return Double.doubleToRawLongBits(high) < 0; }

  /** Returns the unbiased exponent of the leading bit; for zero, less than that of any number. */
  public int getExponent() {
    if (Math.abs(high) > 0)
      return Math.getExponent(high);
    return Math.max(getBiasedExponent(), 1) - BIAS - Long.numberOfLeadingZeros(getSignificand());
  }

  /** Returns the exponent of `x` for a mantissa in 1/2..1; 0 if `x` is zero or not finite. */
  public static int getFrexpExponent(Float80 x) {
    return x.isZero() || !x.isFinite() ? 0 : x.getExponent() + 1;
  }

  /** Returns the significand, shifted so that its leading bit is bit 63. */
  public long getNormalizedSignificand() {
    long significand = getSignificand();
    return significand << Long.numberOfLeadingZeros(significand);
  }

  // Conversions

  public static Float80 fromDouble(double value, Float80 result) {
    int exponent = Math.getExponent(value);
    return exponent >= MIN_PAIR_EXPONENT && exponent <= MAX_PAIR_EXPONENT || value == 0
        ? result.set(value, 0)
        : SoftFloat80.fromDouble(value, result);
  }

  public static Float80 fromLong(long value, Float80 result) {
    return Math.abs(value) >>> 53 == 0
        ? result.set(value, 0)
        : SoftFloat80.fromInteger(value < 0, Math.abs(value), result);
  }

  public static Float80 fromUnsigned(long value, Float80 result) {
    return value >= 0 ? fromLong(value, result) : result.setBits(BIAS + 63, value);
  }

  public static double toDouble(Float80 x) {
    double sum = x.high + x.low;
    return Math.abs(sum) > 0 ? sum : x.isZero() ? x.high : SoftFloat80.toDouble(x);
  }

  public static float toSingle(Float80 x) {
    double sum = x.high + x.low;
    // Rounding twice is harmless unless the first result is halfway between two floats.
    if (Math.abs(sum) >= Float.MIN_NORMAL && Math.abs(sum) <= Float.MAX_VALUE &&
        Double.doubleToRawLongBits(sum) << 35 != Long.MIN_VALUE)
      return (float)sum;
    return SoftFloat80.toSingle(x);
  }

  public static long trunc(Float80 x) {
    double sum = x.high + x.low;
    // An integer `sum` may have been rounded away from zero.
    return Math.abs(sum) < 0x1p52 && (x.low == 0 || sum != Math.rint(sum)) ? (long)sum
                                                                           : SoftFloat80.trunc(x);
  }

  /** Rounds `x` half to even. */
  public static long round(Float80 x) {
    double sum = x.high + x.low;
    double nearest = Math.rint(sum);
    return Math.abs(sum) < 0x1p52 && (Math.abs(sum - nearest) < 0.5 || x.low == 0)
        ? (long)nearest
        : SoftFloat80.round(x);
  }

  /** Rounds `x` half away from zero. */
  public static long roundAway(Float80 x) { return SoftFloat80.roundAway(x); }

  // Arithmetic

  public static Float80 negate(Float80 x, Float80 result) {
    return result.set(xorSign(x.high, DOUBLE_SIGN), xorSign(x.low, DOUBLE_SIGN));
  }

  public static Float80 abs(Float80 x, Float80 result) {
    long sign = Double.doubleToRawLongBits(x.high) & DOUBLE_SIGN;
    return result.set(xorSign(x.high, sign), xorSign(x.low, sign));
  }

  /** Java's operators do not define the sign and payload of a NaN that they return. */
  private static double xorSign(double value, long sign) {
    return Double.longBitsToDouble(Double.doubleToRawLongBits(value) ^ sign);
  }

  public static Float80 add(Float80 a, Float80 b, Float80 result) {
    double x = a.high;
    double y = b.high;
    double sum = x + y;
    double addend = sum - x;
    return result.setResult(Operation.ADD, a, b, sum,
                            x - (sum - addend) + (y - addend) + (a.low + b.low),
                            hasModerateExponent(x / y));
  }

  public static Float80 subtract(Float80 a, Float80 b, Float80 result) {
    double x = a.high;
    double y = b.high;
    double difference = x - y;
    double subtrahend = x - difference;
    return result.setResult(Operation.SUBTRACT, a, b, difference,
                            x - (difference + subtrahend) + (subtrahend - y) + (a.low - b.low),
                            hasModerateExponent(x / y));
  }

  /** Tests for an exponent in -16..15. Addends of such a `ratio` have an exact correction. */
  private static boolean hasModerateExponent(double ratio) {
    return ((int)(Double.doubleToRawLongBits(ratio) >>> 52) - (0x3FF - 16) & 0x7E0) == 0;
  }

  public static Float80 multiply(Float80 a, Float80 b, Float80 result) {
    double x = a.high;
    double y = b.high;
    double product = x * y;
    // A factor of at most 16 bits makes the correction exact.
    return result.setResult(
        Operation.MULTIPLY, a, b, product,
        Math.fma(a.low, y + b.low, Math.fma(x, b.low, Math.fma(x, y, -product))),
        Double.doubleToRawLongBits(y) << 27 == 0 && b.low == 0 ||
            Double.doubleToRawLongBits(x) << 27 == 0 && a.low == 0);
  }

  public static Float80 divide(Float80 a, Float80 b, Float80 result) {
    double quotient = a.high / b.high;
    double remainder = Math.fma(-quotient, b.low, Math.fma(-quotient, b.high, a.high) + a.low);
    return result.setResult(Operation.DIVIDE, a, b, quotient, remainder / (b.high + b.low), false);
  }

  public static Float80 sqrt(Float80 x, Float80 result) {
    double root = Math.sqrt(x.high + x.low);
    double remainder = Math.fma(-root, root, x.high) + x.low;
    return result.setResult(Operation.SQRT, x, x, root, remainder * (0.5 / root), false);
  }

  /** Returns a number with the sign of `a` - `b`, or `whenUnordered` for a NaN. */
  public static int compare(Float80 a, Float80 b, int whenUnordered) {
    // Both differences are exact if they can cancel.
    double difference = (a.high - b.high) + (a.low - b.low);
    return difference < 0 ? -1
    : difference > 0      ? 1
    : difference == 0     ? 0
                          : SoftFloat80.compare(a, b, whenUnordered);
  }

  /**
   * Stores the result of `operation` on `a` and `b`, which is `estimate` + `correction`: exactly if
   * `isExact`, else within 2^-80. Ties are frequent only among exact results, which skip that test.
   *
   * A branch that the JIT has not seen taken deoptimizes the caller later. So all rejections share
   * one branch, and the margin around a tie is wide enough, at 2^-75, to be met during profiling.
   */
  private Float80 setResult(Operation operation, Float80 a, Float80 b, double estimate,
                            double correction, boolean isExact) {
    long bits = Double.doubleToRawLongBits(estimate);
    double leadingBit = Double.longBitsToDouble(bits & SIGN_AND_EXPONENT);
    // Zero if `correction` is within PART_RATIO, and the exponent is unchanged and in range.
    long violations =
        (Double.doubleToRawLongBits(Math.fma(correction, PART_RATIO, estimate)) ^ bits) >>> 52 |
        (bits >>> 52) - 0x200 & 0x400;
    long nonTieBits = 1;
    if (!isExact) {
      // The last 11 bits of this sum are those that follow the result's 64th; 0x400 is a tie.
      double shifted = Math.fma(leadingBit, SHIFTER * 0x1p-11, correction);
      nonTieBits = Double.doubleToRawLongBits(shifted) & 0x7FF ^ 0x400;
    }
    if (violations << 11 < nonTieBits) {
      high = estimate;
      low = Math.fma(leadingBit, -SHIFTER, Math.fma(leadingBit, SHIFTER, correction));
    } else {
      setRejectedResult(operation, a, b, estimate, correction);
    }
    return this;
  }

  private void setRejectedResult(Operation operation, Float80 a, Float80 b, double estimate,
                                 double correction) {
    // Zeros are frequent. No product or quotient of pairs underflows to one.
    if (estimate == 0 && correction == 0)
      set(estimate, 0);
    else
      SoftFloat80.compute(operation, a, b, this);
  }
}
