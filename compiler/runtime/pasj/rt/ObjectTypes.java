package pasj.rt;

/**
 * The dynamic type of an `object` with virtual methods. That is its JVM class, unless it lies in
 * memory of another type. Then its constructor stores the address of a prototype where native code
 * stores that of the method table.
 */
public final class ObjectTypes {
  private static final ClassValue<Struct[]> PROTOTYPES = new ClassValue<>() {
    @Override
    protected Struct[] computeValue(Class<?> type) {
      return new Struct[1];
    }
  };

  private ObjectTypes() {}

  /** Gives the object at `address` the type of `prototype`, unless it has a JVM class. */
  public static void setType(Ptr address, int tableOffset, Struct prototype) {
    if (hasJvmClass(address))
      return;
    Struct[] shared = PROTOTYPES.get(prototype.getClass());
    synchronized (shared) {
      if (shared[0] == null)
        shared[0] = prototype;
    }
    address.setA(tableOffset, shared[0]);
  }

  /** Returns a JVM object whose class is the type of the object at `pointer`. */
  public static Object getInstance(Object pointer, int tableOffset) {
    return pointer instanceof Ptr address && !hasJvmClass(address) ? address.getA(tableOffset)
                                                                   : Ptr.object(pointer);
  }

  private static boolean hasJvmClass(Ptr address) {
    return address.base instanceof Struct || address.base instanceof Struct[];
  }
}
