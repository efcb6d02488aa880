package pasj.rt;

import java.util.List;

/** The state of the run-time support that each thread has for itself. */
final class ThreadState {
  private static final ThreadLocal<ThreadState> CURRENT =
      Threading.IS_ENABLED ? new ThreadLocal<>() : null;
  /** As in native code, a new thread gets the mask that any thread has set last. */
  static volatile int initialExceptionMask = 0b110010;
  private static final ThreadState ONLY = Threading.IS_ENABLED ? null : new ThreadState();

  /** The innermost exception that is being handled. */
  Exceptions.HandlerFrame handlerFrame;
  /** The throwable that was most recently converted to a Pascal exception object. */
  Throwable lastConverted;
  /** The masked floating-point exceptions, in the order of TFPUException. */
  int exceptionMask = initialExceptionMask;
  /** The one-based position of the first invalid character of the last number; 0 on success. */
  int numberErrorPosition;
  /** The number or name being read from a text file; longer ones are split, as in native code. */
  final byte[] token = new byte[ShortStrings.MAX_LENGTH];
  /** The errno of the last failed operation of SysUtils. */
  int lastOsError;
  /** Inside a recovery point, the blocks to free if it succeeds; else null. */
  List<Object> deferredFrees;
  /** With threads: InOutRes. */
  final short[] inOutRes = {0};
  /** With threads: the standard files, each opened on first use. */
  final TextFile[] standardFiles = new TextFile[Io.STANDARD_FILE_COUNT];

  private ThreadState() {}

  static ThreadState get() {
    if (!Threading.IS_ENABLED)
      return ONLY;
    ThreadState state = CURRENT.get();
    if (state == null)
      CURRENT.set(state = new ThreadState());
    return state;
  }
}
