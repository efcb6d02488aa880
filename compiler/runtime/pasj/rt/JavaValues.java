package pasj.rt;

import java.lang.reflect.Array;
import java.nio.charset.StandardCharsets;

/**
 * Converts strings, boxes and arrays between Pascal and Java. Null converts to an empty or zero
 * value.
 */
public final class JavaValues {
  private JavaValues() {}

  public static String toJavaString(AnsiString text) {
    return text == null ? "" : new String(text.bytes, 0, text.length, StandardCharsets.UTF_8);
  }

  public static String toJavaString(byte[] text) { return toJavaString(AnsiString.of(text)); }

  public static String toJavaString(UnicodeString text) {
    return text == null ? "" : new String(text.chars, 0, text.length);
  }

  public static AnsiString toAnsiString(Object value) {
    byte[] bytes = value == null ? new byte[0] : value.toString().getBytes(StandardCharsets.UTF_8);
    return AnsiString.ofBytes(bytes, 0, bytes.length);
  }

  public static UnicodeString toUnicodeString(Object value) {
    return value == null ? null : UnicodeString.ofString(value.toString());
  }

  public static byte[] toShortString(Object value) { return ShortStrings.of(toAnsiString(value)); }

  public static long unboxInteger(Object box) {
    if (box instanceof Number number)
      return number.longValue();
    if (box instanceof Boolean flag)
      return flag ? 1 : 0;
    return box == null ? 0 : (Character)box;
  }

  public static double unboxReal(Object box) {
    return box == null ? 0 : ((Number)box).doubleValue();
  }

  /** Returns `elements` if the range covers all of it and its class is `type`; else a copy. */
  public static Object toJavaArray(Object elements, int start, int count, Class<?> type) {
    if (start == 0 && count == Array.getLength(elements) && elements.getClass() == type)
      return elements;
    Class<?> elementType = type.getComponentType();
    if (elementType == null)
      return toJavaArray(elements, start, count, getJavaArrayClass(elements.getClass()));
    // A generic method may allocate further arrays of its argument's class.
    if (elementType.isAssignableFrom(getJavaArrayClass(elements.getClass()).getComponentType()))
      elementType = getJavaArrayClass(elements.getClass()).getComponentType();
    Object array = Array.newInstance(elementType, count);
    if (elementType.isPrimitive()) {
      System.arraycopy(elements, start, array, 0, count);
      return array;
    }
    for (int i = 0; i < count; i++)
      Array.set(array, i, toJava(Array.get(elements, start + i), elementType));
    return array;
  }

  public static Object toJavaArray(DynArray array, Class<?> type) {
    if (array != null)
      return toJavaArray(array.cells, 0, array.length, type);
    return type.isArray() ? Array.newInstance(type.getComponentType(), 0) : null;
  }

  /** Copies a Java method's writes to `array` back into `elements`, from index `start` on. */
  public static void copyBack(Object array, Object elements, int start) {
    if (array == elements)
      return;
    if (!(array instanceof Object[] items)) {
      System.arraycopy(array, 0, elements, start, Array.getLength(array));
      return;
    }
    for (int i = 0; i < items.length; i++) {
      Object old = Array.get(elements, start + i);
      // Skip an unchanged string, since invalid UTF-8 would not survive the round trip.
      if (old instanceof DynArray row && items[i] != null &&
          Array.getLength(items[i]) == row.length)
        copyBack(items[i], row.cells, 0);
      else if (!(items[i] instanceof String text && text.equals(toJava(old, String.class))))
        store(elements, start + i, items[i]);
    }
  }

  /**
   * Converts `array` to elements like `elementPrototype`. An array of primitives is shared, not
   * copied.
   */
  public static DynArray toDynArray(Object array, Object elementPrototype) {
    int length = array == null ? 0 : Array.getLength(array);
    if (length == 0 ||
        array.getClass() == elementPrototype.getClass() && !(array instanceof Object[]))
      return DynArray.wrap(array, length, elementPrototype);
    DynArray result = DynArray.setLength(null, length, elementPrototype);
    for (int i = 0; i < length; i++)
      store(result.cells, i, Array.get(array, i));
    return result;
  }

  private static Class<?> getJavaArrayClass(Class<?> arrayClass) {
    if (arrayClass == AnsiString[].class || arrayClass == UnicodeString[].class ||
        arrayClass == byte[][].class)
      return String[].class;
    return arrayClass == DynArray[].class ? Object[].class : arrayClass;
  }

  private static Object toJava(Object element, Class<?> type) {
    if (element instanceof DynArray || element == null && type.isArray())
      return toJavaArray((DynArray)element, type);
    if (element instanceof AnsiString || element == null && type == String.class)
      return toJavaString((AnsiString)element);
    if (element instanceof UnicodeString text)
      return toJavaString(text);
    return element instanceof byte[] text && !type.isArray() ? toJavaString(text) : element;
  }

  private static void store(Object elements, int index, Object value) {
    if (elements instanceof AnsiString[] strings) {
      strings[index] = toAnsiString(value);
    } else if (elements instanceof UnicodeString[] strings) {
      strings[index] = toUnicodeString(value);
    } else if (elements instanceof byte[][] strings) {
      ShortStrings.assign(strings[index], toShortString(value));
    } else if (elements instanceof DynArray[] rows) {
      rows[index] =
          value == null
              ? null
              : toDynArray(value, createElementPrototype(value.getClass().getComponentType()));
    } else if (value != null || elements instanceof Object[]) {
      Array.set(elements, index, value);
    }
  }

  private static Object createElementPrototype(Class<?> elementType) {
    return Array.newInstance(elementType == String.class ? AnsiString.class
                             : elementType.isArray()     ? DynArray.class
                                                         : elementType,
                             1);
  }
}
