package pasj.rt;

import java.util.ArrayList;
import java.util.List;

/**
 * IOResult, the standard files, and the flushing and clean-up at exit. With threads, generated code
 * calls the getter of `inOutRes` or of a standard file, since each thread has its own.
 */
public final class Io {
  static final int FILE_NOT_FOUND = 2;
  static final int PATH_NOT_FOUND = 3;
  static final int ACCESS_DENIED = 5;
  static final int END_OF_FILE = 100;
  static final int WRITE_FAILED = 101;
  static final int NOT_ASSIGNED = 102;
  static final int NOT_OPEN = 103;
  static final int NOT_OPEN_FOR_INPUT = 104;
  static final int NOT_OPEN_FOR_OUTPUT = 105;
  static final int BAD_NUMBER = 106;
  static final int BAD_ENUMERATION = 107;
  static final int INVALID_ARGUMENT = 218;

  static final int STANDARD_FILE_COUNT = 5;

  /** While it is not zero, every file operation does nothing. */
  public static short inOutRes;
  public static byte fileMode = 2;

  /** Set when the JVM begins to exit: nothing flushes what shutdown hooks write after that. */
  static boolean isUnbuffered;
  /** Whether a signal is ending the program, and so determines its exit code. */
  static volatile boolean isSignalPending;

  /** The text files that are open for output, oldest first. */
  private static final List<TextFile> writers = new ArrayList<>();
  /** Actions to run at exit, such as restoring the terminal's settings. */
  private static final List<Runnable> cleanUps = new ArrayList<>();

  public static final TextFile input = TextFile.openStandard(Device.INPUT, false);
  public static final TextFile output = TextFile.openStandard(Device.OUTPUT, false);
  public static final TextFile stdOut = TextFile.openStandard(Device.OUTPUT, false);
  public static final TextFile errOutput = TextFile.openStandard(Device.ERROR, false);
  public static final TextFile stdErr = TextFile.openStandard(Device.ERROR, false);

  private Io() {}

  public static TextFile getInput() { return getOwnFile(input, 0, Device.INPUT); }

  public static TextFile getOutput() { return getOwnFile(output, 1, Device.OUTPUT); }

  public static TextFile getErrOutput() { return getOwnFile(errOutput, 2, Device.ERROR); }

  public static TextFile getStdOut() { return getOwnFile(stdOut, 3, Device.OUTPUT); }

  public static TextFile getStdErr() { return getOwnFile(stdErr, 4, Device.ERROR); }

  public static short[] getInOutRes() { return ThreadState.get().inOutRes; }

  public static void check() {
    if (hasError())
      Errors.raise(consumeResult() & 0xFFFF);
  }

  public static short consumeResult() {
    short result = getResult();
    setError(0);
    return result;
  }

  static boolean hasError() { return getResult() != 0; }

  static void setError(int code) {
    if (Threading.IS_ENABLED)
      getInOutRes()[0] = (short)code;
    else
      inOutRes = (short)code;
  }

  /**
   * Returns true if the standard streams are written exactly when native code writes them. That
   * determines the order of the threads' output.
   */
  static boolean hasNativeBuffering() { return Threading.IS_ENABLED && !Program.callsJava; }

  static void flushBeforeWaiting() {
    if (!hasNativeBuffering())
      flushConsole();
  }

  /** Flushes the standard streams, so that a prompt appears before the program blocks. */
  static void flushConsole() {
    for (TextFile file : getWriters()) {
      if (!file.isOnDisk())
        file.flushStatements();
    }
  }

  /** Writes to the disk what native code has written there by now. */
  static void flushCompleteBlocks() {
    for (TextFile file : getWriters()) {
      if (file.isOnDisk())
        file.flushCompleteBlocks();
    }
  }

  /** Flushes the standard files of the current thread, which is ending. */
  static void releaseThreadFiles() {
    for (TextFile file : ThreadState.get().standardFiles) {
      if (file != null) {
        file.flushBuffer();
        removeWriter(file);
      }
    }
  }

  static void addWriter(TextFile file) {
    synchronized (writers) { writers.add(file); }
  }

  static void removeWriter(TextFile file) {
    synchronized (writers) { writers.remove(file); }
  }

  static TextFile[] getWriters() {
    synchronized (writers) { return writers.toArray(new TextFile[writers.size()]); }
  }

  /** Flushes every text file and cleans up. Returns false if a write failed. */
  static boolean shutDown() {
    setError(0);
    isUnbuffered = true;
    for (TextFile file : getWriters()) {
      if (Threading.IS_ENABLED)
        file.flushConcurrently();
      else
        file.flushBuffer();
    }
    boolean isWritten = consumeResult() == 0;
    cleanUp();
    return isWritten;
  }

  static synchronized void addCleanUp(Runnable cleanUp) { cleanUps.add(cleanUp); }

  /** Runs each clean-up action once, even if a signal arrives during a normal exit. */
  static synchronized void cleanUp() {
    while (!cleanUps.isEmpty())
      cleanUps.remove(cleanUps.size() - 1).run();
  }

  private static short getResult() { return Threading.IS_ENABLED ? getInOutRes()[0] : inOutRes; }

  /** Returns the current thread's equivalent of `mainFile`, which is its file number `index`. */
  private static TextFile getOwnFile(TextFile mainFile, int index, int stream) {
    if (!Threading.IS_ENABLED)
      return mainFile;
    TextFile[] files = ThreadState.get().standardFiles;
    if (files[index] == null)
      files[index] = Thread.currentThread() == Program.mainThread
                         ? mainFile
                         : TextFile.openStandard(stream, Threads.isCurrentForeign());
    return files[index];
  }
}
