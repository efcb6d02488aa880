package pasj.rt;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Reads and writes a number in a byte array with one load or store. A separate class, since
 * VarHandles are slow to initialize.
 */
final class LittleEndian {
  private static final VarHandle SHORTS = createView(short[].class);
  private static final VarHandle INTS = createView(int[].class);
  private static final VarHandle LONGS = createView(long[].class);

  private LittleEndian() {}

  /** `size` is 2, 4 or 8. */
  static long get(byte[] bytes, int offset, int size) {
    return size == 2 ? (short)SHORTS.get(bytes, offset)
    : size == 4      ? (int)INTS.get(bytes, offset)
                     : (long)LONGS.get(bytes, offset);
  }

  static void set(byte[] bytes, int offset, int size, long bits) {
    if (size == 2)
      SHORTS.set(bytes, offset, (short)bits);
    else if (size == 4)
      INTS.set(bytes, offset, (int)bits);
    else
      LONGS.set(bytes, offset, bits);
  }

  private static VarHandle createView(Class<?> arrayClass) {
    return MethodHandles.byteArrayViewVarHandle(arrayClass, ByteOrder.LITTLE_ENDIAN);
  }
}
