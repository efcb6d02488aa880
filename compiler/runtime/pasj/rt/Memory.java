package pasj.rt;

import java.lang.reflect.Array;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Pointer comparison and arithmetic, and the routines that treat variables as bytes. */
public final class Memory {
  /** The buffer size for large transfers; a multiple of every scalar size. */
  private static final int CHUNK_SIZE = 1 << 14;

  /** Up to this size, a plain loop is faster than the JDK's vectorized code. */
  private static final int MAX_LOOP_BYTES = 8;

  private Memory() {}

  public static boolean isSameAddress(Object a, Object b) {
    return a == b || a != null && b != null && isSameLocation(a, b);
  }

  /** Compares `a + aBytes` with `b + bBytes` without allocating either sum. */
  public static boolean isSameAddress(Ptr a, int aBytes, Ptr b, int bBytes) {
    if (a != null && b != null && hasSameBase(a, b))
      return a.offset + aBytes == b.offset + bBytes;
    return isSameAddress(Ptr.plus(a, aBytes), Ptr.plus(b, bBytes));
  }

  public static long difference(Ptr a, int aBytes, Ptr b, int bBytes) {
    if (a != null && b != null && hasSameBase(a, b))
      return a.offset + aBytes - (b.offset + bBytes);
    return difference(Ptr.plus(a, aBytes), Ptr.plus(b, bBytes));
  }

  public static long difference(Object a, Object b) {
    if (a instanceof Ptr x && b instanceof Ptr y && hasSameBase(x, y))
      return x.offset - y.offset;
    if (a != null && b != null) {
      Ptr x = Locations.findInnermost(Ptr.of(a));
      Ptr y = Locations.findInnermost(Ptr.of(b));
      if (hasSameBase(x, y))
        return x.offset - y.offset;
    }
    return Addresses.getAddress(a) - Addresses.getAddress(b);
  }

  public static Object plus(Object pointer, long bytes) {
    if (pointer instanceof Ptr address && (int)bytes == bytes)
      return address.plus((int)bytes);
    if (pointer == null || (int)bytes != bytes)
      return fromInteger(toInteger(pointer) + bytes);
    return Ptr.of(pointer).plus((int)bytes);
  }

  public static long toInteger(Object pointer) { return Addresses.getAddress(pointer); }

  public static Object fromInteger(long address) { return Addresses.getPointer(address); }

  public static void fillBytes(Ptr target, long count, byte value) {
    if (count <= 0)
      return;
    if (target.hasBytes(count))
      Arrays.fill(target.bytes, target.offset, target.offset + (int)count, value);
    else
      fill(target.copy(), count, 1, (value & 0xFFL) * 0x0101_0101_0101_0101L);
  }

  public static void fillBytes(Ptr target, long count, boolean value) {
    fillBytes(target, count, (byte)(value ? 1 : 0));
  }

  public static void fillWords(Ptr target, long count, short value) {
    fill(target, count, 2, (value & 0xFFFFL) * 0x0001_0001_0001_0001L);
  }

  public static void fillDWords(Ptr target, long count, int value) {
    fill(target, count, 4, (value & 0xFFFF_FFFFL) * 0x1_0000_0001L);
  }

  public static void fillQWords(Ptr target, long count, long value) {
    fill(target, count, 8, value);
  }

  public static void move(Ptr source, Ptr target, long count) {
    if (count <= 0)
      return;
    if (source.hasBytes(count) && target.hasBytes(count))
      System.arraycopy(source.bytes, source.offset, target.bytes, target.offset, (int)count);
    else
      moveGeneral(source.copy(), target.copy(), count);
  }

  private static void moveGeneral(Ptr source, Ptr target, long count) {
    Ptr from = Storage.checkRange(source, count);
    Ptr to = Storage.checkRange(target, count);
    int size = Sequence.checkSize(count);
    if (from.base.getClass() == to.base.getClass() && moveSameType(from, to, size))
      return;
    if (to.base instanceof byte[] bytes) {
      Storage.read(from, bytes, to.offset, size);
    } else if (from.base instanceof byte[] bytes) {
      Storage.write(to, bytes, from.offset, size);
    } else {
      byte[] bytes = new byte[size];
      Storage.read(from, bytes, 0, size);
      Storage.write(to, bytes, 0, size);
    }
  }

  /** Copies the short string at `source` to a new array of `size` bytes. */
  public static byte[] loadString(Ptr source, int size) {
    byte[] text = new byte[size];
    Storage.read(source, text, 0, Math.min((source.getB(0) & 0xFF) + 1, size));
    return text;
  }

  /** Stores `text` only up to its last character, since the block at `target` may end there. */
  public static void storeString(byte[] text, Ptr target, int size) {
    int length = Math.min(text[0] & 0xFF, size - 1);
    Storage.write(target, text, 0, length + 1);
    target.setB(0, (byte)length);
  }

  /** Stores `bytes`, which has one char for each byte, at `target`. */
  public static void storeBytes(String bytes, Ptr target) {
    Storage.write(target, bytes.getBytes(StandardCharsets.ISO_8859_1), 0, bytes.length());
  }

  /**
   * Returns the address of the `count` elements at `source`, or of a copy, in an array of the class
   * of `elementPrototype`.
   */
  public static Ptr toReadableArray(Ptr source, int count, Object elementPrototype,
                                    int elementSize) {
    int flatElementSize = elementSize / Math.max(Array.getLength(elementPrototype), 1);
    if (source != null && source.base.getClass() == elementPrototype.getClass() &&
        source.offset % Math.max(flatElementSize, 1) == 0)
      return source;
    long size = (long)Math.max(count, 0) * elementSize;
    Ptr copy = (Ptr)Heap.allocate(size, elementPrototype);
    // An array type may be declared far larger than the block that it overlays.
    move(source, copy,
         source == null ? size : Math.min(size, Storage.getAvailableBytes(source.getOutermost())));
    return copy;
  }

  /** Compares unsigned items of `size` bytes. Reads no further than the first difference. */
  public static long compare(Ptr a, Ptr b, long count, int size) {
    if (count <= 0)
      return 0;
    if (size != 1 || count > MAX_LOOP_BYTES || !a.hasBytes(count) || !b.hasBytes(count))
      return compareGeneral(a.copy(), b.copy(), count, size);
    for (int index = 0; index < (int)count; index++) {
      if (a.bytes[a.offset + index] != b.bytes[b.offset + index])
        return Integer.signum(
            Byte.compareUnsigned(a.bytes[a.offset + index], b.bytes[b.offset + index]));
    }
    return 0;
  }

  private static long compareGeneral(Ptr a, Ptr b, long count, int size) {
    long item = 0;
    if (a.base instanceof byte[] x && b.base instanceof byte[] y) {
      int comparableCount =
          Sequence.clamp(count * size, Math.min(x.length - a.offset, y.length - b.offset));
      int mismatchIndex = Arrays.mismatch(x, a.offset, a.offset + comparableCount, y, b.offset,
                                          b.offset + comparableCount);
      item = (mismatchIndex < 0 ? comparableCount : mismatchIndex) / size;
    }
    for (; item < count; item++) {
      int order = Long.compareUnsigned(readItem(a, item, size), readItem(b, item, size));
      if (order != 0)
        return order;
    }
    return 0;
  }

  /**
   * Returns the index of the first item equal to `value`, or -1. A negative `count` is unlimited.
   */
  public static long indexOf(Ptr items, long count, long value, int size) {
    for (long item = 0; item != count; item++) {
      if (readItem(items, item, size) == value)
        return item;
    }
    return -1;
  }

  private static boolean hasSameBase(Ptr a, Ptr b) {
    return a.base == b.base && a.field == b.field;
  }

  private static boolean isSameLocation(Object a, Object b) {
    if (areDistinctObjects(a, b))
      return false;
    Ptr x = Ptr.of(a);
    Ptr y = Ptr.of(b);
    if (hasSameBase(x, y))
      return x.offset == y.offset;
    x = Locations.findInnermost(x.getOutermost());
    y = Locations.findInnermost(y.getOutermost());
    if (x.base instanceof Long && y.base instanceof Long)
      return Addresses.getAddress(x) == Addresses.getAddress(y);
    return Ptr.isSameBase(x.base, y.base) && x.field == y.field && x.offset == y.offset;
  }

  /** Two records of different types may start at one address, when one is inside the other. */
  private static boolean areDistinctObjects(Object a, Object b) {
    if (a instanceof Instance)
      return b instanceof Instance;
    return a.getClass() == b.getClass() && a instanceof Struct;
  }

  /** Copies complete elements or a complete record. Returns false if the range is neither. */
  private static boolean moveSameType(Ptr from, Ptr to, int count) {
    if (from.shape != to.shape || from.field != Ptr.WHOLE || to.field != Ptr.WHOLE)
      return false;
    if (to.base instanceof Struct struct) {
      if (count != Layout.of(struct).size)
        return false;
      struct.assign$((Struct)from.base);
      return true;
    }
    int size = Locations.getElementSize(from.base, from.shape);
    if (from.offset % size != 0 || to.offset % size != 0 || count % size != 0)
      return false;
    Cells.copy(from.base, from.offset / size, to.base, to.offset / size, count / size,
               to.shape < 0);
    return true;
  }

  /** Stores `items` items of `itemSize` bytes. `pattern` is one item repeated over eight bytes. */
  private static void fill(Ptr target, long items, int itemSize, long pattern) {
    if (items <= 0)
      return;
    if (pattern == 0 && target.base instanceof PascalFile file) {
      file.assign$(file.fresh$());
      return;
    }
    long count = (long)Sequence.checkSize(items) * itemSize;
    Ptr to = Storage.checkRange(target, count);
    int elementSize = to.shape == 0 ? Locations.getElementSize(to.base, 0) : 0;
    boolean isElementAligned =
        elementSize >= itemSize && ((to.offset | count) & elementSize - 1) == 0;
    if (isElementAligned && (pattern == 0 || !(to.base instanceof Object[]))) {
      int start = to.offset / elementSize;
      fillElements(to.base, start, start + (int)(count / elementSize), pattern);
      return;
    }
    if (pattern == 0 && clearRecords(to, count))
      return;
    byte[] bytes = new byte[(int)Math.min(count, CHUNK_SIZE)];
    for (int i = 0; pattern != 0 && i < bytes.length; i++)
      bytes[i] = (byte)(pattern >> 8 * i);
    for (long doneCount = 0; doneCount < count; doneCount += CHUNK_SIZE) {
      Storage.write(to.plus(Integers.index(doneCount)), bytes, 0,
                    (int)Math.min(CHUNK_SIZE, count - doneCount));
    }
  }

  /** Zeroes complete records of an array by assignment. Returns false for any other range. */
  private static boolean clearRecords(Ptr to, long count) {
    int size = -to.shape;
    if (size <= 0 || to.offset % size != 0 || count % size != 0 ||
        !(to.base instanceof Struct[] records))
      return false;
    Struct zeroRecord = records[0].fresh$();
    for (int i = to.offset / size, end = i + (int)(count / size); i < end; i++)
      records[i].assign$(zeroRecord);
    return true;
  }

  private static void fillElements(Object elements, int start, int end, long bits) {
    if (elements instanceof byte[] bytes) {
      Arrays.fill(bytes, start, end, (byte)bits);
    } else if (elements instanceof boolean[] booleans) {
      Arrays.fill(booleans, start, end, (byte)bits != 0);
    } else if (elements instanceof int[] ints) {
      Arrays.fill(ints, start, end, (int)bits);
    } else if (elements instanceof long[] longs) {
      Arrays.fill(longs, start, end, bits);
    } else if (elements instanceof short[] shorts) {
      Arrays.fill(shorts, start, end, (short)bits);
    } else if (elements instanceof char[] chars) {
      Arrays.fill(chars, start, end, (char)bits);
    } else if (elements instanceof double[] doubles) {
      Arrays.fill(doubles, start, end, Double.longBitsToDouble(bits));
    } else if (elements instanceof float[] floats) {
      Arrays.fill(floats, start, end, Float.intBitsToFloat((int)bits));
    } else {
      Arrays.fill((Object[])elements, start, end, null);
    }
  }

  private static long readItem(Ptr items, long index, int size) {
    int offset = Integers.index(index * size);
    return switch (size) {
      case 1 -> items.getB(offset) & 0xFFL;
      case 2 -> items.getS(offset) & 0xFFFFL;
      case 4 -> items.getI(offset) & 0xFFFF_FFFFL;
      default -> items.getJ(offset);
    };
  }
}
