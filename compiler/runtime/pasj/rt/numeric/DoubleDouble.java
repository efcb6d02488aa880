package pasj.rt.numeric;

import pasj.rt.Float80;
import pasj.rt.SoftFloat80;

/** About 104 bits in two doubles: the working precision of the elementary functions. */
record DoubleDouble(double high, double low) {
  static final DoubleDouble ONE = of(1);
  private static final long EXPONENT_BITS = 0x7FF0_0000_0000_0000L;
  /** Multiplied by a number's leading bit, gives a double whose last bit is that number's 64th. */
  private static final double SHIFTER = 0x1.8p-11;

  static DoubleDouble of(double value) { return new DoubleDouble(value, 0); }

  /** Returns the finite `x`, whose exponent must be well inside the range of a double. */
  static DoubleDouble of(Float80 x) { return ofScaled(x, x.getExponent()); }

  /** Returns the sign and significand of `x`, with another `exponent`. */
  static DoubleDouble ofScaled(Float80 x, int exponent) {
    long significand = x.getNormalizedSignificand();
    double unit = Double.longBitsToDouble((x.isNegative() ? Long.MIN_VALUE : 0) |
                                          getPowerBits(exponent - 63));
    return new DoubleDouble((significand >>> 11) * (0x1p11 * unit), (significand & 0x7FF) * unit);
  }

  static DoubleDouble ofProduct(double a, double b) {
    double product = a * b;
    return new DoubleDouble(product, Math.fma(a, b, -product));
  }

  DoubleDouble plus(double value) { return add(value, low); }

  DoubleDouble plus(DoubleDouble other) { return add(other.high, low + other.low); }

  DoubleDouble minus(DoubleDouble other) { return add(-other.high, low - other.low); }

  DoubleDouble negated() { return new DoubleDouble(-high, -low); }

  DoubleDouble times(double factor) {
    double product = high * factor;
    return normalise(product, Math.fma(low, factor, Math.fma(high, factor, -product)));
  }

  DoubleDouble times(DoubleDouble other) {
    double product = high * other.high;
    double error = Math.fma(high, other.high, -product);
    return normalise(product, Math.fma(high, other.low, Math.fma(low, other.high, error)));
  }

  DoubleDouble dividedBy(double divisor) {
    double quotient = high / divisor;
    return normalise(quotient, (Math.fma(-quotient, divisor, high) + low) / divisor);
  }

  /** Rounds to a significand of 64 bits. */
  DoubleDouble rounded() {
    long bits = Double.doubleToRawLongBits(high);
    // Just below a power of two, the leading bit is one position lower than that of `high`.
    long leading = (bits & Long.MAX_VALUE) + ((bits ^ Double.doubleToRawLongBits(low)) >> 63);
    double shifter = Double.longBitsToDouble(Math.max(leading, 0) & EXPONENT_BITS) * SHIFTER;
    return new DoubleDouble(high, low + shifter - shifter);
  }

  /** Stores this number times 2^`power` into `result`. It must be zero or normal. */
  Float80 store(int power, Float80 result) {
    if (high == 0)
      return Float80.fromDouble(high, result);
    long bits = Double.doubleToRawLongBits(high);
    int exponent = Math.getExponent(high);
    // The signed `low`, with 50 bits below the significand's last.
    long tail =
        (long)(low * Double.longBitsToDouble(bits & Long.MIN_VALUE | getPowerBits(113 - exponent)));
    long significand = (bits << 11 | Long.MIN_VALUE) + (tail >> 50);
    long fraction = tail << 14;
    if (significand >= 0) {
      significand = significand << 1 | fraction >>> 63;
      fraction <<= 1;
      exponent--;
    }
    return SoftFloat80.setRounded(result, bits < 0, exponent + power, significand, fraction);
  }

  /** Returns the bits of the double 2^`exponent`. */
  private static long getPowerBits(int exponent) {
    return (long)(exponent + Double.MAX_EXPONENT) << 52;
  }

  private DoubleDouble add(double otherHigh, double lowSum) {
    double sum = high + otherHigh;
    double roundedAddend = sum - high;
    return normalise(sum, (high - (sum - roundedAddend)) + (otherHigh - roundedAddend) + lowSum);
  }

  static DoubleDouble normalise(double large, double small) {
    double sum = large + small;
    return new DoubleDouble(sum, small - (sum - large));
  }
}
