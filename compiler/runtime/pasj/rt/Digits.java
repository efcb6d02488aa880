package pasj.rt;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;

/** The leading decimal digits of a number, whose magnitude is 0.DIGITS * 10^pointPosition. */
final class Digits {
  private static final int CAPACITY = 24;
  /** The low 64 bits of 5^37. */
  private static final long FIVE_TO_37 = 0x86AED236C807A1B5L;

  private final byte[] digits = new byte[CAPACITY];
  /** The number of stored digits; all later ones are zero. */
  private int count;
  /** The number of digits before the decimal point; negative when zeros follow the point. */
  int pointPosition = 1;
  boolean isNegative;
  /** The text of an infinity or a NaN; null for a finite number. */
  String nonFiniteText;

  /** Returns `value`, rounded to `precision` significant digits. */
  static Digits of(double value, int precision) {
    long bits = Double.doubleToRawLongBits(value);
    if (!Double.isFinite(value))
      return ofNonFinite(Double.isNaN(value), bits < 0);
    int exponent = Math.getExponent(value);
    long significand = exponent < Double.MIN_EXPONENT ? bits << 12 : bits << 11 | Long.MIN_VALUE;
    return ofBinary(bits < 0, significand, exponent, precision);
  }

  static Digits of(Float80 value, int precision) {
    return value.isFinite() ? ofBinary(value.isNegative(), value.getNormalizedSignificand(),
                                       value.getExponent(), precision)
                            : ofNonFinite(Float80.isNan(value), value.isNegative());
  }

  private static Digits ofNonFinite(boolean isNan, boolean isNegative) {
    Digits result = new Digits();
    result.nonFiniteText = isNan ? "Nan" : isNegative ? "-Inf" : "+Inf";
    return result;
  }

  /** Bit 63 of the unsigned `significand` has the value 2^`exponent`. */
  private static Digits ofBinary(boolean isNegative, long significand, int exponent,
                                 int precision) {
    Digits result = new Digits();
    result.isNegative = isNegative;
    if (exponent >= -64 && exponent < 63) {
      result.generate(significand, exponent, precision);
    } else if (significand != 0) {
      BigInteger integer = new BigInteger(Long.toUnsignedString(significand));
      int scale = 63 - exponent;
      BigDecimal exact =
          scale <= 0 ? new BigDecimal(integer.shiftLeft(-scale))
                     : new BigDecimal(integer.multiply(BigInteger.valueOf(5).pow(scale)), scale);
      BigDecimal rounded = exact.round(new MathContext(precision, RoundingMode.HALF_EVEN));
      result.append(rounded.unscaledValue().toString());
      result.pointPosition = rounded.precision() - rounded.scale();
    }
    return result;
  }

  /** Returns the digits of `value`, with `decimals` of them after the point. */
  static Digits ofFixedPoint(long value, int decimals) {
    Digits result = new Digits();
    result.isNegative = value < 0;
    if (value != 0) {
      result.append(Long.toUnsignedString(Math.abs(value)));
      result.pointPosition = result.count - decimals;
    }
    return result;
  }

  boolean isZero() { return count == 0; }

  /** Returns the digit at `index` as a character; '0' outside the significant digits. */
  byte charAt(int index) { return (byte)('0' + (index >= 0 && index < count ? digits[index] : 0)); }

  /** Rounds half up to `keptCount` digits. */
  void round(int keptCount) {
    if (keptCount < count)
      truncate(keptCount, keptCount >= 0 && digits[keptCount] >= 5);
  }

  /** Like `round`, but treats 4999... up to the last two digits as a half, as Free Pascal does. */
  void roundWithTolerance(int keptCount) {
    if (keptCount >= 0 && keptCount < count - 3 && digits[keptCount] == 4 &&
        digits[count - 2] >= 8) {
      int index = keptCount + 1;
      while (index < count - 2 && digits[index] == 9)
        index++;
      if (index == count - 2)
        digits[keptCount] = 5;
    }
    round(keptCount);
  }

  /** Generates the digits in fixed point, whose 128 fraction bits hold the number exactly. */
  private void generate(long significand, int exponent, int precision) {
    long integerPart = exponent < 0 ? 0 : significand >>> 63 - exponent;
    long upper = exponent < 0 ? significand >>> -1 - exponent : significand << exponent + 1;
    long lower = exponent < -1 ? significand << 65 + exponent : 0;
    if (integerPart != 0)
      append(Long.toString(integerPart));
    pointPosition = count;
    while (count <= precision && (upper | lower) != 0) {
      long fromLower = Integers.multiplyHighUnsigned(lower, 10);
      long digit = Integers.multiplyHighUnsigned(upper, 10) + getCarry(upper * 10, fromLower);
      lower *= 10;
      upper = upper * 10 + fromLower;
      if (digit == 0 && count == 0)
        pointPosition--;
      else
        digits[count++] = (byte)digit;
    }
    if (count <= precision)
      return;
    boolean tie = digits[precision] == 5 && (upper | lower) == 0;
    for (int i = precision + 1; i < count; i++)
      tie &= digits[i] == 0;
    truncate(precision, tie ? breaksTieUp(significand, exponent, digits[precision - 1])
                            : digits[precision] >= 5);
  }

  /**
   * A tie goes to the even digit, except that Free Pascal scales a number below 4 by 10^37 in 96
   * bits first, and the rounding of that product then decides.
   */
  private static boolean breaksTieUp(long significand, int exponent, int lastDigit) {
    long discardedBits = significand * FIVE_TO_37 << 10;
    return exponent < 2 && discardedBits != 0 ? discardedBits < 0 : (lastDigit & 1) != 0;
  }

  private void truncate(int keptCount, boolean roundsUp) {
    count = Math.max(keptCount, 0);
    if (!roundsUp)
      return;
    while (count > 0 && digits[count - 1] == 9)
      count--;
    if (count > 0) {
      digits[count - 1]++;
    } else {
      digits[count++] = 1;
      pointPosition++;
    }
  }

  private void append(String text) {
    for (int i = 0; i < text.length(); i++)
      digits[count++] = (byte)(text.charAt(i) - '0');
  }

  private static long getCarry(long a, long b) {
    return Long.compareUnsigned(a + b, a) < 0 ? 1 : 0;
  }
}
