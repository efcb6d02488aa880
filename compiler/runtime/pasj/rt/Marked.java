package pasj.rt;

/**
 * A record or object of a program with recovery points. Its mark is the epoch in which it was last
 * saved, plus one if it was allocated in that epoch.
 */
public interface Marked extends Cloneable {
  long mark$();

  void mark$(long mark);

  /** A shallow copy; null for an object that extends a Java class. */
  Object clone$();
}
