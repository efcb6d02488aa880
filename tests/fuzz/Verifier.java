import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.lang.invoke.MethodType;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import jdk.internal.access.SharedSecrets;
import jdk.internal.reflect.ConstantPool;

/**
 * Verifies programs without running them, and checks that the members which they name exist. The
 * arguments are jars. Without any, it reads each program from standard input, and responds with a
 * line that is empty or has the error; the first program is the shared run-time support.
 */
final class Verifier extends ClassLoader {
  private static final ClassValue<Set<String>> MEMBERS = new ClassValue<>() {
    @Override
    protected Set<String> computeValue(Class<?> type) {
      return getMembers(type);
    }
  };

  private final Map<String, byte[]> files = new HashMap<>();

  private Verifier(ClassLoader parent, DataInputStream in) throws IOException {
    super(parent);
    for (int count = in.readInt(); count > 0; --count)
      files.put(in.readUTF().replace('/', '.'), in.readNBytes(in.readInt()));
  }

  private Verifier(JarFile jar) throws IOException {
    super(getPlatformClassLoader());
    for (JarEntry entry : Collections.list(jar.entries()))
      if (entry.getName().endsWith(".class"))
        files.put(entry.getName().replace('/', '.'), jar.getInputStream(entry).readAllBytes());
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    byte[] bytes = files.get(name + ".class");
    if (bytes == null)
      throw new ClassNotFoundException(name);
    return defineClass(name, bytes, 0, bytes.length);
  }

  /** Reflecting on the members of `type` makes HotSpot link it, and so verify it. */
  private static Set<String> getMembers(Class<?> type) {
    Set<String> members = new HashSet<>();
    for (var field : type.getDeclaredFields())
      members.add(field.getName() + field.getType().descriptorString());
    for (var method : type.getDeclaredMethods())
      members.add(method.getName() +
                  formatDescriptor(method.getReturnType(), method.getParameterTypes()));
    for (var constructor : type.getDeclaredConstructors())
      members.add("<init>" + formatDescriptor(void.class, constructor.getParameterTypes()));
    return members;
  }

  private static String formatDescriptor(Class<?> result, Class<?>[] parameters) {
    return MethodType.methodType(result, parameters).descriptorString();
  }

  private static boolean hasMember(Class<?> type, String member) {
    if (MEMBERS.get(type).contains(member))
      return true;
    if (type == Object.class || member.startsWith("<init>"))
      return false;
    for (Class<?> parent : type.getInterfaces())
      if (hasMember(parent, member))
        return true;
    return hasMember(type.isInterface() ? Object.class : type.getSuperclass(), member);
  }

  private void checkClass(Class<?> type) throws ClassNotFoundException {
    MEMBERS.get(type);
    ConstantPool pool = SharedSecrets.getJavaLangAccess().getConstantPool(type);
    for (int index = 1; index < pool.getSize(); ++index)
      switch (pool.getTagAt(index)) {
      case CLASS -> pool.getClassAt(index);
      case FIELDREF, METHODREF, INTERFACEMETHODREF -> {
        String[] member = pool.getMemberRefInfoAt(index);
        if (!hasMember(Class.forName(member[0].replace('/', '.'), false, this),
                       member[1] + member[2]))
          throw new LinkageError(type + " names the missing " + String.join(" ", member));
      }
      default -> {
      }
      }
  }

  private String findError() {
    try {
      for (String file : files.keySet())
        if (!file.startsWith("pasj.rt.")) // javac has checked those
          checkClass(loadClass(file.substring(0, file.lastIndexOf('.'))));
      return "";
    } catch (LinkageError | ClassNotFoundException | SecurityException error) {
      return error.toString().replaceAll("\\s+", " ");
    }
  }

  private static boolean verifyJars(String[] paths) throws IOException {
    boolean areValid = true;
    for (String path : paths)
      try (var jar = new JarFile(path)) {
        String error = new Verifier(jar).findError();
        if (!error.isEmpty())
          System.out.println("INVALID " + path + ": " + error);
        areValid &= error.isEmpty();
      }
    return areValid;
  }

  public static void main(String[] arguments) throws IOException {
    if (arguments.length > 0)
      System.exit(verifyJars(arguments) ? 0 : 1);
    var in = new DataInputStream(new BufferedInputStream(System.in));
    var runtime = new Verifier(getPlatformClassLoader(), in);
    System.out.println();
    for (in.mark(1); in.read() >= 0; in.mark(1)) {
      in.reset();
      System.out.println(new Verifier(runtime, in).findError());
    }
  }
}
