package pasj.rt;

/** Sets of up to 256 elements in four longs, and the helpers for sets in one int. */
public final class Sets {
  private static final int WORD_COUNT = 4;
  private static final int ELEMENT_COUNT = 256;

  private Sets() {}

  public static long[] literal(String bytes) {
    long[] set = new long[WORD_COUNT];
    for (int i = 0; i < bytes.length(); i++)
      set[i >> 3] |= (long)bytes.charAt(i) << 8 * i;
    return set;
  }

  public static void assign(long[] to, long[] from) {
    to[3] = from[3];
    to[2] = from[2];
    to[1] = from[1];
    to[0] = from[0];
  }

  public static void include(long[] set, int element) { set[element >> 6] |= 1L << element; }

  public static void exclude(long[] set, int element) { set[element >> 6] &= ~(1L << element); }

  public static long[] withRange(long[] set, int low, int high) {
    return new long[] {set[0] | getRangeMask(low, high), set[1] | getRangeMask(low - 64, high - 64),
                       set[2] | getRangeMask(low - 128, high - 128),
                       set[3] | getRangeMask(low - 192, high - 192)};
  }

  public static boolean contains(long[] set, int element) {
    return element >= 0 && element < ELEMENT_COUNT && (set[element >> 6] >>> element & 1) != 0;
  }

  public static long[] union(long[] a, long[] b) {
    return new long[] {a[0] | b[0], a[1] | b[1], a[2] | b[2], a[3] | b[3]};
  }

  public static long[] intersection(long[] a, long[] b) {
    return new long[] {a[0] & b[0], a[1] & b[1], a[2] & b[2], a[3] & b[3]};
  }

  public static long[] difference(long[] a, long[] b) {
    return new long[] {a[0] & ~b[0], a[1] & ~b[1], a[2] & ~b[2], a[3] & ~b[3]};
  }

  public static long[] symmetricDifference(long[] a, long[] b) {
    return new long[] {a[0] ^ b[0], a[1] ^ b[1], a[2] ^ b[2], a[3] ^ b[3]};
  }

  public static boolean equal(long[] a, long[] b) {
    return (a[0] ^ b[0] | a[1] ^ b[1] | a[2] ^ b[2] | a[3] ^ b[3]) == 0;
  }

  public static boolean isSubset(long[] a, long[] b) {
    return (a[0] & ~b[0] | a[1] & ~b[1] | a[2] & ~b[2] | a[3] & ~b[3]) == 0;
  }

  public static long[] widen(int bits) {
    return new long[] {Integer.toUnsignedLong(bits), 0, 0, 0};
  }

  public static int narrow(long[] set) { return (int)set[0]; }

  public static int bitsRange(int low, int high) { return (int)getRangeMask(low, high); }

  public static boolean bitsContain(int bits, int element) {
    return element >= 0 && element < Integer.SIZE && (bits >>> element & 1) != 0;
  }

  /** Returns the bit mask of `low`..`high`, intersected with 0..63. */
  private static long getRangeMask(int low, int high) {
    if (low > high || high < 0 || low > 63)
      return 0;
    return -1L << Math.max(low, 0) & -1L >>> 63 - Math.min(high, 63);
  }
}
