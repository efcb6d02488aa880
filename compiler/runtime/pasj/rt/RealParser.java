package pasj.rt;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;

/** Parses a real number, correctly rounded to 64 bits. Errors set the error position. */
final class RealParser {
  /** This many digits fit in 64 bits, and so does 5^MAX_EXACT_POWER. */
  private static final int MAX_EXACT_DIGITS = 19;
  private static final int MAX_EXACT_POWER = 27;
  /** Exponents saturate at this value, which is far outside the range of an Extended. */
  private static final int MAX_EXPONENT = 100_000;
  private static final Float80[] POWERS_OF_TEN = new Float80[MAX_EXACT_POWER + 1];

  static {
    POWERS_OF_TEN[0] = Float80.of(1);
    for (int i = 1; i <= MAX_EXACT_POWER; i++) {
      POWERS_OF_TEN[i] = Float80.multiply(POWERS_OF_TEN[i - 1], Float80.of(10), new Float80());
    }
  }

  private final byte[] text;
  private final int length;
  private int index;
  private boolean negative;
  /** The value is mantissa * 10^exponent. */
  private long mantissa;
  private BigInteger longMantissa;
  private int digitCount;
  private int exponent;

  private RealParser(byte[] text, int length) {
    this.text = text;
    this.length = length;
    while (peek() == ' ')
      index++;
    negative = readSign();
  }

  static Float80 parseReal(byte[] text, int length, Float80 result) {
    return new RealParser(text, length).readReal(result);
  }

  static long parseCurrency(byte[] text, int length) {
    RealParser parser = new RealParser(text, length);
    if (!parser.readNumber())
      return 0;
    BigDecimal scaled =
        parser.getExactValue().movePointRight(4).setScale(0, RoundingMode.HALF_EVEN);
    BigInteger units = parser.negative ? scaled.toBigInteger().negate() : scaled.toBigInteger();
    if (units.bitLength() < Long.SIZE)
      return units.longValue();
    NumberParser.setErrorPosition(length);
    return 0;
  }

  private Float80 readReal(Float80 result) {
    NumberParser.setErrorPosition(0);
    if (matchesRemainder("nan"))
      return SoftFloat80.setDefaultNan(result);
    if (matchesRemainder("inf"))
      SoftFloat80.setInfinity(result, 0);
    else if (!readNumber())
      return Float80.clear(result);
    else if (digitCount == 0)
      Float80.clear(result);
    else if (longMantissa != null || Math.abs(exponent) > MAX_EXACT_POWER)
      storeRounded(result);
    else if (exponent < 0)
      Float80.divide(Float80.fromUnsigned(mantissa, result), POWERS_OF_TEN[-exponent], result);
    else
      Float80.multiply(Float80.fromUnsigned(mantissa, result), POWERS_OF_TEN[exponent], result);
    return negative ? Float80.negate(result, result) : result;
  }

  private boolean matchesRemainder(String word) {
    if (length - index != word.length())
      return false;
    for (int i = 0; i < word.length(); i++) {
      if ((text[index + i] | ' ') != word.charAt(i))
        return false;
    }
    return true;
  }

  /** Free Pascal is lenient: '.', 'e5' and '1e+' are all numbers. */
  private boolean readNumber() {
    boolean complete = index < length;
    readDigits();
    if (peek() == '.') {
      index++;
      exponent = -readDigits();
    }
    if ((peek() | ' ') == 'e') {
      complete = ++index < length;
      boolean isExponentNegative = readSign();
      int power = 0;
      while (isDigit())
        power = Math.min(power * 10 + text[index++] - '0', MAX_EXPONENT);
      exponent += isExponentNegative ? -power : power;
    }
    NumberParser.setErrorPosition(complete && index == length ? 0 : index + 1);
    return NumberParser.getErrorPosition() == 0;
  }

  private int readDigits() {
    int start = index;
    while (isDigit()) {
      int digit = text[index++] - '0';
      if (digitCount > 0 || digit != 0)
        digitCount++;
      if (digitCount <= MAX_EXACT_DIGITS)
        mantissa = mantissa * 10 + digit;
      else
        longMantissa = getMantissa().multiply(BigInteger.TEN).add(BigInteger.valueOf(digit));
    }
    return index - start;
  }

  private boolean readSign() {
    int sign = peek();
    if (sign == '-' || sign == '+')
      index++;
    return sign == '-';
  }

  private boolean isDigit() { return peek() >= '0' && peek() <= '9'; }

  private int peek() { return index < length ? text[index] : -1; }

  private BigInteger getMantissa() {
    return longMantissa != null ? longMantissa : new BigInteger(Long.toUnsignedString(mantissa));
  }

  private BigDecimal getExactValue() { return new BigDecimal(getMantissa(), -exponent); }

  /** Stores the nonzero magnitude. One that is too large is an infinity, and does not trap. */
  private void storeRounded(Float80 result) {
    BigInteger power = BigInteger.TEN.pow(Math.abs(exponent));
    BigInteger numerator = exponent < 0 ? getMantissa() : getMantissa().multiply(power);
    BigInteger denominator = exponent < 0 ? power : BigInteger.ONE;
    // The quotient gets over 128 bits, of which the last records an inexact division.
    int shift = Math.max(denominator.bitLength() - numerator.bitLength() + 129, 0);
    BigInteger[] division = numerator.shiftLeft(shift).divideAndRemainder(denominator);
    int excessBits = division[0].bitLength() - 128;
    boolean isInexact = division[1].signum() != 0 || division[0].getLowestSetBit() < excessBits;
    long high = division[0].shiftRight(excessBits + Long.SIZE).longValue();
    long low = division[0].shiftRight(excessBits).longValue() | (isInexact ? 1 : 0);
    int binaryExponent = division[0].bitLength() - 1 - shift;
    if (SoftFloat80.overflows(binaryExponent, high, low))
      SoftFloat80.setInfinity(result, 0);
    else
      SoftFloat80.setRounded(result, false, binaryExponent, high, low);
  }
}
