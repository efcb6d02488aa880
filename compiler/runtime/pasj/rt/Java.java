package pasj.rt;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** Start-up and shutdown of a program that calls Java. */
public final class Java {
  /** Redirects System.out to the buffer of Output, so that the two stay in order. */
  private static final class SharedOutput extends OutputStream {
    @Override
    public void write(int value) {
      write(new byte[] {(byte)value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int start, int count) {
      TextFile output = Io.getOutput();
      TextFile file = output.writable && output.device.isStandard() ? output : Io.getStdOut();
      file.put(bytes, start, count);
      file.endStatement();
    }

    @Override
    public void flush() {
      Io.flushConsole();
    }
  }

  private Java() {}

  public static void start() {
    Program.errorsAreExceptions = true;
    Program.callsJava = true;
    if (!Program.isLibrary)
      System.setOut(new PrintStream(new SharedOutput(), false, StandardCharsets.UTF_8));
  }

  /** Waits for Java's non-daemon threads. */
  static void awaitThreads() throws InterruptedException {
    Io.flushConsole();
    for (Thread thread; (thread = findUserThread()) != null;)
      thread.join();
  }

  /** Exits after Java's shutdown hooks. Returns if those are running, where exit would deadlock. */
  static void exit(int code, Thread signalHook) {
    try {
      Runtime.getRuntime().removeShutdownHook(signalHook);
    } catch (IllegalStateException shutdownInProgress) {
      return;
    }
    Runtime.getRuntime().exit(code);
  }

  private static Thread findUserThread() {
    for (Thread thread : Thread.getAllStackTraces().keySet()) {
      // The launcher's threads wait for this one.
      boolean isInternal = thread == Thread.currentThread() || thread == Program.launcherThread ||
                           thread.getName().equals("DestroyJavaVM");
      if (thread.isAlive() && !thread.isDaemon() && !isInternal)
        return thread;
    }
    return null;
  }
}
