package pasj.rt;

/**
 * Initializes the units of a jar that Java calls, and finalizes them at shutdown. They never
 * terminate the JVM.
 */
public final class Library extends Thread {
  private final Program units;

  private Library(Program units) { this.units = units; }

  public static void start(Program units) {
    Program.isLibrary = true;
    if (Program.mainThread == null)
      Program.mainThread = Thread.currentThread();
    Program.errorsAreExceptions = true;
    Runtime.getRuntime().addShutdownHook(new Library(units));
    units.run$();
  }

  @Override
  public void run() {
    // The shutdown hooks of several jars run concurrently, and each flushes all files.
    synchronized (Library.class) {
      try {
        units.finish$();
      } finally {
        Io.shutDown();
      }
    }
  }
}
