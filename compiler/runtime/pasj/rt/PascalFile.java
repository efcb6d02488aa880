package pasj.rt;

/** The state that text, typed and untyped file variables have in common. */
public abstract class PascalFile extends Struct {
  /** Null until the file is assigned; empty for the standard streams. One char for each byte. */
  String name;
  /** Null unless the file is open. */
  Device device;
  boolean readable;
  boolean writable;

  PascalFile() {}

  /** Closes the file if it is open, regardless of IOResult. */
  abstract void release();

  final void copyState(PascalFile from) {
    name = from.name;
    device = from.device;
    readable = from.readable;
    writable = from.writable;
  }

  final void closeDevice() {
    if (device != null)
      device.close();
    device = null;
    readable = false;
    writable = false;
  }

  final void assignName(String newName) {
    release();
    name = newName;
  }

  /** Closes the file before it is reopened. Returns false if IOResult is set. */
  final boolean prepareToOpen() {
    if (Io.hasError())
      return false;
    if (name == null)
      Io.setError(Io.NOT_ASSIGNED);
    release();
    return !Io.hasError();
  }

  final boolean isOpen() { return device != null && !Io.hasError() || reject(Io.NOT_OPEN); }

  final boolean isReadable() { return readable && !Io.hasError() || reject(Io.NOT_OPEN_FOR_INPUT); }

  final boolean isWritable() {
    return writable && !Io.hasError() || reject(Io.NOT_OPEN_FOR_OUTPUT);
  }

  private boolean reject(int code) {
    if (!Io.hasError())
      Io.setError(readable || writable ? code : Io.NOT_OPEN);
    return false;
  }
}
