package pasj.rt;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Starts Pascal's threads, and waits for them. A thread's ID is that of its JVM thread. */
public final class Threads {
  public static long mainId = Program.mainThread.getId();

  /** The threads that are running, or whose exit code is not 0 and has not been requested. */
  private static final Map<Long, Worker> workers = new ConcurrentHashMap<>();

  private static final class Worker extends Thread {
    private final Object task;
    private final Method entryPoint;
    private final int exceptionMask = ThreadState.initialExceptionMask;
    private Throwable exitRequest;
    private long exitCode;

    Worker(Object task) throws NoSuchMethodException {
      super(null, null, "pascal", ProgramThread.STACK_BYTES);
      this.task = task;
      entryPoint = task.getClass().getMethod("__Run");
      setDaemon(true); // As in native code, the end of the program ends its threads.
    }

    @Override
    public void run() {
      ThreadState.get().exceptionMask = exceptionMask;
      try {
        exitCode = (Long)entryPoint.invoke(task);
      } catch (InvocationTargetException failure) {
        if (failure.getCause() != exitRequest)
          reportFailure(failure.getCause());
      } catch (IllegalAccessException failure) {
        reportFailure(failure);
      } finally {
        Io.releaseThreadFiles();
        if (exitCode == 0)
          workers.remove(getId());
      }
    }

    private void reportFailure(Throwable thrown) {
      if (Program.isLibrary)
        getUncaughtExceptionHandler().uncaughtException(this, thrown);
      else
        Program.terminateAfter(thrown);
    }
  }

  private Threads() {}

  /** Returns a thread that calls the virtual method `__Run` of `task`. Stores its ID in `id`. */
  public static Object create(Object task, Ptr id) throws NoSuchMethodException {
    ThreadState.get(); // This thread's mask must not follow that of the new one.
    Worker worker = new Worker(task);
    workers.put(worker.getId(), worker);
    id.setJ(0, worker.getId());
    return worker;
  }

  public static void start(Object thread) { ((Worker)thread).start(); }

  /** Implements EndThread, which runs no finally block. Never returns. */
  public static void exit(int exitCode) throws InterruptedException {
    if (Thread.currentThread() == Program.mainThread && !Program.isLibrary)
      exitAfterWorkers();
    RunError request = new RunError(exitCode, "EndThread was called").markFatal();
    if (Thread.currentThread() instanceof Worker worker) {
      worker.exitRequest = request;
      worker.exitCode = exitCode;
    }
    throw request;
  }

  /** Waits for the thread `id` to end, and returns its exit code. */
  public static int join(long id) throws InterruptedException {
    Worker worker = workers.get(id);
    if (worker == null || worker == Thread.currentThread())
      return 0;
    Io.flushBeforeWaiting();
    worker.join();
    workers.remove(id);
    return (int)worker.exitCode;
  }

  public static long getCurrentId() { return Thread.currentThread().getId(); }

  public static int getProcessorCount() { return Runtime.getRuntime().availableProcessors(); }

  /** Returns true if Java, and not Pascal, has started the current thread. */
  static boolean isCurrentForeign() {
    Thread thread = Thread.currentThread();
    return !(thread instanceof Worker || thread instanceof ProgramThread);
  }

  /** Without its main thread, a process ends with its last thread, and finalizes no unit. */
  private static void exitAfterWorkers() throws InterruptedException {
    Io.releaseThreadFiles();
    while (!workers.isEmpty()) {
      for (long id : workers.keySet())
        join(id);
    }
    Io.shutDown();
    Runtime.getRuntime().halt(0);
  }
}
