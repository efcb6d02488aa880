package pasj.rt;

import java.util.Arrays;

/** Reads and writes any storage as the little-endian bytes that it would have in native code. */
final class Storage {
  private Storage() {}

  static long readBits(Object base, int field, int shape, Ptr outer, int offset, int size) {
    int elementSize = Cells.getScalarSize(base);
    if (elementSize != 0 && (offset & elementSize - 1) + size <= elementSize && outer == null) {
      int index = offset >> Integer.numberOfTrailingZeros(elementSize);
      return Cells.getBits(base, index) >> 8 * (offset & elementSize - 1);
    }
    return readRecordBits(base, field, shape, outer, offset, size);
  }

  private static long readRecordBits(Object base, int field, int shape, Ptr outer, int offset,
                                     int size) {
    Struct struct = findRecord(base, field, shape, offset);
    int recordOffset = shape < 0 ? offset % -shape : offset;
    Layout.Field containingField =
        struct == null ? null : Layout.of(struct).findFixedField(recordOffset);
    if (containingField != null && recordOffset + size <= containingField.getEnd()) {
      if (containingField.isScalar())
        return struct.get$(containingField.index()) >>
            8 * (recordOffset - containingField.offset());
      if (containingField.kind() == 'e' && struct.getRef$(containingField.index()) instanceof
                                               byte[] fieldBytes)
        return getBits(fieldBytes, recordOffset - containingField.offset(), size);
    }
    byte[] bytes = new byte[size];
    read(new Ptr(base, field, shape, offset, outer), bytes, 0, size);
    return getBits(bytes, 0, size);
  }

  /**
   * Returns the record that contains `offset`, if `base` is a record or an array of records; else
   * null.
   */
  static Struct findRecord(Object base, int field, int shape, int offset) {
    if (shape < 0 && base instanceof Struct[] records)
      return offset >= 0 && offset / -shape < records.length && records[0].layout$() != null
          ? records[offset / -shape]
          : null;
    return field == Ptr.WHOLE && base instanceof Struct struct && struct.layout$() != null ? struct
                                                                                           : null;
  }

  static void writeBits(Object base, int field, int shape, Ptr outer, int offset, int size,
                        long bits) {
    Struct struct = findRecord(base, field, shape, offset);
    int recordOffset = shape < 0 ? offset % -shape : offset;
    Layout.Field containingField =
        struct == null ? null : Layout.of(struct).findFixedField(recordOffset);
    if (containingField != null && containingField.isScalar() &&
        containingField.offset() == recordOffset && containingField.size() == size) {
      struct.set$(containingField.index(), bits);
      return;
    }
    int elementSize = Cells.getScalarSize(base);
    if (elementSize != 0 && (offset & elementSize - 1) + size <= elementSize && outer == null) {
      int index = offset >> Integer.numberOfTrailingZeros(elementSize);
      int shift = 8 * (offset & elementSize - 1);
      long mask = -1L >>> Long.SIZE - 8 * size << shift;
      Cells.setBits(base, index, Cells.getBits(base, index) & ~mask | bits << shift & mask);
      return;
    }
    byte[] bytes = new byte[size];
    putBits(bytes, 0, size, bits);
    write(new Ptr(base, field, shape, offset, outer), bytes, 0, size);
  }

  static void read(Ptr from, byte[] bytes, int start, int count) {
    Ptr location = checkRange(from, count);
    if (location.field == Ptr.WHOLE) {
      read(location.base, -location.shape, location.offset, bytes, start, count);
    } else {
      readField((Struct)location.base, describeGlobalField(location), location.offset, bytes, start,
                count);
    }
  }

  static void write(Ptr to, byte[] bytes, int start, int count) {
    Ptr location = checkRange(to, count);
    if (location.field == Ptr.WHOLE) {
      write(location.base, -location.shape, location.offset, bytes, start, count);
    } else {
      writeField((Struct)location.base, describeGlobalField(location), location.offset, bytes,
                 start, count);
    }
  }

  /** Returns `pointer` relative to a block that contains all `count` bytes, or raises an error. */
  static Ptr checkRange(Ptr pointer, long count) {
    if (pointer.field != Ptr.WHOLE && pointer.base instanceof VariantStruct variants) {
      int variant = Layout.of(variants).fields[pointer.field].variant();
      if (variant != 0)
        variants.use$(variant);
    }
    Ptr location = Locations.toRecordOffset(pointer);
    if (location.offset >= 0 && count <= getAvailableBytes(location))
      return location;
    if (pointer.outer != null)
      return checkRange(pointer.getOutermost(), count);
    if (location.field == Ptr.WHOLE && location.base instanceof Struct struct)
      Layout.of(struct);
    throw Errors.createOutOfBlockError();
  }

  /** Returns the number of bytes from `pointer` to the end of its base. */
  static long getAvailableBytes(Ptr pointer) {
    Ptr location = Locations.toRecordOffset(pointer);
    long size = location.field == Ptr.WHOLE ? Locations.getSize(location.base, location.shape)
                                            : location.shape;
    return size - location.offset;
  }

  static boolean isLive(Struct struct, Layout.Field field) {
    return field.variant() == 0 || ((VariantStruct)struct).isLive(field.variant());
  }

  static void readField(Struct struct, Layout.Field field, int offset, byte[] bytes, int start,
                        int count) {
    if (field.isAggregate()) {
      read(struct.getRef$(field.index()), field.elementSize(), offset, bytes, start, count);
    } else if (field.isMethodPointer()) {
      MethodPointer.read(struct.getRef$(field.index()), offset, bytes, start, count);
    } else {
      putBits(bytes, start, count, getFieldBits(struct, field) >> 8 * offset);
    }
  }

  static void writeField(Struct struct, Layout.Field field, int offset, byte[] bytes, int start,
                         int count) {
    if (field.isAggregate()) {
      write(struct.getRef$(field.index()), field.elementSize(), offset, bytes, start, count);
      return;
    }
    if (field.isMethodPointer()) {
      Object method = struct.getRef$(field.index());
      struct.setRef$(field.index(), MethodPointer.write(method, offset, bytes, start, count));
      return;
    }
    long bits = count == field.size()
                    ? getBits(bytes, start, count)
                    : merge(getFieldBits(struct, field), offset, bytes, start, count);
    if (field.isScalar()) {
      struct.set$(field.index(), bits);
      return;
    }
    Object value = resolveReference(bits, field.kind());
    try {
      struct.setRef$(field.index(), value);
    } catch (ClassCastException otherType) {
      struct.setRef$(field.index(), field.kind() == '?' ? Ptr.of(value) : null);
    }
  }

  /** Globals have no layout, so this detects a reference `field` by the failure of `get$`. */
  static boolean isReferenceField(Struct globals, int field) {
    try {
      globals.get$(field);
      return false;
    } catch (RunError notNumber) {
      return true;
    }
  }

  private static Layout.Field describeGlobalField(Ptr location) {
    boolean isReference = location.shape >= Ptr.REFERENCE_SIZE &&
                          isReferenceField((Struct)location.base, location.field);
    return new Layout.Field(location.field, 0, location.shape, isReference ? '?' : 'v', 0, 0);
  }

  private static long getFieldBits(Struct struct, Layout.Field field) {
    if (field.isScalar())
      return struct.get$(field.index());
    return Addresses.getAddress(struct.getRef$(field.index()));
  }

  /**
   * Converts `address` to a reference for a field of `kind`. Returns nil if no value of that kind
   * is there: the address is dangling, as in a record that was read from a file.
   */
  private static Object resolveReference(long address, char kind) {
    Object pointer = Addresses.getPointer(address);
    if (kind == 'p')
      return Ptr.of(pointer);
    if (kind == 'r' && pointer instanceof Ptr location && location.shape < 0) {
      Ptr inner = Locations.findInner(location);
      return inner != null && inner.offset == 0 ? inner.base : null;
    }
    return kind == 'r' && pointer instanceof Ptr ? null : pointer;
  }

  private static void read(Object base, int aggregateSize, int offset, byte[] bytes, int start,
                           int count) {
    if (base instanceof byte[] source) {
      System.arraycopy(source, offset, bytes, start, count);
    } else if (base instanceof Struct struct) {
      transferRecord(struct, offset, bytes, start, count, false);
    } else {
      int size = Locations.getElementSize(base, -aggregateSize);
      for (int doneCount = 0, index = offset / size, elementOffset = offset % size;
           doneCount < count; index++, elementOffset = 0) {
        int byteCount = Math.min(size - elementOffset, count - doneCount);
        if (aggregateSize != 0) {
          read(((Object[])base)[index], 0, elementOffset, bytes, start + doneCount, byteCount);
        } else if (size == MethodPointer.SIZE) {
          MethodPointer.read(((Object[])base)[index], elementOffset, bytes, start + doneCount,
                             byteCount);
        } else {
          putBits(bytes, start + doneCount, byteCount,
                  getElementBits(base, index) >> 8 * elementOffset);
        }
        doneCount += byteCount;
      }
    }
  }

  private static void write(Object base, int aggregateSize, int offset, byte[] bytes, int start,
                            int count) {
    if (base instanceof byte[] target) {
      System.arraycopy(bytes, start, target, offset, count);
    } else if (base instanceof Struct struct) {
      transferRecord(struct, offset, bytes, start, count, true);
    } else {
      int size = Locations.getElementSize(base, -aggregateSize);
      for (int doneCount = 0, index = offset / size, elementOffset = offset % size;
           doneCount < count; index++, elementOffset = 0) {
        int byteCount = Math.min(size - elementOffset, count - doneCount);
        if (aggregateSize != 0) {
          write(((Object[])base)[index], 0, elementOffset, bytes, start + doneCount, byteCount);
        } else if (size == MethodPointer.SIZE) {
          Object[] methods = (Object[])base;
          methods[index] = MethodPointer.write(methods[index], elementOffset, bytes,
                                               start + doneCount, byteCount);
        } else {
          long old = byteCount == size ? 0 : getElementBits(base, index);
          setElementBits(base, index,
                         merge(old, elementOffset, bytes, start + doneCount, byteCount));
        }
        doneCount += byteCount;
      }
    }
  }

  /** Padding reads as zero and ignores writes, except in a variant record. */
  private static void transferRecord(Struct struct, int offset, byte[] bytes, int start, int count,
                                     boolean isWrite) {
    Layout layout = Layout.find(struct);
    if (layout == null) {
      // Clearing a record does not change a file inside it.
      if (isWrite && isZero(bytes, start, count) && struct instanceof PascalFile)
        return;
      layout = Layout.of(struct);
    }
    if (!isWrite && struct instanceof VariantStruct variants)
      System.arraycopy(variants.getShadow(layout), offset, bytes, start, count);
    else if (!isWrite && layout.hasPadding)
      Arrays.fill(bytes, start, start + count, (byte)0);
    for (Layout.Field field : layout.fields) {
      if (!field.overlaps(offset, offset + count) || !isLive(struct, field))
        continue;
      int from = Math.max(offset, field.offset());
      int byteCount = Math.min(offset + count, field.getEnd()) - from;
      if (!isWrite) {
        readField(struct, field, from - field.offset(), bytes, start + from - offset, byteCount);
        continue;
      }
      writeField(struct, field, from - field.offset(), bytes, start + from - offset, byteCount);
      // A Boolean or a pointer cannot store the bytes of another variant, but the shadow can.
      if (field.variant() != 0 &&
          !hasBytes(struct, field, from - field.offset(), bytes, start + from - offset, byteCount))
        ((VariantStruct)struct).deactivate(layout, field.variant());
    }
    if (isWrite && struct instanceof VariantStruct variants)
      System.arraycopy(bytes, start, variants.getWritableShadow(layout), offset, count);
  }

  private static boolean hasBytes(Struct struct, Layout.Field field, int offset, byte[] expected,
                                  int start, int count) {
    byte[] actual = new byte[count];
    readField(struct, field, offset, actual, 0, count);
    return Arrays.equals(actual, 0, count, expected, start, start + count);
  }

  private static long getElementBits(Object elements, int index) {
    if (elements instanceof Object[] references)
      return Addresses.getAddress(references[index]);
    return Cells.getBits(elements, index);
  }

  private static void setElementBits(Object elements, int index, long bits) {
    if (elements instanceof Object[] references) {
      Class<?> type = references.getClass().getComponentType();
      Object value = resolveReference(bits, type == Ptr.class      ? 'p'
                                            : type == Object.class ? 'o'
                                                                   : 'r');
      references[index] = type.isInstance(value) ? value : null;
    } else {
      Cells.setBits(elements, index, bits);
    }
  }

  private static boolean isZero(byte[] bytes, int start, int count) {
    return Arrays.equals(bytes, start, start + count, new byte[count], 0, count);
  }

  /** Returns `old` with `count` bytes replaced, from byte `offset` on. */
  private static long merge(long old, int offset, byte[] bytes, int start, int count) {
    long mask = -1L >>> Long.SIZE - 8 * count << 8 * offset;
    return old & ~mask | getBits(bytes, start, count) << 8 * offset;
  }

  private static long getBits(byte[] bytes, int start, int count) {
    if (count == 4)
      return getInt32(bytes, start);
    if (count == 8)
      return getInt32(bytes, start) | getInt32(bytes, start + 4) << 32;
    long bits = 0;
    for (int i = 0; i < count; i++)
      bits |= (bytes[start + i] & 0xFFL) << 8 * i;
    return bits;
  }

  /** Unrolled, since a loop this short is slow and `LittleEndian` is slow to initialize. */
  private static long getInt32(byte[] bytes, int offset) {
    return bytes[offset] & 0xFF | (bytes[offset + 1] & 0xFF) << 8 |
        (bytes[offset + 2] & 0xFF) << 16 | (bytes[offset + 3] & 0xFFL) << 24;
  }

  private static void putInt32(byte[] bytes, int offset, long bits) {
    bytes[offset] = (byte)bits;
    bytes[offset + 1] = (byte)(bits >> 8);
    bytes[offset + 2] = (byte)(bits >> 16);
    bytes[offset + 3] = (byte)(bits >> 24);
  }

  private static void putBits(byte[] bytes, int start, int count, long bits) {
    if (count >= 4)
      putInt32(bytes, start, bits);
    if (count == 8)
      putInt32(bytes, start + 4, bits >> 32);
    for (int i = count & ~3; i < count; i++)
      bytes[start + i] = (byte)(bits >> 8 * i);
  }
}
