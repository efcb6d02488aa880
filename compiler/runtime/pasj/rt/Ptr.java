package pasj.rt;

import java.lang.reflect.Array;

/**
 * An immutable address: a base object and a byte offset into it. The accessors have fast paths for
 * a base of the matching type. They pass their fields and never `this`, so that escape analysis can
 * remove the Ptr of a var argument once the call is inlined.
 */
public final class Ptr {
  /** The value of `field` when `offset` is relative to the whole base. */
  static final int WHOLE = -1;
  static final int REFERENCE_SIZE = 8;
  private static final byte[] NO_BYTES = {};

  /** A flat array, a record, another object that only has an identity, or a Long address. */
  final Object base;
  final int field;
  /** The size of the field, or the negated size of an aggregate element, or else 0. */
  final int shape;
  /** From the start of the field if there is one, otherwise from that of the base. */
  final int offset;
  /** The address of offset 0 in the variable that contains the base; null if unknown. */
  final Ptr outer;
  /**
   * The base if it is a byte[], and otherwise empty, so that one test checks its class and bounds.
   */
  final byte[] bytes;

  /** The string or dynamic array whose elements are the base; null if unknown. */
  final Sequence owner;

  Ptr(Object base, int field, int shape, int offset, Ptr outer) {
    this(base, field, shape, offset, outer, null);
  }

  private Ptr(Object base, int field, int shape, int offset, Ptr outer, Sequence owner) {
    this.owner = owner;
    this.outer = outer;
    bytes = base instanceof byte[] byteArray ? byteArray : NO_BYTES;
    this.base = base;
    this.field = field;
    this.shape = shape;
    this.offset = offset;
  }

  public static Ptr cell(Object elements, int byteOffset) {
    return new Ptr(elements, WHOLE, 0, byteOffset, null);
  }

  public static Ptr embedded(Object[] elements, int index, int elementSize) {
    return new Ptr(elements, WHOLE, -Math.max(elementSize, 1), index * Math.max(elementSize, 1),
                   null);
  }

  public static Ptr field(Struct struct, int field, int size) {
    // Without a size every access takes the slow path, which tracks the live variant.
    return new Ptr(struct, field, struct instanceof VariantStruct ? 0 : size, 0, null);
  }

  public static Ptr of(Object pointer) {
    if (pointer == null || pointer instanceof Ptr)
      return (Ptr)pointer;
    if (pointer instanceof Sequence sequence)
      return sequence.getStartAddress();
    Object target = pointer instanceof Instance ? Instances.toPointer(pointer) : pointer;
    return target == pointer ? cell(pointer, 0) : of(target);
  }

  /** Returns the aggregate (record, string, set or file) that starts at `pointer`; null for nil. */
  public static Object object(Object pointer) {
    boolean isAddress =
        pointer instanceof Ptr || pointer instanceof Sequence || pointer instanceof Instance;
    return isAddress ? Locations.getObject(of(pointer)) : pointer;
  }

  /** Returns a pointer to `address`, which is in no block; nil for 0. */
  static Ptr ofUnmapped(long address) {
    return address == 0 ? null : cell(Long.valueOf(address), 0);
  }

  public Ptr plus(int count) { return new Ptr(base, field, shape, offset + count, outer, owner); }

  /** Returns this pointer, annotated as being into the elements of `sequence`. */
  public Ptr ownedBy(Sequence sequence) {
    return new Ptr(base, field, shape, offset, outer, sequence);
  }

  public static Ptr plus(Ptr pointer, int bytes) {
    // Allocates even for 0 bytes: escape analysis cannot remove a conditional allocation.
    return pointer != null ? pointer.plus(bytes) : of(Addresses.getPointer(bytes));
  }

  /** Returns this pointer, annotated as being `count` bytes into the enclosing `variable`. */
  public Ptr within(Ptr variable, int count) {
    return new Ptr(base, field, shape, offset, variable.plus(count - offset));
  }

  /** Returns true if the base is a byte[] that has `count` bytes from this offset on. */
  boolean hasBytes(long count) { return offset >= 0 && count <= bytes.length - offset; }

  /** Passed to slow paths, so that the original does not escape on the fast path. */
  Ptr copy() { return plus(0); }

  /** Returns this address relative to the outermost known enclosing block. */
  Ptr getOutermost() { return outer == null ? this : outer.plus(offset).getOutermost(); }

  /** Returns the flat array of class `arrayClass` that contains this address. */
  public Object cells(Class<?> arrayClass) {
    if (arrayClass.isInstance(base))
      return base;
    if (offset == 0 && field == WHOLE && arrayClass.getComponentType() == base.getClass()) {
      Object single = Array.newInstance(base.getClass(), 1);
      Array.set(single, 0, base);
      return single;
    }
    return Locations.requireInner(this).cells(arrayClass);
  }

  /**
   * Returns the index of this address in the flat array whose elements have `elementSize` bytes.
   */
  public int firstCell(int elementSize) {
    if (offset == 0 && field == WHOLE)
      return 0;
    if (Locations.getElementSize(base, shape) != elementSize) {
      return Locations.requireInner(this).firstCell(elementSize);
    }
    if (offset % elementSize != 0)
      throw Errors.createUnsupportedError("an array that starts inside an element");
    return offset / elementSize;
  }

  public boolean getZ(int byteOffset) {
    int position = offset + byteOffset;
    if (base instanceof boolean[] elements && position >= 0 && position < elements.length)
      return elements[position];
    return (byte)readBits(position, 1) != 0;
  }

  public byte getB(int byteOffset) {
    int position = offset + byteOffset;
    if (position >= 0 && position < bytes.length)
      return bytes[position];
    return (byte)readBits(position, 1);
  }

  public short getS(int byteOffset) {
    int position = offset + byteOffset;
    if (bytes == NO_BYTES && base instanceof short[] elements && (position & 1) == 0 &&
        position >>> 1 < elements.length)
      return elements[position >> 1];
    return (short)readBits(position, 2);
  }

  public char getC(int byteOffset) {
    int position = offset + byteOffset;
    if (bytes == NO_BYTES && base instanceof char[] elements && (position & 1) == 0 &&
        position >>> 1 < elements.length)
      return elements[position >> 1];
    return (char)readBits(position, 2);
  }

  public int getI(int byteOffset) {
    int position = offset + byteOffset;
    if (bytes == NO_BYTES && base instanceof int[] elements && (position & 3) == 0 &&
        position >>> 2 < elements.length)
      return elements[position >> 2];
    return (int)readBits(position, 4);
  }

  public long getJ(int byteOffset) {
    int position = offset + byteOffset;
    if (bytes == NO_BYTES && base instanceof long[] elements && (position & 7) == 0 &&
        position >>> 3 < elements.length)
      return elements[position >> 3];
    return readBits(position, 8);
  }

  public float getF(int byteOffset) {
    int position = offset + byteOffset;
    if (bytes == NO_BYTES && base instanceof float[] elements && (position & 3) == 0 &&
        position >>> 2 < elements.length)
      return elements[position >> 2];
    return Float.intBitsToFloat((int)readBits(position, 4));
  }

  public double getD(int byteOffset) {
    int position = offset + byteOffset;
    if (bytes == NO_BYTES && base instanceof double[] elements && (position & 7) == 0 &&
        position >>> 3 < elements.length)
      return elements[position >> 3];
    return Double.longBitsToDouble(readBits(position, 8));
  }

  public Object getA(int byteOffset) {
    int position = offset + byteOffset;
    if (shape == REFERENCE_SIZE && position == 0)
      return ((Struct)base).getRef$(field);
    if (shape == 0 && base instanceof Object[] elements && (position & 7) == 0 &&
        !(elements instanceof MethodPointer[]))
      return elements[position >> 3];
    return Locations.getReference(new Ptr(base, field, shape, position, outer));
  }

  public void setZ(int byteOffset, boolean value) {
    int position = offset + byteOffset;
    if (base instanceof boolean[] elements && position >= 0 && position < elements.length)
      elements[position] = value;
    else
      writeBits(position, 1, value ? 1 : 0);
  }

  public void setB(int byteOffset, byte value) {
    int position = offset + byteOffset;
    if (position >= 0 && position < bytes.length)
      bytes[position] = value;
    else
      writeBits(position, 1, value);
  }

  public void setS(int byteOffset, short value) {
    int position = offset + byteOffset;
    if (bytes == NO_BYTES && base instanceof short[] elements && (position & 1) == 0 &&
        position >>> 1 < elements.length)
      elements[position >> 1] = value;
    else
      writeBits(position, 2, value);
  }

  public void setC(int byteOffset, char value) {
    int position = offset + byteOffset;
    if (bytes == NO_BYTES && base instanceof char[] elements && (position & 1) == 0 &&
        position >>> 1 < elements.length)
      elements[position >> 1] = value;
    else
      writeBits(position, 2, value);
  }

  public void setI(int byteOffset, int value) {
    int position = offset + byteOffset;
    if (bytes == NO_BYTES && base instanceof int[] elements && (position & 3) == 0 &&
        position >>> 2 < elements.length)
      elements[position >> 2] = value;
    else
      writeBits(position, 4, value);
  }

  public void setJ(int byteOffset, long value) {
    int position = offset + byteOffset;
    if (bytes == NO_BYTES && base instanceof long[] elements && (position & 7) == 0 &&
        position >>> 3 < elements.length)
      elements[position >> 3] = value;
    else
      writeBits(position, 8, value);
  }

  public void setF(int byteOffset, float value) {
    int position = offset + byteOffset;
    if (bytes == NO_BYTES && base instanceof float[] elements && (position & 3) == 0 &&
        position >>> 2 < elements.length)
      elements[position >> 2] = value;
    else
      writeBits(position, 4, Float.floatToRawIntBits(value));
  }

  public void setD(int byteOffset, double value) {
    int position = offset + byteOffset;
    if (bytes == NO_BYTES && base instanceof double[] elements && (position & 7) == 0 &&
        position >>> 3 < elements.length)
      elements[position >> 3] = value;
    else
      writeBits(position, 8, Double.doubleToRawLongBits(value));
  }

  public void setA(int byteOffset, Object value) {
    int position = offset + byteOffset;
    try {
      if (shape == REFERENCE_SIZE && position == 0) {
        ((Struct)base).setRef$(field, value);
      } else if (shape == 0 && base instanceof Object[] elements && (position & 7) == 0 &&
                 !(elements instanceof MethodPointer[])) {
        elements[position >> 3] = value;
      } else {
        Locations.setReference(new Ptr(base, field, shape, position, outer), value);
      }
    } catch (ClassCastException | ArrayStoreException otherKindOfPointer) {
      Locations.setReference(new Ptr(base, field, shape, position, outer),
                             Locations.convertRepresentation(value));
    }
  }

  private long readBits(int position, int size) {
    if (position < 0 && owner != null)
      return SequenceHeader.read(owner, position, size);
    try {
      if (size > 1 && bytes != NO_BYTES)
        return LittleEndian.get(bytes, position, size);
    } catch (IndexOutOfBoundsException mayLieInOuter) {
      return Storage.readBits(base, field, shape, outer, position, size);
    }
    if (shape == size && position == 0)
      return ((Struct)base).get$(field);
    return Storage.readBits(base, field, shape, outer, position, size);
  }

  private void writeBits(int position, int size, long bits) {
    if (size > 1 && position >= 0 && position <= bytes.length - size)
      LittleEndian.set(bytes, position, size, bits);
    else if (shape == size && position == 0)
      ((Struct)base).set$(field, bits);
    else if (position < 0 && owner != null)
      SequenceHeader.write(owner, position, size, bits);
    else
      Storage.writeBits(base, field, shape, outer, position, size, bits);
  }

  /**
   * Returns true if `base` compares by `equals`. Other bases compare by identity, even if they
   * override it.
   */
  static boolean hasValueEquality(Object base) {
    return base instanceof Proc || base instanceof JavaField;
  }

  static boolean isSameBase(Object a, Object b) {
    return a == b || hasValueEquality(a) && a.equals(b);
  }
}
