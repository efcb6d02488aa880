import java.lang.instrument.Instrumentation;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;

/**
 * Runs the main block of a compiled program. For each global that holds an object, it then prints
 * the name, the shallow size of that object, and the total size and count of the reachable objects.
 */
public final class Measure {
  private static Instrumentation jvm;

  public static void premain(String arguments, Instrumentation instrumentation) {
    jvm = instrumentation;
  }

  public static void main(String[] arguments) throws ReflectiveOperationException {
    Class<?> program = Class.forName(arguments[0]);
    var run = program.getDeclaredMethod("run$");
    run.setAccessible(true);
    run.invoke(program.getDeclaredConstructor().newInstance());
    for (Field global : program.getDeclaredFields()) {
      global.setAccessible(true);
      if (global.getType().isPrimitive() || global.get(null) == null)
        continue;
      Object value = global.get(null);
      Set<Object> reachable = Collections.newSetFromMap(new IdentityHashMap<>());
      collectReachable(value, reachable);
      long bytes = reachable.stream().mapToLong(jvm::getObjectSize).sum();
      System.out.printf("%s %d %d %d%n", global.getName(), jvm.getObjectSize(value), bytes,
                        reachable.size());
    }
  }

  /** Adds `value` and its referents to `reachable`, except string constants and static fields. */
  private static void collectReachable(Object value, Set<Object> reachable)
      throws IllegalAccessException {
    if (value == null || value instanceof String || !reachable.add(value))
      return;
    if (value instanceof Object[] elements) {
      for (Object element : elements)
        collectReachable(element, reachable);
    }
    Set<Object> referents = getFieldValues(value, false);
    referents.removeAll(getFieldValues(value, true));
    for (Object referent : referents)
      collectReachable(referent, reachable);
  }

  private static Set<Object> getFieldValues(Object owner, boolean isStatic)
      throws IllegalAccessException {
    Set<Object> values = Collections.newSetFromMap(new IdentityHashMap<>());
    for (Class<?> type = owner.getClass(); type != null; type = type.getSuperclass()) {
      for (Field field : type.getDeclaredFields()) {
        field.setAccessible(true);
        if (!field.getType().isPrimitive() && Modifier.isStatic(field.getModifiers()) == isStatic)
          values.add(field.get(owner));
      }
    }
    return values;
  }
}
