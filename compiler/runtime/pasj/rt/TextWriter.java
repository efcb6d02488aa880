package pasj.rt;

/** Write and WriteLn for all types except reals. */
public final class TextWriter {
  /** The value of an omitted width or number of decimals. */
  static final int NO_WIDTH = Integer.MIN_VALUE;

  private TextWriter() {}

  public static void writeSigned(TextFile file, long value, int width) {
    if (!file.isWritable())
      return;
    // Negated, since the most negative number has no positive counterpart.
    long remainder = value < 0 ? value : -value;
    int length = countDigits(remainder) + (value < 0 ? 1 : 0);
    file.pad(width, length);
    if (file.buffer.length - file.position < length) {
      writeAscii(file, Long.toString(value), 0);
      return;
    }
    byte[] buffer = file.buffer;
    if (value < 0)
      buffer[file.position] = '-';
    int index = file.position + length;
    do {
      long quotient = remainder / 10;
      buffer[--index] = (byte)('0' + quotient * 10 - remainder);
      remainder = quotient;
    } while (remainder != 0);
    file.position += length;
  }

  public static void writeUnsigned(TextFile file, long value, int width) {
    if (value >= 0)
      writeSigned(file, value, width);
    else if (file.isWritable())
      writeAscii(file, Long.toUnsignedString(value), width);
  }

  public static void writeBoolean(TextFile file, boolean value, int width) {
    if (file.isWritable())
      writeAscii(file, value ? "TRUE" : "FALSE", width);
  }

  public static void writeChar(TextFile file, byte value, int width) {
    if (!file.isWritable())
      return;
    file.pad(width, 1);
    file.put(value);
  }

  public static void writeString(TextFile file, byte[] value, int width) {
    writeBytes(file, value, 1, value[0] & 0xFF, width);
  }

  public static void writeString(TextFile file, AnsiString value, int width) {
    writeBytes(file, AnsiString.getBytes(value), 0, AnsiString.length(value), width);
  }

  /** Unlike other values, an enumeration name is padded on the right. */
  public static void writeEnumeration(TextFile file, int value, int width, AnsiString names) {
    if (!file.isWritable())
      return;
    String name = Enumerations.findName(names, value);
    if (name == null) {
      Io.setError(Io.BAD_ENUMERATION);
      return;
    }
    writeAscii(file, name, 0);
    file.pad(width, name.length());
  }

  public static void writeLine(TextFile file) {
    if (!file.isWritable())
      return;
    writeAscii(file, file.lineEnding, 0);
    file.endStatement();
  }

  public static void endStatement(TextFile file) {
    if (file.writable)
      file.endStatement();
  }

  static void writeBytes(TextFile file, byte[] bytes, int start, int count, int width) {
    if (!file.isWritable())
      return;
    file.pad(width, count);
    file.put(bytes, start, count);
  }

  /** `file` must be writable. */
  static void writeAscii(TextFile file, String text, int width) {
    file.pad(width, text.length());
    for (int i = 0; i < text.length(); i++)
      file.put(text.charAt(i));
  }

  private static int countDigits(long negated) {
    int count = 1;
    for (long bound = -10; count < 19 && negated <= bound; bound *= 10)
      count++;
    return count;
  }
}
