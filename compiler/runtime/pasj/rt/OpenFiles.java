package pasj.rt;

import java.io.File;
import java.io.IOException;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Consumer;

/** Finds the files on disk that are open more than once, so that each handle sees the others. */
final class OpenFiles {
  private static final class Entry {
    final File file;
    final boolean isWritable;
    private String canonicalPath;

    Entry(File file, boolean isWritable) {
      this.file = file;
      this.isWritable = isWritable;
    }

    String getCanonicalPath() {
      try {
        if (canonicalPath == null)
          canonicalPath = file.getCanonicalPath();
      } catch (IOException unresolvable) {
        canonicalPath = file.getPath();
      }
      return canonicalPath;
    }
  }

  /** Weak, since programs abandon files without closing them. */
  private static final Map<Device, Entry> entries = new WeakHashMap<>();

  /** If not null, receives each file after one of its handles is closed. */
  static volatile Consumer<File> closeListener;

  private OpenFiles() {}

  /** Must precede the opening of `file` by `device`, which may truncate it. */
  static synchronized void add(Device device, File file, boolean isWritable) {
    Entry added = new Entry(file, isWritable);
    for (Map.Entry<Device, Entry> other : entries.entrySet()) {
      if ((isWritable || other.getValue().isWritable) &&
          added.getCanonicalPath().equals(other.getValue().getCanonicalPath())) {
        device.isShared = true;
        other.getKey().beginSharing();
      }
    }
    entries.put(device, added);
  }

  static void remove(Device device) {
    Entry removed;
    synchronized (OpenFiles.class) { removed = entries.remove(device); }
    if (removed != null && closeListener != null)
      closeListener.accept(removed.file);
  }
}
