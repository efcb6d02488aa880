package pasj.rt;

import java.lang.reflect.Array;

/** Resolves an address to the nested aggregate or the reference that is stored there. */
final class Locations {
  private Locations() {}

  /** Returns the element size of the flat array `base` in bytes, or 0 if `base` is not an array. */
  static int getElementSize(Object base, int shape) {
    if (shape < 0)
      return -shape;
    if (base instanceof Object[])
      return base instanceof MethodPointer[] ? MethodPointer.SIZE : Ptr.REFERENCE_SIZE;
    return Cells.getScalarSize(base);
  }

  /** Returns the size of the array or record `base` in bytes, or 0 if it is unknown. */
  static long getSize(Object base, int shape) {
    if (base instanceof Struct struct) {
      Layout layout = Layout.find(struct);
      return layout == null ? 0 : layout.size;
    }
    int elementSize = getElementSize(base, shape);
    return elementSize == 0 ? 0 : (long)elementSize * Array.getLength(base);
  }

  /** Returns `pointer` relative to the start of its record, if the record has a layout. */
  static Ptr toRecordOffset(Ptr pointer) {
    if (pointer.field == Ptr.WHOLE)
      return pointer;
    Layout layout = Layout.find((Struct)pointer.base);
    if (layout == null)
      return pointer;
    return Ptr.cell(pointer.base, layout.fields[pointer.field].offset() + pointer.offset);
  }

  /** Returns `pointer` relative to the nested aggregate that contains it, or null if none does. */
  static Ptr findInner(Ptr pointer) {
    if (pointer.shape < 0) {
      Object[] elements = (Object[])pointer.base;
      int index = Math.floorDiv(pointer.offset, -pointer.shape);
      if (index < 0 || index >= elements.length)
        return null;
      return Ptr.cell(elements[index], pointer.offset + index * pointer.shape);
    }
    if (!(pointer.base instanceof Struct struct))
      return null;
    int offset = toRecordOffset(pointer).offset;
    Layout.Field field = findField(struct, offset, pointer.field, true);
    if (field == null)
      return null;
    Object contents = struct.getRef$(field.index());
    return new Ptr(contents, Ptr.WHOLE, -field.elementSize(), offset - field.offset(), null);
  }

  static Ptr requireInner(Ptr pointer) {
    Ptr inner = findInner(pointer);
    if (inner != null)
      return inner;
    boolean isOutsideBlock = pointer.shape < 0 || pointer.base instanceof Long;
    throw isOutsideBlock ? Errors.createOutOfBlockError()
                         : Errors.createUnsupportedError("memory used as another type");
  }

  static Ptr findInnermost(Ptr pointer) {
    Ptr inner = findInner(pointer);
    return inner == null ? toRecordOffset(pointer) : findInnermost(inner);
  }

  static Object getObject(Ptr pointer) {
    boolean atStart = pointer.offset == 0 && pointer.field == Ptr.WHOLE;
    if (atStart && !(pointer.base instanceof Object[]) && !(pointer.base instanceof Long)) {
      return pointer.base;
    }
    return getObject(requireInner(pointer));
  }

  /** Converts `pointer` from a Ptr to the record or routine that it addresses, or the reverse. */
  static Object convertRepresentation(Object pointer) {
    return pointer instanceof Ptr address ? getObject(address) : Ptr.of(pointer);
  }

  static Object getReference(Ptr pointer) {
    Struct record = Storage.findRecord(pointer.base, pointer.field, pointer.shape, pointer.offset);
    if (record != null) {
      int recordOffset = pointer.shape < 0 ? pointer.offset % -pointer.shape : pointer.offset;
      Layout.Field fixedField = Layout.of(record).findFixedField(recordOffset);
      if (fixedField != null && fixedField.offset() == recordOffset && !fixedField.isScalar() &&
          !fixedField.isAggregate())
        return record.getRef$(fixedField.index());
    }
    Ptr location = findInnermost(pointer);
    if (isReferenceElement(location))
      return ((Object[])location.base)[location.offset / getElementSize(location.base, 0)];
    Layout.Field field = findReferenceField(location, pointer.field);
    if (field != null)
      return ((Struct)location.base).getRef$(field.index());
    if (location.shape == MethodPointer.SIZE && location.offset == 0)
      return ((Struct)location.base).getRef$(location.field);
    long address = Storage.readBits(location.base, location.field, location.shape, location.outer,
                                    location.offset, Long.BYTES);
    return Addresses.getPointer(address);
  }

  static void setReference(Ptr pointer, Object value) {
    Ptr location = findInnermost(pointer);
    Layout.Field field = findReferenceField(location, pointer.field);
    if (isReferenceElement(location)) {
      ((Object[])location.base)[location.offset / getElementSize(location.base, 0)] = value;
    } else if (field != null) {
      ((Struct)location.base).setRef$(field.index(), value);
    } else if (isReferenceGlobal(location)) {
      ((Struct)location.base).setRef$(location.field, value);
    } else {
      Storage.writeBits(location.base, location.field, location.shape, location.outer,
                        location.offset, Long.BYTES, Addresses.getAddress(value));
    }
  }

  private static boolean isReferenceElement(Ptr location) {
    return location.shape == 0 && location.base instanceof Object[] &&
        location.offset % getElementSize(location.base, 0) == 0;
  }

  private static boolean isReferenceGlobal(Ptr location) {
    return (location.shape == Ptr.REFERENCE_SIZE || location.shape == MethodPointer.SIZE) &&
        location.offset == 0;
  }

  private static Layout.Field findReferenceField(Ptr location, int preferredIndex) {
    if (!(location.base instanceof Struct struct))
      return null;
    Layout.Field field = findField(struct, location.offset, preferredIndex, false);
    return field != null && field.offset() == location.offset ? field : null;
  }

  /**
   * Returns the aggregate or reference field that contains `offset`, and activates its variant.
   * Among variants, prefers the field `preferredIndex`, and then a live one.
   */
  private static Layout.Field findField(Struct struct, int offset, int preferredIndex,
                                        boolean isAggregate) {
    Layout layout = Layout.find(struct);
    if (layout == null)
      return null;
    Layout.Field result = null;
    for (Layout.Field field : layout.fields) {
      if (!field.overlaps(offset, offset + 1))
        continue;
      boolean matches = !field.isScalar() && field.isAggregate() == isAggregate;
      if (field.index() == preferredIndex) {
        result = matches ? field : null;
        break;
      }
      if (matches && (result == null || Storage.isLive(struct, field)))
        result = field;
    }
    if (result != null && result.variant() != 0)
      ((VariantStruct)struct).use$(result.variant());
    return result;
  }
}
