package pasj.rt;

import java.lang.reflect.Array;

/**
 * Initializes and copies the elements of flat arrays. An aggregate element (a record, short string,
 * large set or file) is an object that is allocated with its array.
 */
public final class Cells {
  private Cells() {}

  public static Object[] fill(Object[] elements, Object prototype) {
    fill(elements, 0, elements.length, prototype);
    return elements;
  }

  /** Copies `count` elements, without counting references. The ranges may overlap. */
  public static void copy(Object from, int fromStart, Object to, int toStart, int count,
                          boolean isAggregate) {
    if (isAggregate)
      copyAggregates((Object[])from, fromStart, (Object[])to, toStart, count);
    else
      System.arraycopy(from, fromStart, to, toStart, count);
  }

  public static Object duplicate(Object from, int start, int count, boolean isAggregate) {
    Object result = allocateSameType(from, count);
    copyIntoNew(from, start, result, 0, count, isAggregate);
    return result;
  }

  public static void unpack(Object elements, int start, String bytes) {
    int size = getScalarSize(elements);
    for (int index = 0; index < bytes.length() / size; index++) {
      long bits = 0;
      for (int i = size - 1; i >= 0; i--)
        bits = bits << 8 | bytes.charAt(index * size + i);
      setBits(elements, start + index, bits);
    }
  }

  static void fill(Object[] elements, int start, int end, Object prototype) {
    for (int i = start; i < end; i++)
      elements[i] = createAggregate(prototype);
  }

  /** Like `copy`, but first allocates the aggregates in `to`. */
  static void copyIntoNew(Object from, int fromStart, Object to, int toStart, int count,
                          boolean isAggregate) {
    if (isAggregate && count > 0) {
      fill((Object[])to, toStart, toStart + count, ((Object[])from)[fromStart]);
    }
    copy(from, fromStart, to, toStart, count, isAggregate);
  }

  static Object allocateSameType(Object elements, int count) {
    return Array.newInstance(elements.getClass().getComponentType(), count);
  }

  /** Returns the aggregate in `elementPrototype`, or null if it holds scalars or references. */
  static Object findAggregatePrototype(Object elementPrototype) {
    return elementPrototype instanceof Object[] elements && elements.length > 0 ? elements[0]
                                                                                : null;
  }

  /** Returns the element size in bytes if `elements` is an array of scalars, and 0 otherwise. */
  static int getScalarSize(Object elements) {
    if (elements instanceof byte[] || elements instanceof boolean[])
      return 1;
    if (elements instanceof int[] || elements instanceof float[])
      return 4;
    if (elements instanceof long[] || elements instanceof double[])
      return 8;
    return elements instanceof short[] || elements instanceof char[] ? 2 : 0;
  }

  static long getBits(Object elements, int index) {
    if (elements instanceof byte[] bytes)
      return bytes[index];
    if (elements instanceof int[] ints)
      return ints[index];
    if (elements instanceof long[] longs)
      return longs[index];
    if (elements instanceof short[] shorts)
      return shorts[index];
    if (elements instanceof double[] doubles)
      return Double.doubleToRawLongBits(doubles[index]);
    if (elements instanceof float[] floats)
      return Float.floatToRawIntBits(floats[index]);
    if (elements instanceof char[] chars)
      return chars[index];
    return ((boolean[])elements)[index] ? 1 : 0;
  }

  static void setBits(Object elements, int index, long bits) {
    if (elements instanceof byte[] bytes)
      bytes[index] = (byte)bits;
    else if (elements instanceof int[] ints)
      ints[index] = (int)bits;
    else if (elements instanceof long[] longs)
      longs[index] = bits;
    else if (elements instanceof short[] shorts)
      shorts[index] = (short)bits;
    else if (elements instanceof double[] doubles)
      doubles[index] = Double.longBitsToDouble(bits);
    else if (elements instanceof float[] floats)
      floats[index] = Float.intBitsToFloat((int)bits);
    else if (elements instanceof char[] chars)
      chars[index] = (char)bits;
    else
      ((boolean[])elements)[index] = (byte)bits != 0;
  }

  private static Object createAggregate(Object prototype) {
    if (prototype instanceof Struct struct)
      return struct.fresh$();
    if (prototype instanceof byte[] string)
      return new byte[string.length];
    return new long[((long[])prototype).length];
  }

  private static void copyAggregates(Object[] from, int fromStart, Object[] to, int toStart,
                                     int count) {
    if (from == to && fromStart < toStart) {
      for (int i = count - 1; i >= 0; i--)
        assign(to[toStart + i], from[fromStart + i]);
    } else {
      for (int i = 0; i < count; i++)
        assign(to[toStart + i], from[fromStart + i]);
    }
  }

  private static void assign(Object to, Object from) {
    if (to instanceof Struct struct) {
      struct.assign$((Struct)from);
    } else {
      System.arraycopy(from, 0, to, 0, Math.min(Array.getLength(from), Array.getLength(to)));
    }
  }
}
