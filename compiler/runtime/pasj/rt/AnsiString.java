package pasj.rt;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * A copy-on-write string of bytes; null is the empty string. A mutating operation returns the
 * string, or the copy that replaces it.
 */
public final class AnsiString extends Sequence {
  private static final byte[] NO_BYTES = {0};

  /** Always has capacity for a zero terminator, which is written on conversion to PChar. */
  byte[] bytes;

  private AnsiString(byte[] bytes, int length) {
    this.bytes = bytes;
    this.length = length;
  }

  public static AnsiString literal(String bytes) {
    AnsiString result = ofLatin1(bytes);
    if (result != null)
      result.referenceCount = CONSTANT;
    return result;
  }

  public static AnsiString of(byte character) {
    return new AnsiString(new byte[] {character, 0}, 1);
  }

  public static AnsiString of(byte[] shortString) {
    return ofBytes(shortString, 1, shortString[0] & 0xFF);
  }

  public static AnsiString ofChars(byte[] chars, int first, int count, boolean stopAtZero) {
    int length = stopAtZero ? 0 : count;
    while (length < count && chars[first + length] != 0)
      length++;
    return ofBytes(chars, first, length);
  }

  public static void toChars(byte[] chars, int first, int count, AnsiString text) {
    int copiedCount = Math.min(count, length(text));
    System.arraycopy(getBytes(text), 0, chars, first, copiedCount);
    Arrays.fill(chars, first + copiedCount, first + count, (byte)0);
  }

  public static AnsiString repeat(byte character, long count) {
    AnsiString result = setLength(null, count);
    if (result != null)
      Arrays.fill(result.bytes, 0, result.length, character);
    return result;
  }

  /**
   * Returns `text` as a Pointer. The reference count is unchanged, so the pointer sees in-place
   * writes.
   */
  public static Object toPointer(AnsiString text) { return text; }

  /** Returns the string whose address is `pointer`, or else a copy of the characters there. */
  public static AnsiString ofPointer(Object pointer) {
    Object sequence = findSequence(pointer);
    if (sequence instanceof AnsiString text)
      return text;
    if (!(sequence instanceof DynArray array && array.cells instanceof byte[] elements))
      return CStrings.toAnsi(Ptr.of(pointer));
    // An array's header has its last index where that of a string has its length.
    return array.length == 1 ? null : array.shareWith(new AnsiString(elements, array.length - 1));
  }

  @Override
  int getCapacity() {
    return bytes.length - 1;
  }

  @Override
  Ptr getStartAddress() {
    return CStrings.toPChar(this);
  }

  public static long getReferenceCount(AnsiString text) {
    return text == null ? 0 : text.referenceCount;
  }

  public static int length(AnsiString text) { return text == null ? 0 : text.length; }

  public static byte charAt(AnsiString text, int index) {
    if (index > 0 && index <= text.length)
      return text.bytes[index - 1];
    return getTerminator(text, index);
  }

  public static AnsiString concat(AnsiString a, AnsiString b) {
    AnsiString result = allocate(checkSize((long)length(a) + length(b)));
    if (a != null)
      System.arraycopy(a.bytes, 0, result.bytes, 0, a.length);
    if (b != null)
      System.arraycopy(b.bytes, 0, result.bytes, length(a), b.length);
    return result;
  }

  public static AnsiString copy(AnsiString text, long index, long count) {
    int start = toOffset(index, length(text));
    return ofBytes(getBytes(text), start, clamp(count, length(text) - start));
  }

  public static int compare(AnsiString a, AnsiString b) {
    return Arrays.compareUnsigned(getBytes(a), 0, length(a), getBytes(b), 0, length(b));
  }

  /** Returns the length of the common prefix of `a` and `b`. */
  public static int getCommonPrefixLength(AnsiString a, AnsiString b) {
    int difference = Arrays.mismatch(getBytes(a), 0, length(a), getBytes(b), 0, length(b));
    return difference < 0 ? length(a) : difference;
  }

  public static boolean equal(AnsiString a, AnsiString b) {
    int length = length(a);
    return length == length(b) && Arrays.equals(getBytes(a), 0, length, getBytes(b), 0, length);
  }

  public static long pos(AnsiString substring, AnsiString text, long from) {
    if (from < 1 || from > length(text))
      return 0;
    return find(getBytes(substring), 0, length(substring), text.bytes, (int)from - 1, text.length) +
        1;
  }

  public static long pos(byte[] substring, AnsiString text, long from) {
    if (from < 1 || from > length(text))
      return 0;
    return find(substring, 1, substring[0] & 0xFF, text.bytes, (int)from - 1, text.length) + 1;
  }

  public static long pos(byte character, AnsiString text, long from) {
    if (from < 1 || from > length(text))
      return 0;
    return find(character, text.bytes, (int)from - 1, text.length) + 1;
  }

  public static AnsiString makeUnique(AnsiString text) {
    return text == null || text.isUnique() ? text
                                           : replace(text, ofBytes(text.bytes, 0, text.length));
  }

  public static AnsiString setChar(AnsiString text, int index, byte character) {
    AnsiString result = makeUnique(text);
    result.bytes[Integers.checkIndex(index - 1, result.length)] = character;
    return result;
  }

  public static AnsiString append(AnsiString text, AnsiString tail) {
    return tail == null ? text : append(text, tail.bytes, 0, tail.length);
  }

  public static AnsiString append(AnsiString text, byte tail) {
    AnsiString result = ensureCapacity(text, length(text) + 1L);
    result.bytes[result.length++] = tail;
    return result;
  }

  public static AnsiString setLength(AnsiString text, long length) {
    if (length <= 0)
      return replace(text, null);
    if (text == null)
      return allocate(checkSize(length));
    AnsiString result = ensureCapacity(text, length);
    result.length = (int)length;
    result.bytes[result.length] = 0;
    return result;
  }

  public static AnsiString delete(AnsiString text, long index, long count) {
    if (index < 1 || index > length(text) || count <= 0)
      return text;
    int start = (int)index - 1;
    int end = start + clamp(count, text.length - start);
    AnsiString result = makeUnique(text);
    System.arraycopy(result.bytes, end, result.bytes, start, result.length - end);
    return setLength(result, result.length - (end - start));
  }

  public static AnsiString insert(AnsiString text, AnsiString substring, long index) {
    if (substring == null)
      return text;
    int insertedCount = substring.length;
    byte[] source = substring == text ? substring.bytes.clone() : substring.bytes;
    int start = toOffset(index, length(text));
    AnsiString result = ensureCapacity(text, (long)length(text) + insertedCount);
    System.arraycopy(result.bytes, start, result.bytes, start + insertedCount,
                     result.length - start);
    System.arraycopy(source, 0, result.bytes, start, insertedCount);
    result.length += insertedCount;
    return result;
  }

  /** Returns one char for each byte. */
  @Override
  public String toString() {
    return new String(bytes, 0, length, StandardCharsets.ISO_8859_1);
  }

  static String toLatin1(AnsiString text) { return text == null ? "" : text.toString(); }

  static AnsiString ofLatin1(String text) {
    return ofBytes(text.getBytes(StandardCharsets.ISO_8859_1), 0, text.length());
  }

  static AnsiString ofBytes(byte[] source, int start, int count) {
    AnsiString result = allocate(count);
    if (result != null)
      System.arraycopy(source, start, result.bytes, 0, count);
    return result;
  }

  static AnsiString allocate(int length) {
    return length == 0 ? null : new AnsiString(new byte[length + 1], length);
  }

  static byte[] getBytes(AnsiString text) { return text == null ? NO_BYTES : text.bytes; }

  static AnsiString append(AnsiString text, byte[] source, int start, int count) {
    if (text == null)
      return ofBytes(source, start, count);
    AnsiString result = ensureCapacity(text, (long)text.length + count);
    System.arraycopy(source, start, result.bytes, result.length, count);
    result.length += count;
    return result;
  }

  /** Returns the first index of `substring` in text[from..end); -1 if it is absent or empty. */
  static int find(byte[] substring, int substringStart, int substringLength, byte[] text, int from,
                  int end) {
    if (substringLength == 0)
      return -1;
    int limit = end - substringLength + 1;
    for (int index = from; (index = find(substring[substringStart], text, index, limit)) >= 0;
         index++) {
      int matchedCount = 1;
      while (matchedCount < substringLength &&
             text[index + matchedCount] == substring[substringStart + matchedCount])
        matchedCount++;
      if (matchedCount == substringLength)
        return index;
    }
    return -1;
  }

  static int find(byte character, byte[] text, int from, int end) {
    for (int index = from; index < end; index++) {
      if (text[index] == character)
        return index;
    }
    return -1;
  }

  /** A native string has a zero at index 0 and length + 1, and off-by-one loops read it. */
  private static byte getTerminator(AnsiString text, int index) {
    if (index != text.length + 1 && index != 0)
      throw Errors.createError(Errors.RANGE);
    return 0;
  }

  /** Returns `text`, or a copy, that is unshared and has capacity for `length` bytes. */
  private static AnsiString ensureCapacity(AnsiString text, long length) {
    if (text != null && text.isUnique() && length < text.bytes.length)
      return text;
    return reallocate(text, length);
  }

  private static AnsiString reallocate(AnsiString text, long length) {
    int keptCount = (int)Math.min(length(text), length);
    byte[] bytes = new byte[growCapacity(keptCount, length + 1)];
    System.arraycopy(getBytes(text), 0, bytes, 0, keptCount);
    if (text == null || !text.isUnique())
      return replace(text, new AnsiString(bytes, keptCount));
    text.bytes = bytes;
    return text;
  }
}
