package pasj.rt;

import java.nio.charset.StandardCharsets;

/** Raises run-time errors, maps JVM exceptions to their codes, and formats the error report. */
public final class Errors {
  static final int DIVISION_BY_ZERO = 200;
  static final int RANGE = 201;
  static final int STACK_OVERFLOW = 202;
  static final int OUT_OF_MEMORY = 203;
  static final int INVALID_POINTER = 204;
  static final int REAL_OVERFLOW = 205;
  static final int INVALID_REAL = 207;
  static final int REAL_DIVISION_BY_ZERO = 208;
  static final int OVERFLOW = 215;
  static final int ACCESS_VIOLATION = 216;
  static final int UNHANDLED_EXCEPTION = 217;
  static final int ASSERTION_FAILED = 227;
  static final int NO_CURRENT_EXCEPTION = 231;

  private static final int MAX_FRAMES = 12;

  private Errors() {}

  public static void raise(int code) { throw new RunError(code, null); }

  /** Implements RunError: ends the program with `code`. No handler can catch it. */
  public static void stop(short code) { throw new RunError(code & 0xFFFF, null).markFatal(); }

  public static void assertionFailed(AnsiString message) {
    throw new RunError(ASSERTION_FAILED, AnsiString.toLatin1(message));
  }

  /**
   * Called on entry to each finally block. Rethrows `thrown` if it is a fatal error, for which
   * native code runs no such block.
   */
  public static Throwable unwinding(Throwable thrown) throws Throwable {
    if (thrown instanceof NonLocalGoto || isCatchable(thrown))
      return thrown;
    throw thrown;
  }

  /** Without SysUtils, a handler catches a run-time error too, but has no object for it. */
  static boolean isCatchable(Throwable thrown) {
    if (thrown instanceof RunError error)
      return !error.isFatal && (Program.errorsAreExceptions || error.code != ASSERTION_FAILED);
    return Program.errorsAreExceptions || !(thrown instanceof Error);
  }

  static boolean isException(Throwable thrown) {
    return thrown instanceof Raised || Program.errorsAreExceptions && isCatchable(thrown);
  }

  static int getExitCode(Throwable thrown) {
    if (thrown instanceof Raised raised && raised.object == null && raised.getCause() != null &&
        !Program.errorsAreExceptions)
      return codeOf(raised.getCause());
    return isException(thrown) ? UNHANDLED_EXCEPTION : codeOf(thrown);
  }

  static RuntimeException createError(int code) { return new RunError(code, null); }

  static RuntimeException createOutOfBlockError() {
    return new RunError(ACCESS_VIOLATION, "access outside the variable or block");
  }

  /** Creates the error for a memory `operation` that native code supports and the JVM does not. */
  static RuntimeException createUnsupportedError(String operation) {
    return new RunError(ACCESS_VIOLATION, "not supported on the JVM: " + operation);
  }

  /** Returns the run-time error code that corresponds to `thrown`. */
  public static int codeOf(Throwable thrown) {
    Throwable cause = unwrap(thrown);
    if (cause instanceof RunError error)
      return error.code;
    if (isFromJava(cause))
      return UNHANDLED_EXCEPTION;
    if (cause instanceof ArithmeticException)
      return DIVISION_BY_ZERO;
    if (cause instanceof IndexOutOfBoundsException)
      return RANGE;
    if (cause instanceof NegativeArraySizeException)
      return RANGE;
    if (cause instanceof StackOverflowError)
      return STACK_OVERFLOW;
    if (cause instanceof OutOfMemoryError)
      return OUT_OF_MEMORY;
    if (cause instanceof NullPointerException || isTypeMismatch(cause))
      return ACCESS_VIOLATION;
    return UNHANDLED_EXCEPTION;
  }

  /** Returns a non-nil placeholder for ErrorAddr, since JVM code has no addresses. */
  public static Object getErrorAddress() { return Proc.of(-1, null); }

  static void printReport(int code, Throwable thrown) {
    System.err.writeBytes(formatReport(code, thrown).getBytes(StandardCharsets.ISO_8859_1));
    System.err.flush();
  }

  /** Formats the location and Pascal stack trace of `thrown`, with one char for each byte. */
  private static String formatReport(int code, Throwable thrown) {
    Throwable cause = unwrap(thrown);
    StringBuilder callChain = new StringBuilder();
    String location =
        cause instanceof Raised raised && raised.location != null ? " at " + raised.location : "";
    String continuedRoutine = null;
    boolean isOutlined = false;
    int frameCount = 0;
    Throwable origin =
        cause instanceof Raised && cause.getCause() != null ? cause.getCause() : cause;
    for (StackTraceElement frame : origin.getStackTrace()) {
      if (!isPascalFrame(frame))
        continue;
      String method = frame.getMethodName();
      int suffix = method.indexOf('$');
      String name = suffix > 0 ? method.substring(0, suffix) : method;
      boolean merged = name.equals(continuedRoutine);
      boolean isCalledByOutlined = isOutlined;
      isOutlined = method.contains("$part");
      continuedRoutine = isOutlined || method.contains("$ref") ? name : null;
      // Merge an outlined method with its caller, and a `$ref` body only with its bridge, since any
      // other repetition is recursion.
      if (merged && (isCalledByOutlined || continuedRoutine == null))
        continue;
      if (++frameCount > MAX_FRAMES) {
        callChain.append("  ...\n");
        break;
      }
      String line = encodeUtf8(frame.getFileName()) + ":" + frame.getLineNumber();
      if (frameCount == 1)
        location = " at " + line;
      callChain.append("  in ").append(name).append(" (").append(line).append(")\n");
    }
    return "Runtime error " + code + location + ": " + describe(cause) + "\n" + callChain;
  }

  private static String encodeUtf8(String text) {
    return new String(text.getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1);
  }

  private static Throwable unwrap(Throwable thrown) {
    boolean wrapped = thrown instanceof ExceptionInInitializerError && thrown.getCause() != null;
    return wrapped ? thrown.getCause() : thrown;
  }

  /**
   * Returns true if `thrown` came from a Java method that the program called, and not from the JVM
   * or the run-time support.
   */
  private static boolean isFromJava(Throwable thrown) {
    if (!Program.callsJava || thrown instanceof VirtualMachineError)
      return false;
    StackTraceElement[] frames = thrown.getStackTrace();
    int depth = 0;
    for (; depth < frames.length && String.valueOf(frames[depth].getFileName()).endsWith(".java");
         depth++) {
      if (frames[depth].getClassName().startsWith("pasj.rt."))
        return false;
    }
    return depth > 0 && !frames[0].getMethodName().equals("arraycopy");
  }

  private static boolean isTypeMismatch(Throwable thrown) {
    return thrown instanceof ClassCastException || thrown instanceof ArrayStoreException;
  }

  private static boolean isPascalFrame(StackTraceElement frame) {
    return frame.getLineNumber() > 0 && frame.getFileName() != null &&
        !frame.getFileName().endsWith(".java");
  }

  static String describe(Throwable thrown) {
    if (isFromJava(thrown))
      return "unhandled exception " + encodeUtf8(thrown.toString());
    if (thrown instanceof Raised raised)
      return raised.describe();
    if (thrown instanceof RunError)
      return thrown.getMessage();
    if (thrown instanceof NullPointerException)
      return "access through a nil pointer";
    if (isTypeMismatch(thrown))
      return "not supported on the JVM: memory used as another type";
    if (codeOf(thrown) != UNHANDLED_EXCEPTION) {
      return describe(codeOf(thrown));
    }
    return encodeUtf8(thrown.toString());
  }

  static String describe(int code) {
    return switch (code) {
      case 2 -> "file not found";
      case 3 -> "path not found";
      case 4 -> "too many open files";
      case 5 -> "file access denied";
      case 6 -> "invalid file handle";
      case 12 -> "invalid file access mode";
      case 16 -> "cannot remove the current directory";
      case 100 -> "read past the end of the file";
      case 101 -> "disk write error";
      case 102 -> "file not assigned";
      case 103 -> "file not open";
      case 104 -> "file not open for input";
      case 105 -> "file not open for output";
      case 106 -> "invalid numeric format";
      case 107 -> "invalid enumeration value";
      case DIVISION_BY_ZERO -> "division by zero";
      case RANGE -> "range check error";
      case STACK_OVERFLOW -> "stack overflow";
      case OUT_OF_MEMORY -> "out of memory";
      case INVALID_POINTER -> "invalid pointer operation";
      case REAL_OVERFLOW -> "floating-point overflow";
      case 206 -> "floating-point underflow";
      case INVALID_REAL -> "invalid floating-point operation";
      case REAL_DIVISION_BY_ZERO -> "floating-point division by zero";
      case 210 -> "object not initialised";
      case 211 -> "call of an abstract method";
      case OVERFLOW -> "arithmetic overflow";
      case ACCESS_VIOLATION -> "access violation";
      case 218 -> "invalid value";
      case 219 -> "invalid typecast";
      case ASSERTION_FAILED -> "assertion failed";
      case 229 -> "exception in a safecall routine";
      case NO_CURRENT_EXCEPTION -> "no exception is being handled";
      case 236 -> "thread error";
      default -> "raised by the program";
    };
  }
}
