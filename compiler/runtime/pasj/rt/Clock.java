package pasj.rt;

import java.util.TimeZone;

/** The time zone offset, and sleeping. */
public final class Clock {
  private Clock() {}

  /** Returns the current offset of local time from UTC, in seconds. */
  public static int getZoneOffset() {
    return TimeZone.getDefault().getOffset(System.currentTimeMillis()) / 1000;
  }

  public static void sleep(long milliseconds) {
    Io.flushBeforeWaiting();
    try {
      Thread.sleep(milliseconds);
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
