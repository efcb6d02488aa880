package pasj.rt;

/** The throwable for a Pascal run-time error. */
public final class RunError extends RuntimeException {
  private static final long serialVersionUID = 1;

  public final int code;
  /** Whether the program requested termination, so that no handler may catch this. */
  boolean isFatal;

  /** `detail`, if not null, replaces the default description of `code`. */
  RunError(int code, String detail) {
    super(detail);
    this.code = code;
  }

  @Override
  public String getMessage() {
    return super.getMessage() != null ? super.getMessage() : Errors.describe(code);
  }

  RunError markFatal() {
    isFatal = true;
    return this;
  }
}
