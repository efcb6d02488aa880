package pasj.rt;

/** Text files in mode iso, where a number ends at the first character that cannot belong to it. */
public final class IsoText {
  private static final int BOOLEAN_WIDTH = 5;

  private IsoText() {}

  public static void writeBoolean(TextFile file, boolean value, int width) {
    AnsiString text = AnsiString.ofLatin1(value ? "true" : "false");
    writeString(file, text, width == TextWriter.NO_WIDTH ? BOOLEAN_WIDTH : width);
  }

  public static void writeString(TextFile file, AnsiString value, int width) {
    int length = AnsiString.length(value);
    int writtenLength = width < 0 ? length : Math.min(length, width);
    TextWriter.writeBytes(file, AnsiString.getBytes(value), 0, writtenLength, width);
  }

  public static void writeReal(TextFile file, float value, int width, int decimals) {
    RealWriter.writeIso(file, Digits.of(value, RealWriter.SINGLE.precision()), RealWriter.SINGLE,
                        width, decimals);
  }

  public static void writeReal(TextFile file, double value, int width, int decimals) {
    RealWriter.writeIso(file, Digits.of(value, RealWriter.DOUBLE.precision()), RealWriter.DOUBLE,
                        width, decimals);
  }

  public static void writeReal(TextFile file, Float80 value, int width, int decimals) {
    RealWriter.writeIso(file, Digits.of(value, RealWriter.EXTENDED.precision()),
                        RealWriter.EXTENDED, width, decimals);
  }

  public static void page(TextFile file) {
    if (file.isWritable() && file.hasPartialLine())
      TextWriter.writeLine(file);
    TextWriter.writeChar(file, (byte)'\f', 0);
    TextWriter.endStatement(file);
  }

  /** A file that is being written is always at its end. */
  public static boolean eof(TextFile file) { return file.writable || TextReader.eof(file); }

  public static void completeLastLine(TextFile file) { file.completesLastLine = true; }

  public static long readInteger(TextFile file) {
    if (!file.isReadable())
      return 0;
    TextReader.skipBlanks(file);
    int length = consumeSign(file, 0);
    boolean startsWithZero = file.peek() == '0';
    if (startsWithZero)
      length = consumeChar(file, length);
    int radix = NumberParser.getRadix(file.peek());
    if (startsWithZero && (file.peek() | ' ') != 'x')
      radix = 10;
    if (radix != 10)
      length = consumeChar(file, length);
    length = consumeDigits(file, length, radix);
    long value = NumberParser.parseInteger(TextReader.getToken(), length, true, Long.BYTES);
    TextReader.checkNumber();
    return value;
  }

  public static Float80 readReal(TextFile file, Float80 result) {
    if (!file.isReadable())
      return Float80.clear(result);
    TextReader.skipBlanks(file);
    int length = consumeDigits(file, consumeSign(file, 0), 10);
    if (file.peek() == '.')
      length = consumeDigits(file, consumeChar(file, length), 10);
    if (length > 0 && (file.peek() | ' ') == 'e') {
      length = consumeDigits(file, consumeSign(file, consumeChar(file, length)), 10);
    }
    RealParser.parseReal(TextReader.getToken(), length, result);
    TextReader.checkNumber();
    return result;
  }

  /** The end of a line or of the file reads as a space. */
  public static byte readChar(TextFile file) {
    // The program may have assigned to F^, which is what Read returns.
    boolean isBufferCurrent = file.bufferVariablePosition == file.position;
    byte character = ' ';
    if (!TextReader.eoln(file))
      character = file.buffer[file.position++];
    else if (file.readable)
      TextReader.skipLineEnd(file);
    return isBufferCurrent ? file.bufferVariable[0] : character;
  }

  public static void readLine(TextFile file) { TextReader.readLine(file); }

  /** Returns the address of F^. Input is read lazily, so that a prompt can precede it. */
  public static Ptr getBufferVariable(TextFile file) {
    if (file.bufferVariable == null)
      file.bufferVariable = new byte[1];
    if (file.readable && file.bufferVariablePosition != file.position) {
      int next = file.peek();
      file.bufferVariable[0] = (byte)(next == TextFile.END_OF_FILE ? TextReader.CTRL_Z
                                      : TextFile.isLineEnd(next)   ? ' '
                                                                   : next);
      file.bufferVariablePosition = next == TextFile.END_OF_FILE ? -1 : file.position;
    }
    return Ptr.cell(file.bufferVariable, 0);
  }

  public static void get(TextFile file) { readChar(file); }

  public static void put(TextFile file) {
    TextWriter.writeChar(file, file.bufferVariable == null ? 0 : file.bufferVariable[0], 0);
    TextWriter.endStatement(file);
  }

  /** Assigns argument `index` to `file` as its name; without that argument it stays temporary. */
  public static void bindParameter(TextFile file, int index, byte[] name) {
    if (index <= Host.getArgumentCount())
      FileSystem.assign(file, Host.getArgument(index));
  }

  private static int consumeSign(TextFile file, int length) {
    return file.peek() == '+' || file.peek() == '-' ? consumeChar(file, length) : length;
  }

  private static int consumeDigits(TextFile file, int length, int radix) {
    int end = length;
    while (NumberParser.getDigitValue(file.peek()) < radix)
      end = consumeChar(file, end);
    return end;
  }

  private static int consumeChar(TextFile file, int length) {
    byte next = file.buffer[file.position++];
    if (length == TextReader.getToken().length)
      return length;
    TextReader.getToken()[length] = next;
    return length + 1;
  }
}
