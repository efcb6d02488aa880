package pasj.rt;

/** Flushes the text files after a signal, while the program may still be writing to them. */
final class SignalFlusher implements Runnable {
  /** A write to a full pipe or a stopped terminal blocks, and must not keep the process alive. */
  private static final long TIMEOUT_MILLISECONDS = 1000;

  private final TextFile file;

  private SignalFlusher(TextFile file) { this.file = file; }

  static void flushAndCleanUp() {
    Io.isSignalPending = true;
    Io.isUnbuffered = true;
    TextFile[] writers = Io.getWriters();
    for (TextFile file : writers) {
      if (file.isOnDisk())
        file.flushConcurrently();
    }
    for (TextFile file : writers) {
      if (!file.isOnDisk() && !Thread.holdsLock(file) && !flushWithTimeout(file))
        break;
    }
    Io.cleanUp();
  }

  private static boolean flushWithTimeout(TextFile file) {
    Thread thread = new Thread(new SignalFlusher(file));
    thread.start();
    try {
      thread.join(TIMEOUT_MILLISECONDS);
    } catch (InterruptedException interrupted) {
      return false;
    }
    return !thread.isAlive();
  }

  @Override
  public void run() {
    file.flushConcurrently();
  }
}
