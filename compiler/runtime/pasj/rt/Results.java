package pasj.rt;

import java.util.Arrays;

/**
 * Passes a caller's result variable to a function whose descriptor has no parameter for it. The
 * function passes it back if an exception ends it. This is a stack, since the arguments of a call
 * may contain other calls.
 */
public final class Results {
  private static final Results SINGLE_THREADED = new Results();

  private static final class PerThread extends ThreadLocal<Results> {
    static final PerThread INSTANCE = new PerThread();

    @Override
    protected Results initialValue() {
      return new Results();
    }
  }

  private Object[] variables = new Object[16];
  private int depth;

  private Results() {}

  /** `variable` is the object of a record, or else the variable's value. */
  public static void pass(Object variable) {
    Results stack = getCurrent();
    if (stack.depth == stack.variables.length)
      stack.variables = Arrays.copyOf(stack.variables, 2 * stack.depth);
    stack.variables[stack.depth++] = variable;
  }

  /** Returns what was passed last, or `fallback` if that is no `type`: Java passes nothing. */
  public static Object receive(Object fallback, Class<?> type) {
    Results stack = getCurrent();
    if (stack.depth == 0)
      return fallback;
    Object variable = stack.variables[--stack.depth];
    stack.variables[stack.depth] = null;
    return type.isInstance(variable) ? variable : fallback;
  }

  private static Results getCurrent() {
    return Threading.IS_ENABLED ? PerThread.INSTANCE.get() : SINGLE_THREADED;
  }
}
