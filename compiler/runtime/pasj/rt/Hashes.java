package pasj.rt;

import java.util.zip.CRC32C;

/** CRC-32C, so that dictionaries enumerate their keys in the same order as in native code. */
public final class Hashes {
  private static final int POLYNOMIAL = 0x82F63B78;
  private static final int[] TABLE = new int[256];

  static {
    for (int i = 0; i < TABLE.length; i++) {
      int crc = i;
      for (int bit = 0; bit < Byte.SIZE; bit++)
        crc = crc >>> 1 ^ (crc & 1) * POLYNOMIAL;
      TABLE[i] = crc;
    }
  }

  private Hashes() {}

  /** Hashes the low `size` bytes of `bits`. */
  public static int hashBits(long bits, int size) {
    int crc = -1;
    for (int i = 0; i < size; i++)
      crc = crc >>> 8 ^ TABLE[(crc ^ (int)(bits >> 8 * i)) & 0xFF];
    return ~crc;
  }

  public static int hashString(AnsiString text) {
    return hashBytes(AnsiString.getBytes(text), AnsiString.length(text));
  }

  public static int hashMemory(Ptr start, int size) {
    byte[] bytes = new byte[size];
    if (size > 0)
      Storage.read(start, bytes, 0, size);
    return hashBytes(bytes, size);
  }

  private static int hashBytes(byte[] bytes, int count) {
    CRC32C crc = new CRC32C();
    crc.update(bytes, 0, count);
    return (int)crc.getValue();
  }
}
