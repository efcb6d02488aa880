package pasj.rt;

/**
 * The superclass of TObject. A class reference is a prototype: an instance that serves only to
 * identify its class.
 */
public abstract class Instance extends Struct {
  protected Instance() {}

  /** The prototype of this object's class. */
  public abstract Instance class$();

  /** The prototype of the parent class; null for TObject. */
  public abstract Instance parent$();

  public abstract String name$();

  public abstract String unit$();

  /** The declared and inherited interfaces, each as `{GUID}=jvm.binary.Name;`. */
  public abstract String interfaces$();

  @Override
  public final void assign$(Struct from) {
    throw Errors.createUnsupportedError("copying an object as memory");
  }
}
