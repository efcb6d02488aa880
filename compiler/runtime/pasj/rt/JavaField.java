package pasj.rt;

import java.lang.reflect.Array;
import java.lang.reflect.Field;

/**
 * Adapts one field of an object that extends a Java class to Struct, so that a Ptr can address it.
 */
public final class JavaField extends Struct {
  final Object owner;
  private final Field field;

  private JavaField(Object owner, Field field) {
    this.owner = owner;
    this.field = field;
  }

  public static Ptr getAddress(Object owner, Class<?> declaringClass, String name, int size)
      throws NoSuchFieldException {
    return Ptr.field(new JavaField(owner, declaringClass.getDeclaredField(name)), 0, size);
  }

  static Object read(Field field, Object owner) {
    try {
      return field.get(owner);
    } catch (IllegalAccessException inaccessible) {
      throw new AssertionError(inaccessible);
    }
  }

  static void write(Field field, Object owner, Object value) {
    try {
      field.set(owner, value);
    } catch (IllegalAccessException inaccessible) {
      throw new AssertionError(inaccessible);
    }
  }

  @Override
  public Struct fresh$() {
    throw Errors.createUnsupportedError("the bytes of this variable");
  }

  @Override
  public void assign$(Struct from) {
    fresh$();
  }

  @Override
  public long get$(int unused) {
    if (!field.getType().isPrimitive())
      return super.get$(0);
    Object element = Array.newInstance(field.getType(), 1);
    Array.set(element, 0, getRef$(0));
    return Cells.getBits(element, 0);
  }

  @Override
  public void set$(int unused, long bits) {
    Object element = Array.newInstance(field.getType(), 1);
    Cells.setBits(element, 0, bits);
    setRef$(0, Array.get(element, 0));
  }

  @Override
  public Object getRef$(int unused) {
    return read(field, owner);
  }

  @Override
  public void setRef$(int unused, Object value) {
    write(field, owner, value);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof JavaField otherField && otherField.owner == owner &&
        otherField.field.equals(field);
  }

  @Override
  public int hashCode() {
    return System.identityHashCode(owner);
  }
}
