package pasj.rt;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;

/**
 * The unbuffered byte source or sink of an open file: a standard stream or a file on disk. A
 * failure sets IOResult.
 */
class Device {
  static final int INPUT = 0;
  static final int OUTPUT = 1;
  static final int ERROR = 2;
  private static final int ON_DISK = -1;

  private final int streamNumber;
  private FileInputStream source;
  private FileOutputStream sink;
  private RandomAccessFile file;
  /** Whether this file on disk has another handle, and one of the two can write. */
  boolean isShared;
  /** The text file that buffers this device, or null. */
  TextFile textFile;

  Device(int streamNumber) {
    this.streamNumber = streamNumber;
    if (streamNumber == INPUT)
      source = new FileInputStream(FileDescriptor.in);
    else
      sink = new FileOutputStream(streamNumber == OUTPUT ? FileDescriptor.out : FileDescriptor.err);
  }

  /** Until a file is attached, it acts as an open directory, which cannot be read. */
  Device() { streamNumber = ON_DISK; }

  static Device openRandomAccess(File file, boolean forUpdate) throws IOException {
    Device device = create(file, forUpdate);
    device.attachRandomAccess(file, forUpdate);
    return device;
  }

  static Device openOutput(File file, boolean append) throws IOException {
    Device device = create(file, true);
    device.attachOutput(file, append);
    return device;
  }

  private static Device create(File file, boolean isWritable) {
    // Tests for a RawFile without loading that class.
    Device device = file.getClass() == File.class ? new Device() : ChannelDevice.create();
    OpenFiles.add(device, file, isWritable);
    return device;
  }

  void attachRandomAccess(File path, boolean forUpdate) throws IOException {
    file = new RandomAccessFile(path, forUpdate ? "rw" : "r");
  }

  void attachOutput(File path, boolean append) throws IOException {
    sink = new FileOutputStream(path, append);
  }

  final void beginSharing() {
    isShared = true;
    if (textFile != null && textFile.device == this)
      textFile.beginSharing();
  }

  static boolean isTerminal(int streamNumber) {
    File link = new File("/proc/self/fd/".concat(Integer.toString(streamNumber)));
    try {
      if (!link.exists())
        return System.console() != null;
      String target = link.getCanonicalPath();
      return target.startsWith("/dev/pts/") || target.startsWith("/dev/tty");
    } catch (IOException unreadable) {
      return false;
    }
  }

  final boolean isStandard() { return streamNumber != ON_DISK; }

  /** Returns true if output must be flushed after each Write statement. */
  boolean isInteractive() { return isStandard() && isTerminal(streamNumber); }

  /** Reads up to `count` bytes. Returns the number read, which is 0 at the end or on failure. */
  int read(byte[] bytes, int start, int count) {
    if (isStandard())
      Io.flushConsole();
    try {
      return Math.max(0, readBytes(bytes, start, count));
    } catch (IOException failure) {
      Io.setError(Io.ACCESS_DENIED);
      return 0;
    }
  }

  void write(byte[] bytes, int start, int count) {
    try {
      writeBytes(bytes, start, count);
    } catch (IOException failure) {
      BrokenPipe.exitIfCauseOf(failure);
      Io.setError(Io.WRITE_FAILED);
    }
  }

  /** Standard streams stay open, so that a file can be assigned to them again. */
  final void close() {
    if (isStandard())
      return;
    try {
      closeFile();
    } catch (IOException failure) {
      Io.setError(Io.WRITE_FAILED);
    }
    OpenFiles.remove(this);
  }

  /** Moves the position back by `count` bytes. Returns false if that is not possible. */
  final boolean moveBack(int count) {
    try {
      if (isSeekable())
        setPosition(getPosition() - count);
      return isSeekable();
    } catch (IOException failure) {
      return false;
    }
  }

  /** Returns true if the position and length accessors are supported. */
  boolean isSeekable() { return file != null; }

  long getPosition() throws IOException { return file.getFilePointer(); }

  void setPosition(long position) throws IOException { file.seek(position); }

  long getLength() throws IOException { return file.length(); }

  void setLength(long length) throws IOException { file.setLength(length); }

  int readBytes(byte[] bytes, int start, int count) throws IOException {
    if (file == null && source == null)
      throw new IOException("the device is a directory");
    return file != null ? file.read(bytes, start, count) : source.read(bytes, start, count);
  }

  void writeBytes(byte[] bytes, int start, int count) throws IOException {
    if (file != null)
      file.write(bytes, start, count);
    else
      sink.write(bytes, start, count);
  }

  void closeFile() throws IOException {
    if (file != null)
      file.close();
    else if (sink != null)
      sink.close();
  }
}
