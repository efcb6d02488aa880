package pasj.rt;

import java.util.concurrent.locks.ReentrantLock;

/** The reentrant locks of TRTLCriticalSection, which Pascal holds as untyped pointers. */
public final class CriticalSections {
  private CriticalSections() {}

  public static Object create() { return new ReentrantLock(); }

  public static void enter(Object lock) { ((ReentrantLock)lock).lock(); }

  public static boolean tryEnter(Object lock) { return ((ReentrantLock)lock).tryLock(); }

  /** Returns false if the current thread does not hold `lock`. */
  public static boolean leave(Object lock) {
    boolean isHeld = ((ReentrantLock)lock).isHeldByCurrentThread();
    if (isHeld)
      ((ReentrantLock)lock).unlock();
    return isHeld;
  }
}
