package demo.Mixed;

import java.util.List;
import java.util.Map;

/** One of each kind of declaration that the class path reads. */
public class Shapes<T extends Comparable<T> & Cloneable> implements Comparable<Shapes<T>> {
  public static final String TEXT = "a\0\u00e9\ud83d\ude00";
  public static final long BIG = -1L << 40;
  public static final int SMALL = -7;
  public static final float HALF = 0.5f;
  public static final double TENTH = 0.1;
  protected Map<? super T, List<?>[]> table;
  public Shapes<T>.Inner<String> inner;
  int hidden;

  public class Inner<U> {
    public Inner(List<U> items) {}
  }

  protected static class Guarded {}

  private static class Secret {}

  public static int scale(long wide, double factor, int... rest) {
    int local = rest.length;
    return local;
  }

  public int compareTo(Shapes<T> other) { return 0; }
}
