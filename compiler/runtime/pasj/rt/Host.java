package pasj.rt;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The command line and the environment, and the conversion between the JVM's strings and byte
 * strings, which have one char for each byte. The JVM decodes with the locale's character set and
 * loses other bytes, so those are read from /proc.
 */
public final class Host {
  private static final Charset NATIVE_CHARSET =
      Charset.forName(System.getProperty("sun.jnu.encoding", "UTF-8"));

  private static volatile List<String> environment;

  private Host() {}

  public static int getArgumentCount() { return Program.arguments.length; }

  public static AnsiString getArgument(int index) {
    if (index < 0 || index > getArgumentCount())
      return null;
    return AnsiString.ofLatin1(index == 0 ? getExecutableName() : getArgumentBytes(index - 1));
  }

  public static long getProcessId() { return ProcessHandle.current().pid(); }

  /** Returns random bits that are independent of RandSeed. */
  public static long generateRandomBits() { return new SecureRandom().nextLong(); }

  /** Returns the byte strings NAME=VALUE. */
  static List<String> getEnvironment() {
    if (environment != null)
      return environment;
    List<String> variables = readZeroTerminated("/proc/self/environ");
    if (variables.isEmpty()) {
      for (Map.Entry<String, String> entry : System.getenv().entrySet())
        variables.add(encode(entry.getKey() + "=" + entry.getValue()));
    }
    return environment = variables;
  }

  static String encode(String text) {
    return new String(text.getBytes(NATIVE_CHARSET), StandardCharsets.ISO_8859_1);
  }

  static String decode(String bytes) {
    return new String(bytes.getBytes(StandardCharsets.ISO_8859_1), NATIVE_CHARSET);
  }

  /** Whether the JVM passes `decode(bytes)` to the operating system as `bytes`. */
  static boolean isDecodable(String bytes) { return encode(decode(bytes)).equals(bytes); }

  /** Whether `text` is ASCII without '?', so that decoding cannot have replaced a byte in it. */
  static boolean isLossless(String text) { return stripLossy(text).length() == text.length(); }

  private static String stripLossy(String text) {
    StringBuilder ascii = new StringBuilder();
    for (char character : text.toCharArray()) {
      if (character < 0x80 && character != '?')
        ascii.append(character);
    }
    return ascii.toString();
  }

  /** Returns the path that `pasj run` passes, or else the program's jar or main class file. */
  private static String getExecutableName() {
    String escapedName = System.getProperty("pasj.executable");
    if (escapedName != null)
      return RawFile.unescape(escapedName);
    File file = new File(System.getProperty("java.class.path").split(File.pathSeparator)[0]);
    if (!file.isFile() && Program.running != null)
      file = new File(file, Program.running.getClass().getName() + ".class");
    File absolute = FileNames.toFile(FileNames.makeAbsolute(encode(file.getPath()), null));
    return FileNames.getName(absolute.toPath().normalize());
  }

  private static String getArgumentBytes(int index) {
    String decoded = Program.arguments[index];
    if (isLossless(decoded))
      return decoded;
    List<String> commandLine = readZeroTerminated("/proc/self/cmdline");
    int position = commandLine.size() - getArgumentCount() + index;
    // They differ if the arguments came from an @file, or from a Java caller of `main`.
    boolean isSame =
        position > 0 && stripLossy(commandLine.get(position)).equals(stripLossy(decoded));
    return isSame ? commandLine.get(position) : encode(decoded);
  }

  /** Returns no strings if `path` cannot be read. */
  private static List<String> readZeroTerminated(String path) {
    try (FileInputStream stream = new FileInputStream(path)) {
      return splitZeroTerminated(new String(stream.readAllBytes(), StandardCharsets.ISO_8859_1));
    } catch (IOException unreadable) {
      return new ArrayList<>();
    }
  }

  static List<String> splitZeroTerminated(String text) {
    List<String> strings = new ArrayList<>();
    for (int start = 0, end; (end = text.indexOf(0, start)) >= 0; start = end + 1)
      strings.add(text.substring(start, end));
    return strings;
  }
}
