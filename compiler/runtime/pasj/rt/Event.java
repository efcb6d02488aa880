package pasj.rt;

import java.util.concurrent.TimeUnit;

/** A flag that threads wait for, which Pascal holds as an untyped pointer. */
public final class Event {
  /** If false, the one thread that the event wakes resets it. */
  private final boolean isManualReset;
  private boolean isSet;

  private Event(boolean isManualReset) { this.isManualReset = isManualReset; }

  public static Object create(boolean isManualReset) { return new Event(isManualReset); }

  public static void setState(Object event, boolean isSet) { ((Event)event).setState(isSet); }

  /** Returns false if `event` is not set within `timeoutMillis`, which is negative for none. */
  public static boolean await(Object event, long timeoutMillis) throws InterruptedException {
    if (timeoutMillis != 0)
      Io.flushBeforeWaiting();
    return ((Event)event)
        .await(timeoutMillis < 0 ? Long.MAX_VALUE : TimeUnit.MILLISECONDS.toNanos(timeoutMillis));
  }

  private synchronized void setState(boolean newState) {
    isSet = newState;
    notifyAll();
  }

  private synchronized boolean await(long timeoutNanos) throws InterruptedException {
    long start = System.nanoTime();
    while (!isSet) {
      long remainingNanos = timeoutNanos - (System.nanoTime() - start);
      if (remainingNanos <= 0)
        return false;
      TimeUnit.NANOSECONDS.timedWait(this, remainingNanos);
    }
    isSet = isManualReset;
    return true;
  }
}
