package pasj.rt.numeric;

/** Rotations, shifts and bit counts for each width of integer. Small types are unsigned. */
public final class Bits {
  /** The position that Free Pascal reports when no bit is set. */
  private static final int NO_BIT_SET = 255;

  private Bits() {}

  public static byte rotateLeft(byte x, byte distance) {
    return (byte)Integer.rotateLeft((x & 0xFF) * 0x01010101, distance);
  }

  public static short rotateLeft(short x, byte distance) {
    return (short)Integer.rotateLeft((x & 0xFFFF) * 0x00010001, distance);
  }

  public static int rotateLeft(int x, byte distance) { return Integer.rotateLeft(x, distance); }

  public static long rotateLeft(long x, byte distance) { return Long.rotateLeft(x, distance); }

  public static byte rotateRight(byte x, byte distance) { return rotateLeft(x, (byte)-distance); }

  public static short rotateRight(short x, byte distance) { return rotateLeft(x, (byte)-distance); }

  public static int rotateRight(int x, byte distance) { return rotateLeft(x, (byte)-distance); }

  public static long rotateRight(long x, byte distance) { return rotateLeft(x, (byte)-distance); }

  public static byte shiftRight(byte x, byte distance) { return (byte)(x >> (distance & 7)); }

  public static short shiftRight(short x, byte distance) { return (short)(x >> (distance & 15)); }

  public static int shiftRight(int x, byte distance) { return x >> distance; }

  public static long shiftRight(long x, byte distance) { return x >> distance; }

  public static byte findLowestSetBit(byte x) { return (byte)findLowestSetBit(x & 0xFFL); }

  public static int findLowestSetBit(short x) { return findLowestSetBit(x & 0xFFFFL); }

  public static int findLowestSetBit(int x) { return findLowestSetBit(x & 0xFFFF_FFFFL); }

  public static int findLowestSetBit(long x) {
    return x == 0 ? NO_BIT_SET : Long.numberOfTrailingZeros(x);
  }

  public static byte findHighestSetBit(byte x) { return (byte)findHighestSetBit(x & 0xFFL); }

  public static int findHighestSetBit(short x) { return findHighestSetBit(x & 0xFFFFL); }

  public static int findHighestSetBit(int x) { return findHighestSetBit(x & 0xFFFF_FFFFL); }

  public static int findHighestSetBit(long x) {
    return x == 0 ? NO_BIT_SET : 63 - Long.numberOfLeadingZeros(x);
  }

  public static byte countSetBits(byte x) { return (byte)Integer.bitCount(x & 0xFF); }

  public static short countSetBits(short x) { return (short)Integer.bitCount(x & 0xFFFF); }

  public static int countSetBits(int x) { return Integer.bitCount(x); }

  public static long countSetBits(long x) { return Long.bitCount(x); }

  public static short identity(short x) { return x; }

  public static int identity(int x) { return x; }

  public static long identity(long x) { return x; }
}
