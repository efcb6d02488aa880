package pasj.rt;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;

/**
 * The advisory lock of one file, which either one handle holds exclusively or several share. Native
 * code uses flock, which the JVM lacks: a table decides between the handles of this process, and a
 * record lock between processes.
 */
final class ShareLock {
  /** By file key, so that links share a lock. */
  private static final Map<Object, ShareLock> locks = new HashMap<>();

  static {
    // The system drops a record lock when its process closes any handle of the file.
    OpenFiles.closeListener = new Consumer<>() {
      @Override
      public void accept(File closed) {
        renewRecordLock(closed);
      }
    };
  }

  private final Object key;
  private final boolean isExclusive;
  private int holderCount;
  /** Null where the system provides no record lock. */
  private FileLock recordLock;

  private ShareLock(Object key, boolean isExclusive) {
    this.key = key;
    this.isExclusive = isExclusive;
  }

  /** Returns null if another handle has a conflicting lock on `file`. */
  static synchronized ShareLock tryAcquire(File file, boolean isExclusive) {
    Object key = getKey(file);
    ShareLock lock = locks.get(key);
    if (lock == null) {
      lock = new ShareLock(key, isExclusive);
      if (file.isFile() && !lock.tryLockRecord(file))
        return null;
      locks.put(key, lock);
    } else if (isExclusive || lock.isExclusive) {
      return null;
    }
    lock.holderCount++;
    return lock;
  }

  void release() {
    synchronized (ShareLock.class) {
      if (--holderCount > 0)
        return;
      locks.remove(key);
      if (recordLock != null)
        close(recordLock.channel());
    }
  }

  private static Object getKey(File file) {
    try {
      Object key = Files.readAttributes(file.toPath(), BasicFileAttributes.class).fileKey();
      return key != null ? key : file.getCanonicalPath();
    } catch (IOException unreadable) {
      return file.getPath();
    }
  }

  /** Returns false only if another process has a conflicting lock. */
  private boolean tryLockRecord(File file) {
    // An exclusive record lock needs a channel that can write.
    boolean isShared = !isExclusive || !file.canWrite();
    FileChannel channel = null;
    try {
      channel = FileChannel.open(file.toPath(),
                                 isShared ? StandardOpenOption.READ : StandardOpenOption.WRITE);
      recordLock = lockPastEnd(channel, isShared);
      return recordLock != null;
    } catch (IOException unsupported) {
      return true;
    } finally {
      if (recordLock == null && channel != null)
        close(channel);
    }
  }

  private static synchronized void renewRecordLock(File file) {
    ShareLock lock = locks.isEmpty() ? null : locks.get(getKey(file));
    if (lock != null && lock.recordLock != null)
      lock.renewRecordLock();
  }

  private void renewRecordLock() {
    FileChannel channel = recordLock.channel();
    try {
      recordLock.release();
      recordLock = lockPastEnd(channel, recordLock.isShared());
    } catch (IOException failure) {
      recordLock = null;
    }
    if (recordLock == null)
      close(channel);
  }

  /** The locked byte is past any data, since a record lock blocks access on some systems. */
  private static FileLock lockPastEnd(FileChannel channel, boolean isShared) throws IOException {
    return channel.tryLock(Long.MAX_VALUE - 1, 1, isShared);
  }

  private static void close(FileChannel channel) {
    try {
      channel.close();
    } catch (IOException failure) {
      // Nothing was written through it.
    }
  }
}
