package pasj.rt;

/** Writes reals digit for digit as Free Pascal does. */
public final class RealWriter {
  /** The significant digits of a type, and the digits of its exponent. */
  record Format(int precision, int exponentDigits) {}

  static final Format DOUBLE = new Format(17, 3);
  static final Format EXTENDED = new Format(21, 4);
  static final Format SINGLE = new Format(10, 2);
  private static final Format COMP = new Format(19, 4);

  private static final int MAX_DECIMALS = 216;
  /** The sign, the point, the E and the exponent's sign. */
  private static final int PUNCTUATION_LENGTH = 4;
  private static final int CURRENCY_DECIMALS = 4;
  private static final int CURRENCY_WIDTH = 25;

  private RealWriter() {}

  public static void writeReal(TextFile file, float value, int width, int decimals) {
    write(file, Digits.of(value, SINGLE.precision), SINGLE, width, decimals, 'E');
  }

  public static void writeReal(TextFile file, double value, int width, int decimals) {
    write(file, Digits.of(value, DOUBLE.precision), DOUBLE, width, decimals, 'E');
  }

  public static void writeReal(TextFile file, Float80 value, int width, int decimals) {
    write(file, Digits.of(value, EXTENDED.precision), EXTENDED, width, decimals, 'E');
  }

  public static void writeComp(TextFile file, Float80 value, int width, int decimals) {
    write(file, Digits.of(value, COMP.precision), COMP, width, decimals, 'E');
  }

  public static void writeCurrency(TextFile file, long value, int width, int decimals) {
    if (!file.isWritable())
      return;
    Digits digits = Digits.ofFixedPoint(value, CURRENCY_DECIMALS);
    if (decimals >= 0) {
      digits.round(digits.pointPosition + decimals);
      writeFixed(file, digits, width, decimals);
      return;
    }
    int fieldWidth =
        width == TextWriter.NO_WIDTH ? CURRENCY_WIDTH : Math.min(width, ShortStrings.MAX_LENGTH);
    int digitCount = Math.max(fieldWidth - PUNCTUATION_LENGTH - 2, 2);
    int point = digits.pointPosition;
    digits.round(digitCount);
    // When rounding carries, Free Pascal raises the exponent and also shows one more digit.
    int carried = digits.pointPosition - point;
    writeScientific(file, digits, width, 1 + carried, digitCount + carried, 2, 'E');
  }

  private static void write(TextFile file, Digits digits, Format format, int width, int decimals,
                            char exponentLetter) {
    if (!file.isWritable())
      return;
    int maxWidth = format.precision + format.exponentDigits + PUNCTUATION_LENGTH;
    int fieldWidth = width == TextWriter.NO_WIDTH ? maxWidth : width;
    if (digits.nonFiniteText != null) {
      TextWriter.writeAscii(file, digits.nonFiniteText, fieldWidth);
      return;
    }
    int decimalCount = Math.min(decimals, MAX_DECIMALS);
    if (decimalCount >= 0 && getFixedLength(digits, decimalCount) <= ShortStrings.MAX_LENGTH) {
      digits.roundWithTolerance(digits.pointPosition + decimalCount);
      writeFixed(file, digits, width, decimalCount);
    } else {
      int digitCount =
          Math.max(Math.min(fieldWidth, maxWidth) - format.exponentDigits - PUNCTUATION_LENGTH, 2);
      digits.roundWithTolerance(digitCount);
      writeScientific(file, digits, width, 1, digitCount, format.exponentDigits, exponentLetter);
    }
  }

  /** ISO 7185 has no limit on the digits, and no sign for a value that is written as zero. */
  static void writeIso(TextFile file, Digits digits, Format format, int width, int decimals) {
    if (digits.nonFiniteText != null || !file.isWritable()) {
      write(file, digits, format, width, decimals, 'e');
      return;
    }
    if (decimals >= 0)
      digits.roundWithTolerance(digits.pointPosition + decimals);
    digits.isNegative &= !digits.isZero();
    if (decimals >= 0) {
      writeFixed(file, digits, width, decimals);
      return;
    }
    int digitCount = width == TextWriter.NO_WIDTH
                         ? format.precision
                         : Math.max(width - format.exponentDigits - PUNCTUATION_LENGTH, 2);
    digits.roundWithTolerance(digitCount);
    writeScientific(file, digits, width, 1, digitCount, format.exponentDigits, 'e');
  }

  private static int getFixedLength(Digits digits, int decimalCount) {
    return (digits.isNegative ? 1 : 0) + Math.max(digits.pointPosition, 1) +
        (decimalCount > 0 ? decimalCount + 1 : 0);
  }

  private static void writeFixed(TextFile file, Digits digits, int width, int decimalCount) {
    file.pad(width, getFixedLength(digits, decimalCount));
    if (digits.isNegative)
      file.put('-');
    for (int i = Math.min(digits.pointPosition - 1, 0); i < digits.pointPosition + decimalCount;
         i++) {
      if (i == digits.pointPosition)
        file.put('.');
      file.put(digits.charAt(i));
    }
  }

  private static void writeScientific(TextFile file, Digits digits, int width, int beforePoint,
                                      int digitCount, int exponentDigits, char exponentLetter) {
    file.pad(width, digitCount + exponentDigits + PUNCTUATION_LENGTH);
    file.put(digits.isNegative ? '-' : ' ');
    for (int i = 0; i < digitCount; i++) {
      if (i == beforePoint)
        file.put('.');
      file.put(digits.charAt(i));
    }
    int exponent = digits.isZero() ? 0 : digits.pointPosition - 1;
    String magnitude = Integer.toString(Math.abs(exponent));
    file.put(exponentLetter);
    file.put(exponent < 0 ? '-' : '+');
    for (int i = magnitude.length(); i < exponentDigits; i++)
      file.put('0');
    TextWriter.writeAscii(file, magnitude, 0);
  }
}
