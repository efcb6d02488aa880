package pasj.rt;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * File operations by handle and by name, for SysUtils. A failure sets an errno instead of IOResult.
 */
public final class Handles {
  private static final int NO_SUCH_FILE = 2;
  private static final int IO_ERROR = 5;
  private static final int BAD_HANDLE = 9;
  private static final int TRY_AGAIN = 11;
  private static final int ACCESS_DENIED = 13;
  private static final int NOT_A_DIRECTORY = 20;
  private static final int IS_A_DIRECTORY = 21;
  private static final int INVALID_ARGUMENT = 22;

  private static final int READ = 0;
  private static final int WRITE = 1;
  private static final int READ_WRITE = 2;

  private static final class OpenFile {
    final Device device;
    final int access;
    /** Null for a standard stream. */
    final File file;
    /** Null unless the handle holds a lock. */
    ShareLock lock;

    OpenFile(Device device, int access, File file) {
      this.device = device;
      this.access = access;
      this.file = file;
    }
  }

  /** Indexed by handle; null for an unused handle. */
  private static final List<OpenFile> files = new ArrayList<>();

  static {
    files.add(new OpenFile(new Device(Device.INPUT), READ, null));
    files.add(new OpenFile(new Device(Device.OUTPUT), WRITE, null));
    files.add(new OpenFile(new Device(Device.ERROR), WRITE, null));
  }

  private Handles() {}

  public static int getLastError() { return ThreadState.get().lastOsError; }

  public static int open(AnsiString path, int access) {
    File file = Dos.resolveFile(path);
    return file.exists() ? openHandle(file, access, false) : setAccessError(file);
  }

  public static int create(AnsiString path, boolean truncates) {
    return openHandle(Dos.resolveFile(path), READ_WRITE, truncates);
  }

  /** Locks the file of the open `handle` until that is closed. Returns false if it is in use. */
  public static synchronized boolean lock(int handle, boolean isExclusive) {
    OpenFile openFile = files.get(handle);
    openFile.lock = ShareLock.tryAcquire(openFile.file, isExclusive);
    if (openFile.lock == null)
      fail(TRY_AGAIN);
    return openFile.lock != null;
  }

  public static int read(int handle, Ptr buffer, int count) {
    Device device = findDevice(handle, WRITE);
    if (device == null)
      return -1;
    byte[] bytes = new byte[Math.max(count, 0)];
    int readCount = count <= 0 ? 0 : device.read(bytes, 0, count);
    if (readCount > 0)
      Storage.write(buffer, bytes, 0, readCount);
    return checkTransfer(readCount);
  }

  public static int write(int handle, Ptr buffer, int count) {
    Device device = findDevice(handle, READ);
    if (device == null)
      return -1;
    if (count <= 0)
      return 0;
    byte[] bytes = new byte[count];
    Storage.read(buffer, bytes, 0, count);
    if (device.isStandard())
      Io.flushConsole();
    device.write(bytes, 0, count);
    return checkTransfer(count);
  }

  /** `origin` is 0 for the start, 1 for the current position and 2 for the end. */
  public static long seek(int handle, long offset, int origin) {
    Device device = findDevice(handle, -1);
    if (device == null || !device.isSeekable())
      return fail(BAD_HANDLE);
    try {
      long base = origin == 1 ? device.getPosition() : 0;
      long position = offset + (origin == 2 ? device.getLength() : base);
      device.setPosition(position);
      return position;
    } catch (IOException failure) {
      return fail(INVALID_ARGUMENT);
    }
  }

  public static boolean truncate(int handle, long size) {
    Device device = findDevice(handle, READ);
    if (device == null || !device.isSeekable())
      return false;
    try {
      device.setLength(size);
      return true;
    } catch (IOException failure) {
      fail(INVALID_ARGUMENT);
      return false;
    }
  }

  public static void close(int handle) {
    Device device = findDevice(handle, -1);
    if (device != null && !device.isStandard()) {
      device.close();
      releaseHandle(handle);
    }
  }

  /** Returns the modification time of `path` in seconds since 1970. */
  public static long getModifiedTime(AnsiString path) {
    return Dos.resolveFile(path).lastModified() / 1000;
  }

  public static boolean setModifiedTime(AnsiString path, long seconds) {
    File file = Dos.resolveFile(path);
    return checkSuccess(seconds >= 0 && file.setLastModified(seconds * 1000), file);
  }

  public static boolean delete(AnsiString path) {
    File file = Dos.resolveFile(path);
    return checkSuccess(!file.isDirectory() && file.delete(), file);
  }

  public static boolean rename(AnsiString path, AnsiString newPath) {
    return checkSuccess(RawFile.rename(AnsiString.toLatin1(path), AnsiString.toLatin1(newPath)),
                        Dos.resolveFile(path));
  }

  private static int openHandle(File file, int access, boolean truncates) {
    try {
      Device device = Device.openRandomAccess(file, access != READ);
      if (truncates && file.isFile())
        device.setLength(0);
      return allocateHandle(new OpenFile(device, access, file));
    } catch (IOException failure) {
      return setAccessError(file);
    }
  }

  private static synchronized int allocateHandle(OpenFile openFile) {
    if (!files.contains(null))
      files.add(null);
    int handle = files.indexOf(null);
    files.set(handle, openFile);
    return handle;
  }

  private static synchronized void releaseHandle(int handle) {
    OpenFile closed = files.set(handle, null);
    if (closed != null && closed.lock != null)
      closed.lock.release();
  }

  /** Returns null if `handle` is not open, or is open only for `rejectedAccess`. */
  private static synchronized Device findDevice(int handle, int rejectedAccess) {
    OpenFile openFile = handle >= 0 && handle < files.size() ? files.get(handle) : null;
    if (openFile != null && openFile.access != rejectedAccess)
      return openFile.device;
    fail(BAD_HANDLE);
    return null;
  }

  /** Returns `count`, or -1 if the device set IOResult, which this clears. */
  private static int checkTransfer(int count) {
    return Io.consumeResult() == 0 ? count : fail(IO_ERROR);
  }

  private static boolean checkSuccess(boolean isSuccessful, File file) {
    if (!isSuccessful)
      setAccessError(file);
    return isSuccessful;
  }

  private static int setAccessError(File file) {
    File parent = file.getParentFile();
    if (file.exists())
      return fail(file.isDirectory() ? IS_A_DIRECTORY : ACCESS_DENIED);
    return fail(parent != null && parent.isFile() ? NOT_A_DIRECTORY : NO_SUCH_FILE);
  }

  private static int fail(int error) {
    ThreadState.get().lastOsError = error;
    return -1;
  }
}
