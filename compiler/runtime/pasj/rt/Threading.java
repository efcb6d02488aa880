package pasj.rt;

import java.lang.invoke.VarHandle;

/** Whether Pascal code may run on several threads at once. */
public final class Threading {
  /**
   * True for a program that starts threads or passes callbacks to Java, and for a jar. The JIT
   * compiler folds it, so other programs execute no locks or atomic operations.
   */
  public static final boolean IS_ENABLED = !Program.isSingleThreaded;

  private Threading() {}

  /**
   * Keeps the JIT compiler from reusing earlier loads, so that a loop sees the stores of other
   * threads. It is no instruction on x86-64.
   */
  public static void observeStores() { VarHandle.acquireFence(); }
}
