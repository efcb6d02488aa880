package pasj.rt;

/**
 * Compare-and-exchange at any address. A value is stored only if it changes, so that a thread that
 * spins on a flag cannot overwrite the plain store that clears it.
 */
public final class Atomics {
  private Atomics() {}

  /** Stores `value` in `target` if that equals `expected`, and returns the old value. */
  public static int compareAndExchange(Ptr target, int value, int expected) {
    if (!Threading.IS_ENABLED)
      return exchangeIfEqual(target, value, expected);
    synchronized (getLock(target)) { return exchangeIfEqual(target, value, expected); }
  }

  public static long compareAndExchange(Ptr target, long value, long expected) {
    if (!Threading.IS_ENABLED)
      return exchangeIfEqual(target, value, expected);
    synchronized (getLock(target)) { return exchangeIfEqual(target, value, expected); }
  }

  public static Object compareAndExchange(Ptr target, Object value, Object expected) {
    if (!Threading.IS_ENABLED)
      return exchangeIfEqual(target, value, expected);
    synchronized (getLock(target)) { return exchangeIfEqual(target, value, expected); }
  }

  /** Returns the object that stores `target`, which is the same for all pointers to it. */
  private static Object getLock(Ptr target) {
    return target.field != Ptr.WHOLE ? target.base : Locations.findInnermost(target.copy()).base;
  }

  private static int exchangeIfEqual(Ptr target, int value, int expected) {
    int old = target.getI(0);
    if (old == expected && old != value)
      target.setI(0, value);
    return old;
  }

  private static long exchangeIfEqual(Ptr target, long value, long expected) {
    long old = target.getJ(0);
    if (old == expected && old != value)
      target.setJ(0, value);
    return old;
  }

  private static Object exchangeIfEqual(Ptr target, Object value, Object expected) {
    Object old = target.getA(0);
    if (Memory.isSameAddress(old, expected) && !Memory.isSameAddress(old, value))
      target.setA(0, value);
    return old;
  }
}
