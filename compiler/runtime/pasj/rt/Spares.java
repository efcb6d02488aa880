package pasj.rt;

import java.util.Arrays;

/**
 * The object pool of one large local variable. Native code does not initialize such a variable, so
 * allocating one for each call could change a program's time complexity. As on a native stack, a
 * reused object keeps its old contents.
 */
public final class Spares {
  private Object[] unused = new Object[8];
  private int count;

  /** Removes and returns a pooled object, or null if the pool is empty. */
  public Object take() {
    if (!Threading.IS_ENABLED)
      return pop();
    synchronized (this) { return pop(); }
  }

  public void give(Object object) {
    if (Threading.IS_ENABLED) {
      synchronized (this) { push(object); }
    } else {
      push(object);
    }
  }

  private Object pop() { return count == 0 ? null : unused[--count]; }

  private void push(Object object) {
    if (count == unused.length)
      unused = Arrays.copyOf(unused, count * 2);
    unused[count++] = object;
  }
}
