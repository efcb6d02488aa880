package pasj.rt;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** A string of UTF-16 code units, with the conventions of {@link AnsiString}. */
public final class UnicodeString extends Sequence {
  private static final char[] NO_CHARS = {0};

  /** Always has capacity for a zero terminator. */
  char[] chars;

  private UnicodeString(char[] chars, int length) {
    this.chars = chars;
    this.length = length;
  }

  public static UnicodeString literal(String text) {
    UnicodeString result = ofString(text);
    if (result != null)
      result.referenceCount = CONSTANT;
    return result;
  }

  public static UnicodeString of(char character) {
    return new UnicodeString(new char[] {character, 0}, 1);
  }

  /** Bytes are Latin-1, as they are for a native program with no widestring manager. */
  public static UnicodeString of(AnsiString text) { return ofString(AnsiString.toLatin1(text)); }

  public static AnsiString toAnsi(UnicodeString text) {
    AnsiString result = AnsiString.allocate(length(text));
    for (int i = 0; i < length(text); i++)
      result.bytes[i] = narrow(text.chars[i]);
    return result;
  }

  public static byte narrow(char character) { return (byte)(character <= 0xFF ? character : '?'); }

  public static AnsiString encodeUtf8(UnicodeString text) {
    byte[] bytes = new String(getChars(text), 0, length(text)).getBytes(StandardCharsets.UTF_8);
    return AnsiString.ofBytes(bytes, 0, bytes.length);
  }

  public static UnicodeString decodeUtf8(AnsiString text) {
    if (text == null)
      return null;
    String decoded = new String(text.bytes, 0, text.length, StandardCharsets.UTF_8);
    return ofString(decoded.replace('\uFFFD', '?'));
  }

  public static UnicodeString ofChars(char[] chars, int first, int count, boolean stopAtZero) {
    int length = stopAtZero ? 0 : count;
    while (length < count && chars[first + length] != 0)
      length++;
    if (length == 0)
      return null;
    char[] copy = new char[length + 1];
    System.arraycopy(chars, first, copy, 0, length);
    return new UnicodeString(copy, length);
  }

  public static void toChars(char[] chars, int first, int count, UnicodeString text) {
    int copiedCount = Math.min(count, length(text));
    System.arraycopy(getChars(text), 0, chars, first, copiedCount);
    Arrays.fill(chars, first + copiedCount, first + count, (char)0);
  }

  /**
   * Returns `text` as a Pointer. The reference count is unchanged, so the pointer sees in-place
   * writes.
   */
  public static Object toPointer(UnicodeString text) { return text; }

  /** Returns the string whose address is `pointer`, or else a copy of the characters there. */
  public static UnicodeString ofPointer(Object pointer) {
    return findSequence(pointer) instanceof UnicodeString text
        ? text
        : CStrings.toUnicode(Ptr.of(pointer));
  }

  @Override
  int getCapacity() {
    return chars.length - 1;
  }

  @Override
  Ptr getStartAddress() {
    return CStrings.toPChar(this);
  }

  public static long getReferenceCount(UnicodeString text) {
    return text == null ? 0 : text.referenceCount;
  }

  public static int length(UnicodeString text) { return text == null ? 0 : text.length; }

  public static char charAt(UnicodeString text, int index) {
    if (index > 0 && index <= text.length)
      return text.chars[index - 1];
    if (index != text.length + 1 && index != 0)
      throw Errors.createError(Errors.RANGE);
    return 0;
  }

  public static UnicodeString concat(UnicodeString a, UnicodeString b) {
    return append(copy(a, 1, length(a)), b);
  }

  public static UnicodeString copy(UnicodeString text, long index, long count) {
    int start = toOffset(index, length(text));
    return ofChars(getChars(text), start, clamp(count, length(text) - start), false);
  }

  public static int compare(UnicodeString a, UnicodeString b) {
    return Arrays.compare(getChars(a), 0, length(a), getChars(b), 0, length(b));
  }

  public static boolean equal(UnicodeString a, UnicodeString b) {
    return Arrays.equals(getChars(a), 0, length(a), getChars(b), 0, length(b));
  }

  public static long pos(UnicodeString substring, UnicodeString text, long from) {
    if (substring == null || from < 1 || from > length(text))
      return 0;
    for (int index = (int)from - 1; index <= text.length - substring.length; index++) {
      if (Arrays.equals(substring.chars, 0, substring.length, text.chars, index,
                        index + substring.length)) {
        return index + 1;
      }
    }
    return 0;
  }

  public static UnicodeString makeUnique(UnicodeString text) {
    return text == null || text.isUnique() ? text : replace(text, copy(text, 1, text.length));
  }

  public static UnicodeString setChar(UnicodeString text, int index, char character) {
    UnicodeString result = makeUnique(text);
    result.chars[Integers.checkIndex(index - 1, result.length)] = character;
    return result;
  }

  public static UnicodeString append(UnicodeString text, UnicodeString tail) {
    return insert(text, tail, Long.MAX_VALUE);
  }

  public static UnicodeString append(UnicodeString text, char tail) {
    UnicodeString result = ensureCapacity(text, length(text) + 1L);
    result.chars[result.length++] = tail;
    return result;
  }

  public static UnicodeString setLength(UnicodeString text, long length) {
    if (length <= 0)
      return replace(text, null);
    UnicodeString result = ensureCapacity(text, length);
    result.length = (int)length;
    result.chars[result.length] = 0;
    return result;
  }

  public static UnicodeString delete(UnicodeString text, long index, long count) {
    if (index < 1 || index > length(text) || count <= 0)
      return text;
    int start = (int)index - 1;
    int end = start + clamp(count, text.length - start);
    UnicodeString result = makeUnique(text);
    System.arraycopy(result.chars, end, result.chars, start, result.length - end);
    return setLength(result, result.length - (end - start));
  }

  public static UnicodeString insert(UnicodeString text, UnicodeString substring, long index) {
    if (substring == null)
      return text;
    int insertedCount = substring.length;
    char[] source = substring == text ? substring.chars.clone() : substring.chars;
    int start = toOffset(index, length(text));
    UnicodeString result = ensureCapacity(text, (long)length(text) + insertedCount);
    System.arraycopy(result.chars, start, result.chars, start + insertedCount,
                     result.length - start);
    System.arraycopy(source, 0, result.chars, start, insertedCount);
    result.length += insertedCount;
    return result;
  }

  static char[] getChars(UnicodeString text) { return text == null ? NO_CHARS : text.chars; }

  static UnicodeString ofString(String text) {
    return ofChars(text.toCharArray(), 0, text.length(), false);
  }

  private static UnicodeString ensureCapacity(UnicodeString text, long length) {
    if (text != null && text.isUnique() && length < text.chars.length)
      return text;
    int keptCount = (int)Math.min(length(text), length);
    char[] chars = new char[growCapacity(keptCount, length + 1)];
    System.arraycopy(getChars(text), 0, chars, 0, keptCount);
    return replace(text, new UnicodeString(chars, keptCount));
  }
}
