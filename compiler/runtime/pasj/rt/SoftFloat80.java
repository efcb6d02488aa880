package pasj.rt;

import static pasj.rt.Float80.BIAS;
import static pasj.rt.Float80.EXPONENT;
import static pasj.rt.Float80.INTEGER_BIT;
import static pasj.rt.Float80.copy;
import static pasj.rt.Float80.isInfinite;
import static pasj.rt.Float80.isNan;

/**
 * The x87's operations on the integer fields of its format, with its results and traps for every
 * operand. {@link Float80} calls them where its pair of doubles does not suffice.
 *
 * A head is the sum of 0 or SIGN, UNIT, and an unbiased exponent, which may be out of range. Adding
 * two heads multiplies their signs.
 */
public final class SoftFloat80 {
  enum Operation { ADD, SUBTRACT, MULTIPLY, DIVIDE, SQRT }

  private static final int SIGN = Integer.MIN_VALUE;
  /** The head of the number 1. It keeps a negative exponent from borrowing from the sign. */
  private static final int UNIT = 1 << 20;
  private static final long QUIET_BIT = 1L << 62;

  /** A bound on the error of a quotient's or root's correction, which has 32 fraction bits. */
  private static final long CORRECTION_ERROR = 16;
  /** The fraction bits of a correction that are below one half. */
  private static final long BELOW_HALF = 0x7FFF_FFFF;

  private SoftFloat80() {}

  private static int getSign(Float80 x) { return x.isNegative() ? SIGN : 0; }

  // Conversions

  static Float80 fromDouble(double value, Float80 result) {
    long bits = Double.doubleToRawLongBits(value);
    int sign = (int)(bits >> 32) & SIGN;
    int exponent = Math.getExponent(value);
    if (exponent < Double.MIN_EXPONENT)
      return setExact(result, sign + (Double.MIN_EXPONENT - 52), bits & Long.MAX_VALUE);
    setFields(result, sign, Double.isFinite(value) ? exponent + BIAS : EXPONENT,
              bits << 11 | INTEGER_BIT);
    return isNan(result) ? propagateNan(result, result, result) : result;
  }

  static Float80 fromInteger(boolean isNegative, long magnitude, Float80 result) {
    return setExact(result, isNegative ? SIGN : 0, magnitude);
  }

  static double toDouble(Float80 x) { return checkNarrowed(x, x.doubleValue()); }

  static float toSingle(Float80 x) {
    return (float)checkNarrowed(x, Float.intBitsToFloat((int)toBinaryFormat(x, 23, 8)));
  }

  /** Returns the bits of the IEEE 754 number with the given field widths that is nearest to `x`. */
  static long toBinaryFormat(Float80 x, int fractionBits, int exponentBits) {
    long sign = x.isNegative() ? 1L << fractionBits + exponentBits : 0;
    long infinity = (1L << exponentBits) - 1 << fractionBits;
    if (isNan(x))
      return sign | infinity | (x.getSignificand() | QUIET_BIT) << 1 >>> Long.SIZE - fractionBits;
    int exponent = Math.min(x.getExponent() + (1 << exponentBits - 1) - 1, (1 << exponentBits) - 1);
    int shift = Long.SIZE - 1 - fractionBits + Math.max(1 - exponent, 0);
    long bits = ((long)Math.max(exponent - 1, 0) << fractionBits) +
                shiftAndRound(x.getNormalizedSignificand(), 0, shift);
    return sign | (Long.compareUnsigned(bits, infinity) < 0 ? bits : infinity);
  }

  /** Traps if converting `x` gave the infinity `narrowed`, or read a signaling NaN. */
  private static double checkNarrowed(Float80 x, double narrowed) {
    if (isSignaling(x))
      Reals.raiseInvalid();
    else if (Double.isInfinite(narrowed) && x.isFinite())
      Reals.raiseOverflow();
    return narrowed;
  }

  static long trunc(Float80 x) { return toLong(x, getIntegerBits(x)); }

  /** Rounds `x` half to even. */
  static long round(Float80 x) { return toLong(x, round(getIntegerBits(x), getFractionBits(x))); }

  /** Rounds `x` half away from zero. */
  static long roundAway(Float80 x) {
    return toLong(x, getIntegerBits(x) + (getFractionBits(x) >>> 63));
  }

  /** Returns the integer part of the magnitude of `x`, if that is below 2^64. */
  private static long getIntegerBits(Float80 x) {
    int exponent = x.getBiasedExponent() - BIAS;
    return exponent < 0 ? 0 : x.getSignificand() >>> 63 - exponent;
  }

  /** Returns the fraction of the magnitude of `x` in 64 bits, if that is at least 1/2; else 0. */
  private static long getFractionBits(Float80 x) {
    int exponent = x.getBiasedExponent() - BIAS;
    return exponent < -1 || exponent >= 63 ? 0 : x.getSignificand() << exponent + 1;
  }

  /** Applies the sign to the unsigned `magnitude`, which was rounded from `x`. */
  private static long toLong(Float80 x, long magnitude) {
    if (x.getBiasedExponent() > BIAS + 63 || isNan(x) ||
        magnitude < 0 && (magnitude != Long.MIN_VALUE || !x.isNegative()))
      return Reals.raiseIntegerOverflow();
    return x.isNegative() ? -magnitude : magnitude;
  }

  /** Pascal's Int. */
  public static Float80 getIntegerPart(Float80 x, Float80 result) {
    if (isNan(x))
      return propagateNan(x, x, result);
    return x.getExponent() >= 63 ? copy(x, result)
                                 : setExact(result, getSign(x), getIntegerBits(x));
  }

  /** Pascal's Frac. */
  public static Float80 getFraction(Float80 x, Float80 result) {
    if (!x.isFinite() || x.isZero())
      return Float80.subtract(x, x, result);
    if (x.getExponent() < 0)
      return copy(x, result);
    long fraction = getFractionBits(x);
    return fraction == 0 ? Float80.clear(result)
                         : setExact(result, getSign(x) - Long.SIZE, fraction);
  }

  // Arithmetic

  /**
   * Stores the result of `operation`; for SQRT, `b` is `a`. Keep this method longer than
   * the 325 bytes that the JIT inlines: in a loop it would displace the fast paths.
   */
  static Float80 compute(Operation operation, Float80 a, Float80 b, Float80 result) {
    int aSign = getSign(a);
    int bSign = getSign(b) ^ (operation == Operation.SUBTRACT ? SIGN : 0);
    int aExponent = a.getBiasedExponent();
    int bExponent = b.getBiasedExponent();
    long aSignificand = a.getSignificand();
    long bSignificand = b.getSignificand();
    int aHead = aSign + (UNIT - BIAS) + aExponent;
    int bHead = bSign + (UNIT - BIAS) + bExponent;
    if ((aSignificand & bSignificand) >= 0 || aExponent == 0 || aExponent == EXPONENT ||
        bExponent == 0 || bExponent == EXPONENT) {
      if (isNan(a) || isNan(b))
        return propagateNan(a, b, result);
      if (a.isZero() || b.isZero() || isInfinite(a) || isInfinite(b))
        return computeWithZeroOrInfinity(operation, a, b, bSign, result);
      aHead = aSign + UNIT + a.getExponent();
      bHead = bSign + UNIT + b.getExponent();
      aSignificand = a.getNormalizedSignificand();
      bSignificand = b.getNormalizedSignificand();
    }
    if (operation == Operation.MULTIPLY) {
      long high = Math.multiplyHigh(aSignificand, bSignificand) + (aSignificand + bSignificand);
      long low = aSignificand * bSignificand;
      long shiftMask = ~high >> 63;
      return setRounded(result, aHead + bHead + (1 - UNIT) + (int)shiftMask,
                        high + (high + (low >>> 63) & shiftMask), low + (low & shiftMask));
    }
    if (operation == Operation.DIVIDE)
      return setQuotient(result, aHead - bHead, aSignificand, bSignificand);
    if (operation == Operation.SQRT)
      return a.isNegative() ? setInvalid(result) : setRoot(result, aHead - UNIT, aSignificand);
    return setSum(result, aHead, aSignificand, bHead, bSignificand);
  }

  /** `bSign` is inverted for a subtraction. */
  private static Float80 computeWithZeroOrInfinity(Operation operation, Float80 a, Float80 b,
                                                   int bSign, Float80 result) {
    int sign = getSign(a) ^ bSign;
    if (operation == Operation.MULTIPLY) {
      if (a.isFinite() && b.isFinite())
        return setZero(result, sign);
      return a.isZero() || b.isZero() ? setInvalid(result) : setInfinity(result, sign);
    }
    if (operation == Operation.DIVIDE) {
      if (isInfinite(a))
        return isInfinite(b) ? setInvalid(result) : setInfinity(result, sign);
      if (b.isZero())
        return a.isZero() ? setInvalid(result) : setPole(result, sign != 0);
      return setZero(result, sign);
    }
    if (operation == Operation.SQRT)
      return isInfinite(a) && a.isNegative() ? setInvalid(result) : copy(a, result);
    if (a.isZero() && b.isZero())
      return setZero(result, getSign(a) & bSign);
    if (isInfinite(a) && isInfinite(b) && sign != 0)
      return setInvalid(result);
    if (isInfinite(a) || b.isZero())
      return copy(a, result);
    return operation == Operation.SUBTRACT ? Float80.negate(b, result) : copy(b, result);
  }

  /** Returns `x` * 2^`power`. */
  public static Float80 scale(Float80 x, int power, Float80 result) {
    if (!x.isFinite() || x.isZero())
      return copy(x, result);
    return setRounded(result, x.isNegative(),
                      x.getExponent() + Math.max(-4 * BIAS, Math.min(power, 4 * BIAS)),
                      x.getNormalizedSignificand(), 0);
  }

  /** Returns a number with the sign of `a` - `b`, or `whenUnordered` for a NaN. */
  static int compare(Float80 a, Float80 b, int whenUnordered) {
    if (isNan(a) || isNan(b)) {
      Reals.raiseInvalid();
      return whenUnordered;
    }
    if (a.isNegative() != b.isNegative())
      return a.isZero() && b.isZero() ? 0 : getSign(a) | 1;
    int order = a.getBiasedExponent() - b.getBiasedExponent();
    if (order == 0)
      order = Long.compareUnsigned(a.getSignificand(), b.getSignificand());
    return a.isNegative() ? -order : order;
  }

  // These take normalized significands, and compute an exact or sticky one of 128 bits.

  private static Float80 setSum(Float80 result, int aHead, long a, int bHead, long b) {
    int distance = aHead - bHead << 1 >> 1;
    boolean isDifference = (aHead ^ bHead) < 0;
    if (distance < 0) {
      long larger = b;
      b = a;
      a = larger;
      aHead = bHead;
      distance = -distance;
    }
    long low = b << 1 << ~distance;
    long high = b >>> distance;
    if (distance >= Long.SIZE) {
      low = shiftRightSticky(b, distance - Long.SIZE);
      high = 0;
    }
    if (!isDifference) {
      high += a;
      if (high >= 0 || distance == 0) {
        low = low >>> 1 | high << 63;
        high = high >>> 1 | INTEGER_BIT;
        aHead++;
      }
    } else if (distance == 0) {
      return setExactDifference(result, aHead, a - high);
    } else {
      high = a - high + ((low | -low) >> 63);
      low = -low;
      if (high >= 0) {
        // At most the first bit of `low` is left after more than one bit has cancelled.
        int shift = Long.numberOfLeadingZeros(high);
        high = (high << 1 | low >>> 63) << shift - 1;
        low <<= 1;
        aHead -= shift;
      }
    }
    return setRounded(result, aHead, high, low);
  }

  /** Stores the signed `difference` of two significands; the first has `firstHead`. */
  private static Float80 setExactDifference(Float80 result, int firstHead, long difference) {
    if (difference == 0)
      return Float80.clear(result);
    return setExact(result, (firstHead ^ (int)(difference >> 32) & SIGN) - (UNIT + 63),
                    Math.abs(difference));
  }

  private static Float80 setQuotient(Float80 result, int headDifference, long a, long b) {
    double reciprocal = 0x1p63 / (b >>> 1);
    long high = a;
    long low = 0;
    if (a >= b) {
      high = a >>> 1;
      low = a << 63;
      headDifference++;
    }
    long estimate = toEstimate((high >>> 1) * 0.5 * reciprocal);
    long correction = (long)(getRemainder(high, low, estimate, b) * reciprocal);
    if (isNearMultipleOfHalf(correction)) {
      correction = correction + CORRECTION_ERROR & ~BELOW_HALF;
      correction += Long.signum(-(2 * estimate + (correction >> 31)) * b);
    }
    return setRounded(result, headDifference + (UNIT - 1), estimate + (correction >> 32),
                      correction << 32);
  }

  private static Float80 setRoot(Float80 result, int exponent, long radicand) {
    boolean isEven = (exponent & 1) == 0;
    long high = isEven ? radicand >>> 1 : radicand;
    long low = isEven ? radicand << 63 : 0;
    double root = Math.sqrt((high >>> 2) * 0x1p-60);
    long estimate = toEstimate(root * 0x1p61);
    long correction = (long)(getRemainder(high, low, estimate, estimate) * (1 / root));
    if (isNearMultipleOfHalf(correction)) {
      correction = correction + CORRECTION_ERROR & ~BELOW_HALF;
      long twice = 2 * estimate + (correction >> 31);
      correction += Long.signum(-twice * twice);
    }
    return setRounded(result, UNIT + (exponent >> 1), estimate + (correction >> 32),
                      correction << 32);
  }

  /** Returns a significand slightly below 4 * `quarter`, so that it cannot wrap. */
  private static long toEstimate(double quarter) { return (long)quarter - 0x1000 << 2; }

  /** Returns (`high`:`low` - `a` * `b`) / 2^32, of unsigned operands that nearly cancel. */
  private static long getRemainder(long high, long low, long a, long b) {
    return (high - Integers.multiplyHighUnsigned(a, b) << 32) + (low >>> 32) - (a * b >>> 32);
  }

  /**
   * Such a `correction` cannot decide the rounding. The sign of the exact remainder does, which is
   * so small that its last 64 bits suffice.
   */
  private static boolean isNearMultipleOfHalf(long correction) {
    return (correction + CORRECTION_ERROR & BELOW_HALF) < 2 * CORRECTION_ERROR;
  }

  // Results

  /** `sign` is 0 or SIGN. */
  private static Float80 setFields(Float80 result, int sign, int biasedExponent, long significand) {
    return result.setBits(sign >>> 16 | biasedExponent, significand);
  }

  private static Float80 setZero(Float80 result, int sign) { return setFields(result, sign, 0, 0); }

  /**
   * Stores the unsigned `integer`, times a power of two. `signAndPower` is 0 or SIGN, plus that.
   */
  private static Float80 setExact(Float80 result, int signAndPower, long integer) {
    int shift = Long.numberOfLeadingZeros(integer);
    int head = signAndPower + (UNIT + 63) - shift;
    return integer == 0 ? setZero(result, head & SIGN)
                        : setRounded(result, head, integer << shift, 0);
  }

  /**
   * Stores the significand `high`:`low`, whose first bit is set and has the unbiased `exponent`.
   */
  public static Float80 setRounded(Float80 result, boolean isNegative, int exponent, long high,
                                   long low) {
    return setRounded(result, (isNegative ? SIGN : 0) + UNIT + exponent, high, low);
  }

  private static Float80 setRounded(Float80 result, int head, long high, long low) {
    int sign = head & SIGN;
    int exponent = (head & ~SIGN) - UNIT;
    if (exponent > -BIAS && !overflows(exponent, high, low)) {
      long rounded = round(high, low);
      return setFields(result, sign, exponent + BIAS + (rounded == 0 ? 1 : 0),
                       rounded | INTEGER_BIT);
    }
    if (exponent > 0) {
      Reals.raiseOverflow();
      return setInfinity(result, sign);
    }
    long denormal = shiftAndRound(high, low, 1 - BIAS - exponent);
    return setFields(result, sign, denormal < 0 ? 1 : 0, denormal);
  }

  /** Returns true if these arguments of `setRounded` exceed the largest finite number. */
  static boolean overflows(int exponent, long high, long low) {
    return exponent + (round(high, low) == 0 ? 1 : 0) > BIAS;
  }

  /** `sign` is 0 for the positive one. */
  static Float80 setInfinity(Float80 result, int sign) {
    return setFields(result, sign, EXPONENT, INTEGER_BIT);
  }

  /** Traps as a division by zero; if that is masked, stores an infinity. */
  public static Float80 setPole(Float80 result, boolean isNegative) {
    Reals.raiseZeroDivide();
    return setInfinity(result, isNegative ? SIGN : 0);
  }

  /** Traps as an invalid operation; if that is masked, stores the default NaN. */
  public static Float80 setInvalid(Float80 result) {
    Reals.raiseInvalid();
    return setDefaultNan(result);
  }

  static Float80 setDefaultNan(Float80 result) {
    return setFields(result, SIGN, EXPONENT, INTEGER_BIT | QUIET_BIT);
  }

  /** Stores the result of an operation on `a` and `b`, of which at least one is a NaN. */
  public static Float80 propagateNan(Float80 a, Float80 b, Float80 result) {
    long aSignificand = a.getSignificand();
    long bSignificand = b.getSignificand();
    if (isNan(a) && aSignificand >= 0 || isNan(b) && bSignificand >= 0)
      return setInvalid(result);
    if (isSignaling(a) || isSignaling(b))
      Reals.raiseInvalid();
    // Of two NaNs, the processor selects the larger significand, and then the positive sign.
    boolean isLarger = aSignificand == bSignificand ? b.isNegative() : aSignificand > bSignificand;
    Float80 nan = !isNan(b) || isNan(a) && isLarger ? a : b;
    return setFields(result, getSign(nan), EXPONENT, nan.getSignificand() | QUIET_BIT);
  }

  private static boolean isSignaling(Float80 x) {
    return isNan(x) && (x.getSignificand() >= 0 || (x.getSignificand() & QUIET_BIT) == 0);
  }

  /** Rounds `integer` half to even by the 64-bit `fraction`. */
  private static long round(long integer, long fraction) {
    fraction |= integer & 1;
    return integer + ((fraction & fraction - 1) >>> 63);
  }

  /** Returns `high`:`low` / 2^(64 + `shift`), rounded half to even. `shift` is positive. */
  private static long shiftAndRound(long high, long low, int shift) {
    long stickyBit = low != 0 ? 1 : 0;
    return shift < Long.SIZE ? round(high >>> shift, high << -shift | stickyBit)
                             : round(0, shiftRightSticky(high, shift - Long.SIZE) | stickyBit);
  }

  /** Shifts `bits` right, and sets the last bit if a discarded one was set. */
  private static long shiftRightSticky(long bits, int shift) {
    long kept = shift < Long.SIZE ? bits >>> shift : 0;
    return kept << shift == bits ? kept : kept | 1;
  }
}
