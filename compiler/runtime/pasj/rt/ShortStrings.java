package pasj.rt;

import java.util.Arrays;

/**
 * Operations on short strings: byte 0 is the length, and the array's size determines the capacity.
 */
public final class ShortStrings {
  static final int MAX_LENGTH = 255;
  public static final byte[] EMPTY = {0};

  private ShortStrings() {}

  public static byte[] literal(String bytes) {
    byte[] result = allocate(Math.min(bytes.length(), MAX_LENGTH));
    for (int i = 1; i < result.length; i++)
      result[i] = (byte)bytes.charAt(i - 1);
    return result;
  }

  public static byte[] of(byte character) { return new byte[] {1, character}; }

  public static byte[] of(AnsiString text) {
    byte[] result = allocate(Math.min(AnsiString.length(text), MAX_LENGTH));
    if (text != null)
      System.arraycopy(text.bytes, 0, result, 1, result.length - 1);
    return result;
  }

  public static void assign(byte[] to, byte[] from) {
    int length = Math.min(length(from), to.length - 1);
    System.arraycopy(from, 1, to, 1, length);
    to[0] = (byte)length;
  }

  /** Returns the immutable `text`, or a copy if it must be truncated to `capacity`. */
  public static byte[] truncate(byte[] text, int capacity) {
    return length(text) <= capacity ? text : snapshot(text, capacity);
  }

  public static byte[] snapshot(byte[] text, int capacity) {
    int length = Math.min(length(text), capacity);
    byte[] result = Arrays.copyOf(text, length + 1);
    result[0] = (byte)length;
    return result;
  }

  /** Returns `text`, or a copy padded to `size` bytes if its array is smaller. */
  public static byte[] padToSize(byte[] text, int size) {
    return text.length < size ? Arrays.copyOf(text, size) : text;
  }

  public static byte charAt(byte[] text, int index) {
    if (index >= 0 && index < text.length)
      return text[index];
    if (index < 0 || index > MAX_LENGTH)
      throw Errors.createError(Errors.RANGE);
    return 0;
  }

  public static void append(byte[] text, byte[] tail) {
    int length = length(text);
    int addedCount = Math.min(length(tail), text.length - 1 - length);
    System.arraycopy(tail, 1, text, length + 1, addedCount);
    text[0] = (byte)(length + addedCount);
  }

  public static void append(byte[] text, byte tail) {
    int length = length(text) + 1;
    if (length < text.length) {
      text[length] = tail;
      text[0] = (byte)length;
    }
  }

  public static void setLength(byte[] text, long length) {
    text[0] = (byte)Math.min(length, text.length - 1);
  }

  public static void delete(byte[] text, long index, long count) {
    int length = length(text);
    if (index < 1 || index > length)
      return;
    int start = (int)index;
    int removedCount = Sequence.clamp(count, length - start + 1);
    System.arraycopy(text, start + removedCount, text, start, length - start + 1 - removedCount);
    text[0] = (byte)(length - removedCount);
  }

  public static void insert(byte[] text, byte[] substring, long index) {
    int capacity = text.length - 1;
    int length = length(text);
    int prefixLength = Sequence.toOffset(index, length);
    int addedCount = Math.min(length(substring), capacity - prefixLength);
    int suffixLength = Math.min(length - prefixLength, capacity - prefixLength - addedCount);
    byte[] source = substring == text ? substring.clone() : substring;
    System.arraycopy(text, prefixLength + 1, text, prefixLength + addedCount + 1, suffixLength);
    System.arraycopy(source, 1, text, prefixLength + 1, addedCount);
    text[0] = (byte)(prefixLength + addedCount + suffixLength);
  }

  public static byte[] concat(byte[] a, byte[] b) {
    int first = length(a);
    byte[] result = allocate(Math.min(first + length(b), MAX_LENGTH));
    System.arraycopy(a, 1, result, 1, first);
    System.arraycopy(b, 1, result, first + 1, result.length - 1 - first);
    return result;
  }

  public static byte[] concat(byte[] a, byte[] b, byte[] c) {
    int first = length(a);
    int second = first + length(b);
    if (second + length(c) > MAX_LENGTH)
      return concat(concat(a, b), c);
    byte[] result = allocate(second + length(c));
    System.arraycopy(a, 1, result, 1, first);
    System.arraycopy(b, 1, result, first + 1, second - first);
    System.arraycopy(c, 1, result, second + 1, result.length - 1 - second);
    return result;
  }

  public static byte[] copy(byte[] text, long index, long count) {
    int start = Sequence.toOffset(index, length(text));
    byte[] result = allocate(Sequence.clamp(count, length(text) - start));
    System.arraycopy(text, start + 1, result, 1, result.length - 1);
    return result;
  }

  public static int compare(byte[] a, byte[] b) {
    // Most strings differ early, so this loop is faster than Arrays.compareUnsigned.
    for (int i = 1, last = Math.min(length(a), length(b)); i <= last; i++) {
      if (a[i] != b[i])
        return Byte.compareUnsigned(a[i], b[i]);
    }
    return length(a) - length(b);
  }

  public static boolean equal(byte[] a, byte[] b) {
    if (a[0] != b[0])
      return false;
    for (int i = length(a); i > 0; i--) {
      if (a[i] != b[i])
        return false;
    }
    return true;
  }

  public static long pos(byte[] substring, byte[] text, long from) {
    if (from < 1 || from > length(text))
      return 0;
    return Math.max(
        0, AnsiString.find(substring, 1, length(substring), text, (int)from, length(text) + 1));
  }

  public static long pos(byte character, byte[] text, long from) {
    if (from < 1 || from > length(text))
      return 0;
    return Math.max(0, AnsiString.find(character, text, (int)from, length(text) + 1));
  }

  static int length(byte[] text) { return text[0] & 0xFF; }

  private static byte[] allocate(int length) {
    byte[] result = new byte[length + 1];
    result[0] = (byte)length;
    return result;
  }
}
