package pasj.rt;

/** A procedural value: the ID of a routine, and its receiver or enclosing frame. */
public abstract class Proc {
  static final int NONE = -2;
  /** The ID of a method pointer whose code is no routine. */
  static final int FOREIGN = -3;

  public final int id;
  public final Object context;

  Proc(int id, Object context) {
    this.id = id;
    this.context = context;
  }

  public static Proc of(int id, Object context) { return MethodPointer.create(id, context); }

  @Override
  public boolean equals(Object other) {
    return other instanceof Proc proc && proc.id == id && proc.context == context;
  }

  @Override
  public int hashCode() {
    return id;
  }
  /** Returns the method pointer (`code`, `data`). Its ID is NONE if `code` is nil. */
  public static Object ofCodeAndData(Object code, Object data) {
    return MethodPointer.join(code, data);
  }

  public static boolean hasCode(Object method) {
    return method instanceof Proc proc && proc.id != NONE;
  }

  public static Object getCode(Object method) {
    if (method instanceof MethodPointer pointer && pointer.id == FOREIGN)
      return pointer.foreignCode;
    return hasCode(method) ? MethodPointer.create(((Proc)method).id, null) : null;
  }

  public static Object getData(Object method) {
    return method == null ? null : ((Proc)method).context;
  }
}
