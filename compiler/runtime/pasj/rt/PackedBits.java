package pasj.rt;

/**
 * Reads and writes the values of a bit-packed record or array. Bit 0 is the lowest bit of the first
 * byte.
 */
public final class PackedBits {
  private PackedBits() {}

  public static long get(Ptr bytes, long bit, int width, boolean signed) {
    int byteOffset = Integers.index(bit >> 3);
    int skippedBits = (int)(bit & 7);
    long value = (bytes.getB(byteOffset) & 0xFFL) >>> skippedBits;
    for (int doneCount = 8 - skippedBits; doneCount < width; doneCount += 8)
      value |= (bytes.getB(++byteOffset) & 0xFFL) << doneCount;
    int unusedBits = Long.SIZE - width;
    return signed ? value << unusedBits >> unusedBits : value << unusedBits >>> unusedBits;
  }

  public static void set(Ptr bytes, long bit, long value, int width) {
    int byteOffset = Integers.index(bit >> 3);
    for (int skippedBits = (int)(bit & 7), remainingBits = width; remainingBits > 0;
         byteOffset++, skippedBits = 0) {
      int count = Math.min(8 - skippedBits, remainingBits);
      int mask = (1 << count) - 1 << skippedBits;
      bytes.setB(byteOffset,
                 (byte)(bytes.getB(byteOffset) & ~mask | (int)value << skippedBits & mask));
      value >>= count;
      remainingBits -= count;
    }
  }
}
