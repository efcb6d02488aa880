package pasj.rt;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The immutable native byte layout of a record type, parsed from `Struct.layout$()`. */
final class Layout {
  /** One field; docs/runtime.md lists the kinds. Variant 0 is the fixed part. */
  record Field(int index, int offset, int size, char kind, int elementSize, int variant) {
    int getEnd() { return offset + size; }

    boolean isScalar() { return kind == 'v'; }

    boolean isAggregate() { return kind == 'e' || kind == 'a'; }

    boolean isMethodPointer() {
      return size == MethodPointer.SIZE && !isScalar() && !isAggregate();
    }

    boolean overlaps(int from, int to) { return offset < to && from < getEnd(); }
  }

  private static final Map<String, Layout> CACHE = new ConcurrentHashMap<>();
  private static final int INDEXED_BYTES = 1024;
  /** A direct-mapped cache in front of CACHE, indexed by the hash of the layout text. */
  private static final Layout[] RECENT = new Layout[256];

  private final String text;
  final int size;
  final Field[] fields;
  final boolean hasPadding;
  /** For each variant, the others that share a byte with it. */
  final int[][] overlappingVariants;

  final Field[][] fieldsByVariant;
  /** The fields of the fixed part by the offsets of their bytes. */
  private final Field[] fieldsByOffset;

  private Layout(String text) {
    this.text = text;
    String[] parts = text.split(";");
    size = Integer.parseInt(parts[0]);
    fields = new Field[parts.length - 1];
    int variantCount = 1;
    long fieldBytes = 0;
    for (int i = 0; i < fields.length; i++) {
      String[] items = parts[i + 1].split(",");
      char kind = items[2].charAt(0);
      fields[i] =
          new Field(i, Integer.parseInt(items[0]), Integer.parseInt(items[1]), kind,
                    kind == 'a' ? Integer.parseInt(items[3]) : 0, Integer.parseInt(items[4]));
      variantCount = Math.max(variantCount, fields[i].variant + 1);
      fieldBytes += fields[i].size;
    }
    hasPadding = fieldBytes != size;
    fieldsByOffset = new Field[Math.min(size, INDEXED_BYTES)];
    for (Field field : fields) {
      if (field.variant == 0 && field.offset < fieldsByOffset.length)
        Arrays.fill(fieldsByOffset, field.offset,
                    (int)Math.min((long)field.offset + field.size, fieldsByOffset.length), field);
    }
    fieldsByVariant = new Field[variantCount][0];
    for (Field field : fields) {
      Field[] extended =
          Arrays.copyOf(fieldsByVariant[field.variant], fieldsByVariant[field.variant].length + 1);
      extended[extended.length - 1] = field;
      fieldsByVariant[field.variant] = extended;
    }
    overlappingVariants = new int[variantCount][];
    for (int variant = 1; variant < variantCount; variant++)
      overlappingVariants[variant] = findOverlappingVariants(variant);
  }

  /** Returns the layout of `struct`, or null if it has none. */
  static Layout find(Struct struct) {
    String text = struct.layout$();
    if (text == null)
      return null;
    Layout recent = RECENT[text.hashCode() & RECENT.length - 1];
    return recent != null && recent.text == text ? recent : load(text);
  }

  private static Layout load(String text) {
    Layout layout = CACHE.get(text);
    if (layout == null)
      CACHE.put(text, layout = new Layout(text));
    return RECENT[text.hashCode() & RECENT.length - 1] = layout;
  }

  static Layout of(Struct struct) {
    Layout layout = find(struct);
    if (layout == null)
      throw Errors.createUnsupportedError("the bytes of this variable");
    return layout;
  }

  /** Returns the field of the fixed part that contains `offset`, or null if none is indexed. */
  Field findFixedField(int offset) {
    return offset >= 0 && offset < fieldsByOffset.length ? fieldsByOffset[offset] : null;
  }

  private int[] findOverlappingVariants(int variant) {
    BitSet overlapping = new BitSet();
    for (Field field : fieldsByVariant[variant]) {
      for (Field other : fields) {
        if (other.variant != variant && other.overlaps(field.offset, field.getEnd())) {
          overlapping.set(other.variant);
        }
      }
    }
    int[] result = new int[overlapping.cardinality()];
    for (int i = 0, next = -1; i < result.length; i++)
      result[i] = next = overlapping.nextSetBit(next + 1);
    return result;
  }
}
