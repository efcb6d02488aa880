package pasj.rt;

/**
 * Parses numbers and enumerations for Val and Read. On an error, the result is zero and the
 * error position is set.
 */
public final class NumberParser {
  private NumberParser() {}

  public static int getErrorPosition() { return ThreadState.get().numberErrorPosition; }

  static void setErrorPosition(int position) { ThreadState.get().numberErrorPosition = position; }

  /**
   * Rejects only values that exceed 64 bits; the caller range-checks or truncates to `size` bytes.
   */
  public static long parseSigned(AnsiString text, int size) {
    return parseInteger(AnsiString.getBytes(text), AnsiString.length(text), true, size);
  }

  public static long parseUnsigned(AnsiString text, int size) {
    return parseInteger(AnsiString.getBytes(text), AnsiString.length(text), false, size);
  }

  public static Float80 parseReal(AnsiString text, Float80 result) {
    return RealParser.parseReal(AnsiString.getBytes(text), AnsiString.length(text), result);
  }

  public static long parseCurrency(AnsiString text) {
    return RealParser.parseCurrency(AnsiString.getBytes(text), AnsiString.length(text));
  }

  public static int parseEnumeration(AnsiString text, AnsiString names) {
    String spelling = AnsiString.toLatin1(text);
    int start = 0;
    while (start < spelling.length() && spelling.charAt(start) == ' ')
      start++;
    Integer ordinal = Enumerations.findOrdinal(names, spelling.substring(start));
    setErrorPosition(ordinal == null ? start + 1 : 0);
    return ordinal == null ? 0 : ordinal;
  }

  static long parseInteger(byte[] text, int length, boolean signed, int size) {
    int index = 0;
    while (index < length && (text[index] == ' ' || text[index] == '\t'))
      index++;
    boolean negative = index < length && text[index] == '-';
    if (negative || index < length && text[index] == '+')
      index++;
    if (index + 1 < length && text[index] == '0' && (text[index + 1] | ' ') == 'x')
      index++;
    int radix = index < length ? getRadix(text[index]) : 10;
    if (radix != 10)
      index++;
    if (index == length || text[index] == 0 || negative && !signed)
      return fail(index);
    long limit = !signed || radix != 10 ? -1 : negative ? Long.MIN_VALUE : Long.MAX_VALUE;
    long value = 0;
    for (; index < length && text[index] != 0; index++) {
      int digit = getDigitValue(text[index]);
      if (digit >= radix || value >>> 58 != 0 && overflows(value, radix, digit, limit)) {
        return fail(index);
      }
      value = value * radix + digit;
    }
    setErrorPosition(0);
    if (negative)
      return -value;
    // $FF is -1 as a ShortInt.
    int unusedBits = Long.SIZE - 8 * size;
    boolean isBitPattern = signed &&radix != 10 && value << unusedBits >>> unusedBits == value;
    return isBitPattern ? value << unusedBits >> unusedBits : value;
  }

  /** Returns the value of `character` as a hexadecimal digit, or else 16. */
  static int getDigitValue(int character) {
    if (character >= '0' && character <= '9')
      return character - '0';
    int letter = character | ' ';
    return letter >= 'a' && letter <= 'f' ? letter - 'a' + 10 : 16;
  }

  private static boolean overflows(long value, int radix, int digit, long limit) {
    return Long.compareUnsigned(value, Long.divideUnsigned(limit - digit, radix)) > 0;
  }

  private static long fail(int index) {
    setErrorPosition(index + 1);
    return 0;
  }

  static int getRadix(int prefix) {
    return switch (prefix) {
      case '$', 'x', 'X' -> 16;
      case '&' -> 8;
      case '%' -> 2;
      default -> 10;
    };
  }
}
