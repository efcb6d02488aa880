package pasj.rt;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * The class of every Proc, so that any can be stored in a `MethodPointer[]`. That array class
 * denotes elements of 16 bytes: the address of the code, then that of the object or the enclosing
 * frame.
 */
public final class MethodPointer extends Proc {
  static final int SIZE = 16;

  /** If the ID is FOREIGN, the address that stands in place of a routine's. */
  final Object foreignCode;

  private MethodPointer(int id, Object context, Object foreignCode) {
    super(id, context);
    this.foreignCode = foreignCode;
  }

  static Proc create(int id, Object context) { return new MethodPointer(id, context, null); }

  /** Returns the method pointer with the Pointer values `code` and `data`. */
  static Proc join(Object code, Object data) {
    if (code instanceof Ptr address && address.base instanceof Proc routine)
      code = routine;
    if (code instanceof Proc routine)
      return create(routine.id, getContext(data));
    if (code == null)
      return data == null ? null : create(NONE, data);
    return new MethodPointer(FOREIGN, data, code);
  }

  /** Returns the object, record or frame at `data`, or else `data` itself. */
  private static Object getContext(Object data) {
    if (!(data instanceof Ptr address) || address.base instanceof Long)
      return data;
    if (address.base instanceof Object[] && address.shape == 0 && address.offset == 0)
      return address.base;
    Ptr inner = address.shape < 0 ? Locations.findInner(address) : address;
    boolean isRecord = inner != null && inner.base instanceof Struct && inner.field == Ptr.WHOLE &&
                       inner.offset == 0;
    return isRecord ? inner.base : data;
  }

  /** Copies `count` bytes of `method`, from byte `offset` on, to `bytes`. */
  static void read(Object method, int offset, byte[] bytes, int start, int count) {
    toBytes(method).get(offset, bytes, start, count);
  }

  /** Returns `method` with `count` of its bytes replaced, from byte `offset` on. */
  static Object write(Object method, int offset, byte[] bytes, int start, int count) {
    ByteBuffer buffer = toBytes(count == SIZE ? null : method).put(offset, bytes, start, count);
    return join(Addresses.getPointer(buffer.getLong(0)),
                Addresses.getPointer(buffer.getLong(Long.BYTES)));
  }

  private static ByteBuffer toBytes(Object method) {
    return ByteBuffer.allocate(SIZE)
        .order(ByteOrder.LITTLE_ENDIAN)
        .putLong(Addresses.getAddress(getCode(method)))
        .putLong(Addresses.getAddress(getData(method)));
  }
}
