package pasj.rt;

import java.nio.charset.StandardCharsets;

/** Raises Pascal exceptions, and maintains the stack of active handlers. */
public final class Exceptions {
  static final class HandlerFrame {
    final Throwable thrown;
    final Object object;
    HandlerFrame outer;
    /** Whether this stands for a finally block that `thrown` is passing through. */
    boolean isUnwinding;
    /** The object is freed when the handler ends only if this is 0. */
    int retainCount;

    HandlerFrame(Throwable thrown, Object object, HandlerFrame outer) {
      this.thrown = thrown;
      this.object = object;
      this.outer = outer;
    }
  }

  /**
   * A stack trace takes microseconds to record, so after this many raises only the source location
   * is kept.
   */
  private static final int MAX_TRACED_COUNT = 1000;

  private static int tracedCount;

  private Exceptions() {}

  /** Returns the throwable for `object`. `location` is FILE:LINE, or empty in the library. */
  public static Object raise(Object object, AnsiString location) {
    for (HandlerFrame frame = getCurrent(); frame != null; frame = frame.outer) {
      if (frame.object == object)
        frame.retainCount++;
    }
    if (location == null || tracedCount < MAX_TRACED_COUNT) {
      tracedCount += location == null ? 0 : 1;
      return new Raised(object);
    }
    return new Raised(object, location);
  }

  public static Object reraise(Object thrown) {
    HandlerFrame frame = getCurrent();
    while (frame.thrown != thrown || frame.isUnwinding)
      frame = frame.outer;
    frame.retainCount++;
    return thrown instanceof Raised ? thrown : new Raised(frame.object, (Throwable)thrown);
  }

  /**
   * Returns the run-time error code of `thrown`, or -1 for a raised object. Rethrows `thrown` if no
   * handler may catch it.
   */
  public static int getErrorCode(Object thrown) throws Throwable {
    releaseReserveAfter(thrown);
    if (thrown instanceof Raised)
      return -1;
    Throwable failure = (Throwable)thrown;
    if (failure instanceof NonLocalGoto || !Errors.isCatchable(failure))
      throw failure;
    ThreadState.get().lastConverted = failure;
    return Errors.codeOf(failure);
  }

  /** Returns the throwable from the JVM or Java that `thrown` is, or wraps after a reraise. */
  public static Object getOriginal(Object thrown) {
    return thrown instanceof Raised raised ? raised.getCause() : thrown;
  }

  public static AnsiString getJavaMessage() {
    Throwable lastConverted = ThreadState.get().lastConverted;
    byte[] text =
        (lastConverted instanceof RunError ? "External exception" : lastConverted.toString())
            .getBytes(StandardCharsets.UTF_8);
    return AnsiString.ofBytes(text, 0, text.length);
  }

  public static Object getObject(Object thrown) { return ((Raised)thrown).object; }

  public static void beginHandling(Object thrown, Object object) {
    ThreadState.get().handlerFrame = new HandlerFrame((Throwable)thrown, object, getCurrent());
  }

  /** Pops the handler of `thrown`. Returns its object if the caller must free it. */
  public static Object endHandling(Object thrown) {
    HandlerFrame ended = removeFrame(thrown, false);
    return ended != null && ended.retainCount == 0 ? ended.object : null;
  }

  public static void beginUnwinding(Object thrown) {
    if (thrown instanceof Raised raised) {
      beginHandling(thrown, raised.object);
      getCurrent().isUnwinding = true;
    }
  }

  /** Does nothing unless `thrown` was passed to `beginUnwinding`. */
  public static void endUnwinding(Object thrown) { removeFrame(thrown, true); }

  /** An exception that leaves a handler has a frame above the handler's. */
  private static HandlerFrame removeFrame(Object thrown, boolean isUnwinding) {
    HandlerFrame inner = null;
    HandlerFrame frame = getCurrent();
    for (; frame != null && (frame.thrown != thrown || frame.isUnwinding != isUnwinding);
         frame = frame.outer)
      inner = frame;
    if (frame != null && inner != null)
      inner.outer = frame.outer;
    else if (frame != null)
      ThreadState.get().handlerFrame = frame.outer;
    return frame;
  }

  public static boolean isException(Object thrown) { return Errors.isException((Throwable)thrown); }

  /** Returns the code that native code would pass to ErrorProc for `thrown`, or -1 for none. */
  public static int getErrorProcCode(Object thrown) {
    releaseReserveAfter(thrown);
    if (thrown instanceof Raised || thrown instanceof NonLocalGoto ||
        thrown instanceof RunError error && error.isFatal)
      return -1;
    int code = Errors.codeOf((Throwable)thrown);
    return code == Errors.UNHANDLED_EXCEPTION || code == Errors.ASSERTION_FAILED ? -1 : code;
  }

  /** Returns the throwable for `object`, to which the run-time error `thrown` was converted. */
  public static Object wrapError(Object object, Object thrown) {
    return new Raised(object, (Throwable)thrown);
  }

  public static Object getCurrentObject() {
    return getCurrent() == null ? null : getCurrent().object;
  }

  public static Object getCurrentAddress() {
    return getCurrent() == null ? null : Errors.getErrorAddress();
  }

  public static Object acquire() {
    requireCurrent().retainCount++;
    return getCurrentObject();
  }

  public static void release() {
    if (requireCurrent().retainCount > 0)
      getCurrent().retainCount--;
  }

  private static HandlerFrame getCurrent() { return ThreadState.get().handlerFrame; }

  private static HandlerFrame requireCurrent() {
    if (getCurrent() == null)
      Errors.stop((short)Errors.NO_CURRENT_EXCEPTION);
    return getCurrent();
  }

  /** Releases the memory reserve if the heap is exhausted, so that a handler can run. */
  static void releaseReserveAfter(Object thrown) {
    if (thrown instanceof OutOfMemoryError)
      Program.memoryReserve = null;
  }

  /** Returns the throwable that is terminating the program. */
  public static Object getUnhandled() { return Program.failure; }

  /** Adds `message` to the report of the unhandled exception. */
  public static void setUnhandledMessage(AnsiString message) {
    if (Program.failure instanceof Raised raised)
      raised.message = AnsiString.toLatin1(message);
  }
}
