package pasj.rt;

/** Read and ReadLn, and the tests for the end of a line or file. */
public final class TextReader {
  /** The result of reading a character at the end of the file. */
  static final int CTRL_Z = 26;
  private static final int SAFE_DIGITS = 18;

  private TextReader() {}

  public static long readSigned(TextFile file) { return readInteger(file, true); }

  public static long readUnsigned(TextFile file) { return readInteger(file, false); }

  /** As in Free Pascal, returns 0 if only blanks remain, and fails if no input remains. */
  public static Float80 readReal(TextFile file, Float80 result) {
    if (!file.isReadable() || file.peek() != TextFile.END_OF_FILE && !skipBlanks(file))
      return Float80.clear(result);
    RealParser.parseReal(getToken(), readToken(file), result);
    checkNumber();
    return result;
  }

  public static byte readChar(TextFile file) {
    if (!file.isReadable())
      return 0;
    return file.peek() == TextFile.END_OF_FILE ? CTRL_Z : file.buffer[file.position++];
  }

  public static int readEnumeration(TextFile file, AnsiString names) {
    if (!file.isReadable() || file.peek() != TextFile.END_OF_FILE && !skipBlanks(file))
      return 0;
    int value =
        NumberParser.parseEnumeration(AnsiString.ofBytes(getToken(), 0, readToken(file)), names);
    checkNumber();
    return value;
  }

  public static AnsiString readAnsiString(TextFile file) {
    AnsiString result = null;
    if (!file.isReadable())
      return result;
    for (int count; (count = countBufferedLineBytes(file, Integer.MAX_VALUE)) > 0;
         file.position += count) {
      result = AnsiString.append(result, file.buffer, file.position, count);
    }
    return result;
  }

  public static void readShortString(TextFile file, byte[] text) {
    text[0] = (byte)readInto(file, text, 1, text.length - 1);
  }

  /**
   * Reads up to `count` characters, and a zero terminator if it fits. `zeroBased` reserves an
   * element for it.
   */
  public static void readChars(TextFile file, byte[] chars, int first, int count,
                               boolean zeroBased) {
    int length = readInto(file, chars, first, zeroBased ? count - 1 : count);
    if (length < count)
      chars[first + length] = 0;
  }

  public static void readLine(TextFile file) {
    if (!file.isReadable())
      return;
    for (int count; (count = countBufferedLineBytes(file, Integer.MAX_VALUE)) > 0;)
      file.position += count;
    skipLineEnd(file);
  }

  public static boolean eof(TextFile file) {
    return !file.isReadable() || file.peek() == TextFile.END_OF_FILE;
  }

  public static boolean eoln(TextFile file) { return eof(file) || TextFile.isLineEnd(file.peek()); }

  public static boolean seekEof(TextFile file) {
    while (seekEoln(file) && !eof(file))
      file.position++;
    return eof(file);
  }

  public static boolean seekEoln(TextFile file) {
    while (!eof(file) && (file.peek() == ' ' || file.peek() == '\t' || file.peek() == CTRL_Z)) {
      file.position++;
    }
    return eoln(file);
  }

  /** Skips one CR, LF or CR LF. `file` must be at one of them, or at its end. */
  static void skipLineEnd(TextFile file) {
    if (file.position == file.limit)
      return;
    if (file.buffer[file.position++] == '\r' && file.peek() == '\n')
      file.position++;
  }

  /** Returns false at the end of `file`. */
  static boolean skipBlanks(TextFile file) {
    int next;
    while ((next = file.peek()) != TextFile.END_OF_FILE && next <= ' ')
      file.position++;
    return next != TextFile.END_OF_FILE;
  }

  static byte[] getToken() { return ThreadState.get().token; }

  static void checkNumber() {
    if (NumberParser.getErrorPosition() != 0)
      Io.setError(Io.BAD_NUMBER);
  }

  private static long readInteger(TextFile file, boolean signed) {
    if (!file.isReadable() || !skipBlanks(file))
      return 0;
    // Fast path: a short decimal number that is entirely in the buffer.
    byte[] buffer = file.buffer;
    boolean negative = signed &&buffer[file.position] == '-';
    int start = file.position + (negative ? 1 : 0);
    int end = Math.min(file.limit, start + SAFE_DIGITS + 1);
    long value = 0;
    for (int index = start; index < end; index++) {
      int digit = (buffer[index] & 0xFF) - '0';
      if (digit < 0 || digit > 9) {
        if (digit > ' ' - '0' || index == start)
          break;
        file.position = index;
        return negative ? -value : value;
      }
      value = value * 10 + digit;
    }
    value = NumberParser.parseInteger(getToken(), readToken(file), signed, Long.BYTES);
    checkNumber();
    return value;
  }

  private static int readToken(TextFile file) {
    byte[] token = getToken();
    int length = 0;
    while (length < token.length && file.peek() > ' ')
      token[length++] = file.buffer[file.position++];
    return length;
  }

  private static int readInto(TextFile file, byte[] target, int start, int capacity) {
    int length = 0;
    if (!file.isReadable())
      return length;
    for (int count;
         length < capacity && (count = countBufferedLineBytes(file, capacity - length)) > 0;) {
      System.arraycopy(file.buffer, file.position, target, start + length, count);
      file.position += count;
      length += count;
    }
    return length;
  }

  /** Returns the number of buffered bytes before the line end, at most `maxCount`. */
  private static int countBufferedLineBytes(TextFile file, int maxCount) {
    if (file.peek() == TextFile.END_OF_FILE)
      return 0;
    int end = file.position + Math.min(maxCount, file.limit - file.position);
    int index = file.position;
    while (index < end && !TextFile.isLineEnd(file.buffer[index]))
      index++;
    return index - file.position;
  }
}
