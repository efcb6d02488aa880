package pasj.rt;

/** The base of every main class: starts the program, and ends it as Free Pascal does. */
public abstract class Program {
  public static int exitCode;
  /**
   * Not nil while a run-time error is pending. An exit procedure clears it to suppress the report.
   */
  public static Object errorAddr;

  /** Set by units that use SysUtils in Free Pascal, under which every error exits with 217. */
  public static boolean errorsAreExceptions;

  static String[] arguments = {};
  static Program running;
  /** Set before the program runs. Code that depends on it reads {@link Threading#IS_ENABLED}. */
  static boolean isSingleThreaded;
  static boolean callsJava;
  /** Whether the units are a library that a Java application calls. */
  static boolean isLibrary;
  static Throwable failure;
  /** Whether `failure` has not yet been passed to the program's error handlers. */
  public static boolean isFailureUnreported;

  /** Released when the heap is exhausted, so that the error can be handled and reported. */
  static byte[] memoryReserve;
  static Thread launcherThread;
  /** The thread that initializes the units. */
  static Thread mainThread;
  private static Thread shutdownHook;

  protected Program() {}

  /** Initialises the units and runs the main block. */
  public abstract void run$();

  /**
   * Runs the exit procedures and finalises the units. A second call resumes where the first failed.
   */
  public abstract void finish$();

  public static void launch(Program program, String[] commandLine, boolean usesThreads) {
    isSingleThreaded = !usesThreads;
    running = program;
    launcherThread = Thread.currentThread();
    arguments = commandLine;
    shutdownHook = new ProgramThread(true);
    Runtime.getRuntime().addShutdownHook(shutdownHook);
    mainThread = new ProgramThread(false);
    mainThread.start();
    reserveMemory(mainThread);
  }

  /**
   * Delays the allocation, so that a short run skips it: no program fills 64 MB in a millisecond.
   */
  private static void reserveMemory(Thread programThread) {
    long heapBytes = Runtime.getRuntime().maxMemory();
    try {
      programThread.join(1 + (heapBytes >> 26));
      // Loading and linking allocate too, so the code that a handler needs runs once now.
      Exceptions.releaseReserveAfter(programThread);
      ThreadState.get();
      // G1 allocates only in a free region, and divides the heap into about 2048.
      memoryReserve = new byte[(int)Math.min(Math.max(heapBytes / 2048, 1 << 20), 32 << 20)];
    } catch (Throwable noReserve) { // A narrower type would be one more class to load at start.
      memoryReserve = null;
    }
  }

  /**
   * Reports `thrown` from the allocation of the globals, when no unit needs finalization, and
   * exits.
   */
  public static void failedToStart(Throwable thrown) {
    int code = Errors.codeOf(thrown);
    Errors.printReport(code, thrown);
    Runtime.getRuntime().halt(code);
  }

  /** Called when the run-time error that is terminating the program has become no exception. */
  public static void useErrorCodeAsExitCode() { exitCode = Errors.codeOf(failure); }

  /** Implements Halt with the exit code `code`. Never returns. */
  public static void halt(int code) {
    if (isLibrary)
      throw new RunError(code, "Halt(" + code + ") was called").markFatal();
    exitCode = code;
    terminate();
  }

  static void runToEnd() {
    try {
      running.run$();
      if (callsJava)
        Java.awaitThreads();
    } catch (Throwable thrown) {
      terminateAfter(thrown);
    }
    terminateAfter(null);
  }

  /** Ends the program, after `thrown` unless it is null. Never returns. */
  static void terminateAfter(Throwable thrown) {
    try {
      if (thrown != null)
        recordFailure(thrown);
      terminate();
    } finally {
      // Reached only if the heap is too full even for the report.
      Runtime.getRuntime().halt(Errors.OUT_OF_MEMORY);
    }
  }

  private static void recordFailure(Throwable thrown) {
    memoryReserve = null;
    failure = thrown;
    isFailureUnreported = true;
    exitCode = Errors.getExitCode(thrown);
    errorAddr = Errors.getErrorAddress();
    Io.setError(0);
  }

  private static void terminate() {
    boolean finished = running == null;
    while (!finished) {
      try {
        running.finish$();
        finished = true;
      } catch (Throwable thrown) {
        recordFailure(thrown);
      }
    }
    boolean isWritten = Io.shutDown();
    if (errorAddr != null && failure != null)
      Errors.printReport(exitCode, failure);
    if (!isWritten) {
      Errors.printReport(Io.WRITE_FAILED, Errors.createError(Io.WRITE_FAILED));
      exitCode = exitCode == 0 ? Io.WRITE_FAILED : exitCode;
    }
    if (callsJava)
      Java.exit(Math.min(exitCode, 255), shutdownHook);
    Runtime.getRuntime().halt(Math.min(exitCode, 255));
  }
}
