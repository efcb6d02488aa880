package pasj.rt;

/** A goto out of a nested routine. It unwinds the stack to the frame that declares the label. */
public final class NonLocalGoto extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient Object frame;
  private final int label;

  private NonLocalGoto(Object frame, int label) {
    super(null, null, false, false);
    this.frame = frame;
    this.label = label;
  }

  public static RuntimeException to(Object frame, int label) {
    return new NonLocalGoto(frame, label);
  }

  /** Returns the target label of `jump`. Rethrows `jump` if its target is not `frame`. */
  public static int label(NonLocalGoto jump, Object frame) {
    if (jump.frame != frame)
      throw jump;
    return jump.label;
  }
}
