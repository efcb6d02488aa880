package pasj.rt;

import java.nio.charset.StandardCharsets;

/** The throwable that carries a Pascal exception object. */
public final class Raised extends RuntimeException {
  private static final long serialVersionUID = 1;

  public final transient Object object;
  /** The object's message; set once the exception is known to be unhandled. */
  String message;
  /** The source location of the raise, if there is no stack trace. */
  transient AnsiString location;

  Raised(Object object) { this.object = object; }

  Raised(Object object, AnsiString location) {
    super(null, null, false, false);
    this.object = object;
    this.location = location;
  }

  /** Wraps the run-time `error` that was converted to `object`, and keeps its stack trace. */
  Raised(Object object, Throwable error) {
    super(null, error, false, false);
    this.object = object;
  }

  /** For Java callers: the class's name, and the message of one that descends from Exception. */
  @Override
  public String getMessage() {
    try {
      Object text = object.getClass().getField("FMessage").get(object);
      return getClassName() + ": " +
          (text instanceof AnsiString bytes
               ? new String(bytes.bytes, 0, bytes.length, StandardCharsets.UTF_8)
               : "");
    } catch (ReflectiveOperationException | NullPointerException noMessage) {
      return getClassName();
    }
  }

  String describe() {
    if (message == null && getCause() != null)
      return Errors.describe(getCause());
    return "unhandled exception " + getClassName() + (message == null ? "" : ": " + message);
  }
  private String getClassName() {
    return object instanceof Instance instance ? instance.name$() : "nil";
  }
}
