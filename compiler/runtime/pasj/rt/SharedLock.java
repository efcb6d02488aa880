package pasj.rt;

import java.util.HashMap;
import java.util.Map;

/**
 * A reentrant lock for many readers or one writer, which Pascal holds as an untyped pointer. A
 * reader may begin to write: it suspends its read lock while it waits, so two cannot deadlock.
 */
public final class SharedLock {
  private final Map<Thread, Integer> readDepths = new HashMap<>();
  private Thread writer;
  private int writeDepth;
  private int waitingWriterCount;
  private long writerCount;

  private SharedLock() {}

  public static Object create() { return new SharedLock(); }

  public static void beginRead(Object lock) throws InterruptedException {
    ((SharedLock)lock).acquireShared(Thread.currentThread());
  }

  /** Returns false if the current thread is not reading. */
  public static boolean endRead(Object lock) {
    return ((SharedLock)lock).releaseShared(Thread.currentThread());
  }

  /** Returns false if another thread wrote while this one waited. */
  public static boolean beginWrite(Object lock) throws InterruptedException {
    return ((SharedLock)lock).acquireExclusive(Thread.currentThread());
  }

  /** Returns false if the current thread is not writing. */
  public static boolean endWrite(Object lock) {
    return ((SharedLock)lock).releaseExclusive(Thread.currentThread());
  }

  private synchronized void acquireShared(Thread thread) throws InterruptedException {
    int depth = readDepths.getOrDefault(thread, 0);
    while (depth == 0 && writer != thread && (writer != null || waitingWriterCount > 0))
      wait();
    readDepths.put(thread, depth + 1);
  }

  private synchronized boolean releaseShared(Thread thread) {
    Integer depth = readDepths.remove(thread);
    if (depth != null && depth > 1)
      readDepths.put(thread, depth - 1);
    else if (readDepths.isEmpty())
      notifyAll();
    return depth != null;
  }

  private synchronized boolean acquireExclusive(Thread thread) throws InterruptedException {
    if (writer == thread) {
      writeDepth++;
      return true;
    }
    long earlierWriterCount = writerCount;
    Integer readDepth = readDepths.remove(thread);
    waitingWriterCount++;
    while (writer != null || !readDepths.isEmpty())
      wait();
    waitingWriterCount--;
    if (readDepth != null)
      readDepths.put(thread, readDepth);
    writer = thread;
    writeDepth = 1;
    return writerCount++ == earlierWriterCount;
  }

  private synchronized boolean releaseExclusive(Thread thread) {
    if (writer != thread)
      return false;
    if (--writeDepth == 0) {
      writer = null;
      notifyAll();
    }
    return true;
  }
}
