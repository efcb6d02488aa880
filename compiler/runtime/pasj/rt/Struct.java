package pasj.rt;

/**
 * The base of every record class. A record whose address is taken also describes its native layout
 * and has accessors for its fields by index.
 */
public abstract class Struct {
  protected Struct() {}

  /** Returns a new zero-initialized record of the same type. */
  public abstract Struct fresh$();

  public abstract void assign$(Struct from);

  /** Returns the text that {@link Layout} parses, or null if the record has no byte layout. */
  public String layout$() { return null; }

  public long get$(int field) { throw createFieldKindError(); }

  public void set$(int field, long bits) { throw createFieldKindError(); }

  public Object getRef$(int field) { throw createFieldKindError(); }

  public void setRef$(int field, Object value) { throw createFieldKindError(); }

  private static RuntimeException createFieldKindError() {
    return Errors.createUnsupportedError("a number and a reference used as one another");
  }
}
