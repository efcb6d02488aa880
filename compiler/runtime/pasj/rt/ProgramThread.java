package pasj.rt;

/**
 * Runs the program, or cleans up after a signal. One class does both to save a class load at
 * start-up.
 */
final class ProgramThread extends Thread {
  /** The native stack is 8 MB, and a JVM frame is several times as large as a native one. */
  static final long STACK_BYTES = 96L << 20;

  private final boolean afterSignal;

  ProgramThread(boolean afterSignal) {
    super(null, null, "pascal", afterSignal ? 0 : STACK_BYTES);
    this.afterSignal = afterSignal;
  }

  @Override
  public void run() {
    if (afterSignal) {
      SignalFlusher.flushAndCleanUp();
    } else {
      Program.runToEnd();
    }
  }
}
