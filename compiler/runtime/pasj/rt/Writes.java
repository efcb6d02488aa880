package pasj.rt;

import java.lang.reflect.Array;

/**
 * The write barriers of code that may run inside a recovery point. Each saves the old state, unless
 * it is already saved or no point is open. An instance belongs to one write site, and caches the
 * snapshot that the site last used.
 *
 * A program with threads uses neither these caches nor marks, which threads would share, and saves
 * only the fields and elements that it writes.
 */
public final class Writes {
  private ArraySnapshot lastArray = ArraySnapshot.NONE;
  private SequenceSnapshot lastSequence;
  private long lastEpoch;

  public Writes() {}

  public static void saveGlobal(MarkedGlobals globals, int index) {
    if (Threading.IS_ENABLED)
      saveField(globals, index, globals.determineIsReference(index));
    else if (Recovery.epoch != 0 &&
             (index >= globals.marks.length || globals.marks[index] < Recovery.epoch))
      logGlobal(globals, index);
  }

  public static void saveFields(Marked target, long mark) {
    if (Threading.IS_ENABLED)
      logWholeRecord(target);
    else if (mark < Recovery.epoch)
      logRecord(target);
  }

  /** With threads: saves the field or global `index` of `target`. */
  public static void saveField(Object target, int index, boolean isReference) {
    RecoveryPoint point = Recovery.getCurrent();
    if (point == null || target instanceof Marked record && point.hasAllocated(record))
      return;
    if (!hasSeparateFields(target)) {
      logWholeRecord((Marked)target);
      return;
    }
    (point.getSnapshotsByTarget().get(target) instanceof FieldsSnapshot existing
         ? existing
         : point.register(new FieldsSnapshot((Struct)target)))
        .save(index, isReference);
  }

  /** Activating `variant` writes to its fields, even for a read. */
  public static void useVariant(VariantStruct target, int variant) {
    if (!target.isLive(variant))
      saveFields((Marked)target, ((Marked)target).mark$());
    target.use$(variant);
  }

  /**
   * Saves element `index`. Returns `elements` if the caller's activation needs no further barrier
   * for it, or else null.
   */
  public static Object saveElement(Object elements, int index, Writes site) {
    if (!Recovery.isActive())
      return elements;
    if (Threading.IS_ENABLED) {
      site.logElements(elements, index, 1);
      return null;
    }
    ArraySnapshot existing = site.lastArray;
    int page = index >>> ArraySnapshot.PAGE_BITS;
    if (existing.elements != elements || existing.epoch != Recovery.epoch ||
        page >= existing.isSaved.length || !existing.isSaved[page])
      site.logElements(elements, index, 1);
    return site.lastArray.isFullySaved && site.lastArray.elements == elements ? elements : null;
  }

  /** Saves `count` elements from `first` on, including their aggregates. */
  public static void saveElements(Object elements, int first, int count, boolean isAggregate,
                                  Writes site) {
    if (!Recovery.isActive() || !isAggregate) {
      site.logElements(elements, first, count);
      return;
    }
    Object[] objects = (Object[])elements;
    for (int i = Math.max(first, 0); i < Math.min((long)first + count, objects.length); i++)
      saveAggregate(objects[i], site);
  }

  /** Saves the record, short string or set `value`, including its nested aggregates. */
  public static void saveAggregate(Object value, Writes site) {
    if (Recovery.isActive() && value != null &&
        !(value instanceof Marked target && Recovery.getCurrent().hasAllocated(target)))
      site.logBytes(value, 0, 0, Integer.MAX_VALUE);
  }

  /** Saves `count` bytes at `pointer + offset`; to the end of the block if `count` is negative. */
  public static void saveBytes(Ptr pointer, int offset, long count, Writes site) {
    if (Recovery.isActive() && pointer != null)
      site.logBytes(pointer.plus(offset), count < 0 ? Integer.MAX_VALUE : count);
  }

  /** Saves the bit-packed value at `bit`, which spans at most nine bytes. */
  public static void saveBits(Ptr pointer, long bit, Writes site) {
    saveBytes(pointer, (int)(bit >> 3), 9, site);
  }

  /** Saves the length of `sequence`, and `count` elements from `first` on. */
  public static void saveBeforeResize(Sequence sequence, long first, long count, Writes site) {
    if (!Recovery.isActive() || sequence == null || !sequence.isUnique())
      return;
    if (Threading.IS_ENABLED) {
      getSequenceSnapshot(sequence);
    } else if (site.lastEpoch != Recovery.epoch || site.lastSequence.sequence != sequence) {
      site.lastSequence = getSequenceSnapshot(sequence);
      site.lastEpoch = Recovery.epoch;
    }
    int stride = sequence instanceof DynArray array ? array.getStride() : 1;
    site.logElements(SequenceSnapshot.getElements(sequence),
                     (long)Sequence.clamp(first, sequence.length) * stride, count * stride);
  }

  /** Saves the reference count of the dynamic array `sequence`. */
  public static void saveReferenceCount(Sequence sequence) {
    if (Recovery.isActive() && sequence != null)
      getSequenceSnapshot(sequence);
  }

  private static SequenceSnapshot getSequenceSnapshot(Sequence sequence) {
    RecoveryPoint point = Recovery.getCurrent();
    return point.getSnapshotsByTarget().get(sequence) instanceof SequenceSnapshot existing
        ? existing
        : point.register(new SequenceSnapshot(sequence));
  }

  private static void logGlobal(MarkedGlobals globals, int index) {
    globals.register(index);
    Recovery.getCurrent().add(new GlobalSnapshot(globals, index));
    globals.marks[index] = Recovery.epoch;
  }

  private static void logRecord(Marked target) {
    Recovery.getCurrent().add(new RecordSnapshot(target));
    target.mark$(Recovery.epoch);
  }

  private static void logWholeRecord(Marked target) {
    RecoveryPoint point = Recovery.getCurrent();
    if (point != null && !point.hasAllocated(target) &&
        !point.getSnapshotsByTarget().containsKey(target))
      point.register(new RecordSnapshot(target));
  }

  /** Returns false if the fields of `record` overlap, or have no accessors. */
  private static boolean hasSeparateFields(Object record) {
    return record instanceof Struct && !(record instanceof VariantStruct);
  }

  private static ArraySnapshot getArraySnapshot(Object elements) {
    RecoveryPoint point = Recovery.getCurrent();
    return point.getSnapshotsByTarget().get(elements) instanceof ArraySnapshot existing
        ? existing
        : point.register(new ArraySnapshot(elements, Recovery.epoch));
  }

  private static ElementsSnapshot getElementsSnapshot(Object elements) {
    RecoveryPoint point = Recovery.getCurrent();
    return point.getSnapshotsByTarget().get(elements) instanceof ElementsSnapshot existing
        ? existing
        : point.register(new ElementsSnapshot(elements));
  }

  private void logElements(Object elements, long first, long count) {
    if (!Recovery.isActive() || elements == null || count <= 0)
      return;
    if (Threading.IS_ENABLED) {
      getElementsSnapshot(elements).save(first, count);
      return;
    }
    if (lastArray.elements != elements || lastArray.epoch != Recovery.epoch)
      lastArray = getArraySnapshot(elements);
    lastArray.save(first, count);
  }

  private void logBytes(Ptr pointer, long count) {
    if (pointer.base instanceof MarkedGlobals globals) {
      saveGlobal(globals, pointer.field);
      return;
    }
    if (pointer.base instanceof JavaField field) {
      logBytes(field.owner, 0, 0, 0);
      return;
    }
    Ptr location = Locations.toRecordOffset(pointer.getOutermost());
    logBytes(location.base, Math.max(-location.shape, 0), location.offset, location.offset + count);
  }

  private void logBytes(Object base, int aggregateSize, long from, long to) {
    if (base instanceof Marked target) {
      if (!Threading.IS_ENABLED || !hasSeparateFields(target))
        saveFields(target, target.mark$());
      if (!hasSeparateFields(target) || from == to)
        return;
      Struct struct = (Struct)target;
      for (Layout.Field field : Layout.of(struct).fields) {
        if (field.offset() >= to || from >= field.getEnd())
          continue;
        if (field.isAggregate())
          logBytes(struct.getRef$(field.index()), field.elementSize(), from - field.offset(),
                   to - field.offset());
        else if (Threading.IS_ENABLED)
          saveField(struct, field.index(), !field.isScalar());
      }
    } else if (base instanceof Struct extended && extended.layout$() != null) {
      // Only an Extended has a layout but no mark.
      for (Layout.Field field : Layout.of(extended).fields)
        saveField(extended, field.index(), false);
    } else if (base.getClass().isArray()) {
      int size = Locations.getElementSize(base, -aggregateSize);
      long first = Math.max(from, 0) / size;
      long end = Math.min((to + size - 1) / size, Array.getLength(base));
      if (aggregateSize == 0)
        logElements(base, first, end - first);
      for (long index = first; aggregateSize != 0 && index < end; index++)
        logBytes(((Object[])base)[(int)index], 0, from - index * size, to - index * size);
    }
  }
}
