package pasj.rt;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;

/**
 * Converts between file names, which have one char for each byte, and the JVM's files, in any
 * locale. Tracks the current directory, which a JVM cannot change.
 */
final class FileNames {
  /** Null while it is the directory that the program started in. */
  private static String currentDirectory;

  private FileNames() {}

  /** Returns the file for `name`, which ends at a zero and may be relative. */
  static File resolve(String name) {
    int zero = name.indexOf(0);
    String path = zero < 0 ? name : name.substring(0, zero);
    boolean needsDirectory =
        !path.isEmpty() && (currentDirectory != null || !Host.isDecodable(path));
    return toFile(needsDirectory ? makeAbsolute(path) : path);
  }

  /** Returns the Path for `name`. A relative one would depend on the lossy property user.dir. */
  static Path resolvePath(String name) { return resolve(makeAbsolute(name)).toPath(); }

  static void changeDirectory(String name) throws IOException {
    currentDirectory = getName(resolvePath(name).toRealPath());
  }

  static String getCurrentDirectory() {
    return currentDirectory != null ? currentDirectory : getInitialDirectory();
  }

  static String makeAbsolute(String name) { return makeAbsolute(name, currentDirectory); }

  /** Resolves `name` against `directory`, or against the initial directory if that is null. */
  static String makeAbsolute(String name, String directory) {
    if (new File(name).isAbsolute())
      return name;
    return (directory != null ? directory : getInitialDirectory()) + File.separator + name;
  }

  /** `name` must be absolute, unless the JVM can decode it. */
  static File toFile(String name) {
    return Host.isDecodable(name) ? new File(Host.decode(name)) : RawFile.create(name);
  }

  /** `path` must be absolute. */
  static String getName(Path path) {
    if (Host.isLossless(path.toString()) || File.separatorChar != '/')
      return Host.encode(path.toString());
    String name = RawFile.unescape(path.toUri().getRawPath());
    return name.endsWith("/") ? name.substring(0, name.length() - 1) : name;
  }

  private static String getInitialDirectory() {
    String decoded = System.getProperty("user.dir");
    try {
      return Host.isLossless(decoded) ? decoded : getName(Path.of("/proc/self/cwd").toRealPath());
    } catch (IOException noProcFileSystem) {
      return Host.encode(decoded);
    }
  }
}
