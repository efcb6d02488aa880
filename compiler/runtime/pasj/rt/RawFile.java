package pasj.rt;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.HexFormat;

/**
 * A file whose name the locale's character set cannot represent. Only a Path from a percent-encoded
 * URI carries such bytes. The inherited name is invalid, so a method that is not overridden fails
 * and never reaches another file.
 */
final class RawFile extends File {
  private static final long serialVersionUID = 1;

  private final transient Path path;

  private RawFile(Path path) {
    super("\0");
    this.path = path;
  }

  /** `name` is absolute, with one char for each byte. */
  static File create(String name) {
    return new RawFile(Path.of(URI.create("file://" + escape(name))));
  }

  /** Replaces each %XX in `escaped` by the char for that byte. */
  static String unescape(String escaped) {
    StringBuilder bytes = new StringBuilder();
    for (int index = 0; index < escaped.length(); index++) {
      char character = escaped.charAt(index);
      if (character == '%')
        character = (char)HexFormat.fromHexDigits(escaped, index + 1, (index += 2) + 1);
      bytes.append(character);
    }
    return bytes.toString();
  }

  private static String escape(String name) {
    StringBuilder escaped = new StringBuilder();
    for (String component : name.split("/")) {
      if (!component.isEmpty())
        escaped.append('/');
      for (char character : component.toCharArray())
        escaped.append('%').append(HexFormat.of().toHexDigits((byte)character));
    }
    return escaped.toString();
  }

  /** Renames as File.renameTo does, where either name may be raw. */
  static boolean rename(String sourceName, String targetName) {
    File source = FileNames.resolve(sourceName);
    File target = FileNames.resolve(targetName);
    if (!(source instanceof RawFile || target instanceof RawFile))
      return source.renameTo(target);
    return succeeds(()
                        -> Files.move(FileNames.resolvePath(sourceName),
                                      FileNames.resolvePath(targetName),
                                      StandardCopyOption.ATOMIC_MOVE));
  }

  @Override
  public Path toPath() {
    return path;
  }

  @Override
  public String getName() {
    return path.getFileName().toString();
  }

  @Override
  public File getParentFile() {
    return path.getParent() == null ? null : new RawFile(path.getParent());
  }

  @Override
  public boolean exists() {
    return Files.exists(path);
  }

  @Override
  public boolean isDirectory() {
    return Files.isDirectory(path);
  }

  @Override
  public boolean isFile() {
    return Files.isRegularFile(path);
  }

  @Override
  public boolean canWrite() {
    return Files.isWritable(path);
  }

  @Override
  public boolean canExecute() {
    return Files.isExecutable(path);
  }

  @Override
  public long length() {
    return getOrZero(() -> Files.size(path));
  }

  @Override
  public long lastModified() {
    return getOrZero(() -> Files.getLastModifiedTime(path).toMillis());
  }

  @Override
  public long getUsableSpace() {
    return getOrZero(() -> Files.getFileStore(path).getUsableSpace());
  }

  @Override
  public long getTotalSpace() {
    return getOrZero(() -> Files.getFileStore(path).getTotalSpace());
  }

  @Override
  public boolean setLastModified(long milliseconds) {
    return succeeds(() -> Files.setLastModifiedTime(path, FileTime.fromMillis(milliseconds)));
  }

  @Override
  public boolean mkdir() {
    return succeeds(() -> Files.createDirectory(path));
  }

  @Override
  public boolean delete() {
    return succeeds(() -> Files.deleteIfExists(path) ? path : null);
  }

  private interface Operation<T> {
    T run() throws IOException;
  }

  private static boolean succeeds(Operation<Path> operation) {
    try {
      return operation.run() != null;
    } catch (IOException failure) {
      return false;
    }
  }

  private static long getOrZero(Operation<Long> operation) {
    try {
      return operation.run();
    } catch (IOException failure) {
      return 0;
    }
  }
}
