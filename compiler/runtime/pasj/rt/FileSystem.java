package pasj.rt;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;

/**
 * Opens, closes, renames and erases files and directories. A failure sets IOResult. The empty name
 * denotes the standard streams.
 */
public final class FileSystem {
  private static final int IS_CURRENT_DIRECTORY = 16;

  /** DefaultTextLineBreakStyle: LF, CR LF or CR. */
  public static int lineBreakStyle;

  /** The directory for the unnamed files of mode iso; created on first use. */
  private static File temporaryDirectory;
  private static int temporaryFileCount;

  private FileSystem() {}

  public static void assign(TextFile file, AnsiString name) {
    file.assignName(AnsiString.toLatin1(name));
    file.lineEnding = lineBreakStyle == 0 ? "\n" : lineBreakStyle == 1 ? "\r\n" : "\r";
    file.console = null;
    file.blockSize = TextFile.DEFAULT_BLOCK_SIZE;
  }

  public static void assign(BinaryFile file, AnsiString name) {
    file.assignName(AnsiString.toLatin1(name));
  }

  public static void reset(TextFile file) {
    if (!file.prepareToOpen())
      return;
    file.open(file.console != null ? file.console : openExisting(file.name, false), false);
  }

  public static void rewrite(TextFile file) {
    if (file.prepareToOpen())
      file.open(openForText(file, false), true);
  }

  public static void append(TextFile file) {
    if (file.prepareToOpen())
      file.open(openForText(file, true), true);
  }

  public static void flush(TextFile file) {
    if (file.isWritable())
      file.flushBuffer();
  }

  /** Implements SetTextBuf. A `size` of 0 stands for that of `buffer`, which is not used. */
  public static void setBlockSize(TextFile file, Ptr buffer, long size) {
    file.blockSize =
        Sequence.checkSize(Math.max(size > 0 ? size : Storage.getAvailableBytes(buffer), 1));
  }

  public static void setLineEnding(TextFile file, AnsiString lineEnding) {
    file.lineEnding = AnsiString.toLatin1(lineEnding);
  }

  public static void close(TextFile file) {
    if (file.isOpen())
      file.release();
  }

  public static void close(BinaryFile file) {
    if (file.isOpen())
      file.release();
  }

  public static void erase(TextFile file) { eraseFile(file); }

  public static void erase(BinaryFile file) { eraseFile(file); }

  public static void rename(TextFile file, AnsiString name) {
    renameFile(file, AnsiString.toLatin1(name));
  }

  public static void rename(BinaryFile file, AnsiString name) {
    renameFile(file, AnsiString.toLatin1(name));
  }

  public static void nameIfUnnamed(TextFile file) {
    if (file.name == null)
      file.name = createTemporaryFile();
  }

  public static void nameIfUnnamed(BinaryFile file) {
    if (file.name == null)
      file.name = createTemporaryFile();
  }

  public static void makeDirectory(AnsiString name) {
    if (Io.hasError() || name == null)
      return;
    File target = FileNames.resolve(name.toString());
    if (!target.mkdir())
      setCreationError(target);
  }

  public static void removeDirectory(AnsiString name) {
    if (Io.hasError() || name == null)
      return;
    File target = FileNames.resolve(name.toString());
    if (name.toString().equals("."))
      Io.setError(IS_CURRENT_DIRECTORY);
    else if (!target.isDirectory() || !target.delete())
      setAccessError(target);
  }

  public static void changeDirectory(AnsiString name) {
    if (Io.hasError() || name == null)
      return;
    File target = FileNames.resolve(name.toString());
    try {
      if (target.isDirectory() && target.canExecute())
        FileNames.changeDirectory(name.toString());
      else
        Io.setError(target.exists() ? Io.ACCESS_DENIED : Io.PATH_NOT_FOUND);
    } catch (IOException failure) {
      Io.setError(Io.PATH_NOT_FOUND);
    }
  }

  public static AnsiString getCurrentDirectory() {
    return AnsiString.ofLatin1(FileNames.getCurrentDirectory());
  }

  /** Returns null if `name` cannot be opened. */
  static Device openExisting(String name, boolean forUpdate) {
    if (name.isEmpty())
      return new Device(Device.INPUT);
    File file = FileNames.resolve(name);
    try {
      if (file.exists())
        return Device.openRandomAccess(file, forUpdate);
      setAccessError(file);
    } catch (IOException failure) {
      if (!forUpdate && file.isDirectory() && file.canRead())
        return new Device();
      setAccessError(file);
    }
    return null;
  }

  /** Returns null if `name` cannot be opened. */
  static Device createForUpdate(String name) {
    if (name.isEmpty())
      return new Device(Device.OUTPUT);
    File file = FileNames.resolve(name);
    try {
      Device.openOutput(file, false).close();
      return Device.openRandomAccess(file, true);
    } catch (IOException failure) {
      setCreationError(file);
      return null;
    }
  }

  private static Device openForText(TextFile text, boolean append) {
    if (text.console != null)
      return text.console;
    if (text.name.isEmpty())
      return new Device(Device.OUTPUT);
    File file = FileNames.resolve(text.name);
    try {
      if (!append || file.exists())
        return Device.openOutput(file, append);
      setAccessError(file);
    } catch (IOException failure) {
      setCreationError(file);
    }
    return null;
  }

  private static void eraseFile(PascalFile file) {
    if (!isNamedAndClosed(file))
      return;
    File target = FileNames.resolve(file.name);
    if (target.isDirectory())
      Io.setError(Io.FILE_NOT_FOUND);
    else if (!target.delete())
      setAccessError(target);
  }

  private static void renameFile(PascalFile file, String name) {
    if (!isNamedAndClosed(file))
      return;
    File source = FileNames.resolve(file.name);
    if (RawFile.rename(file.name, name))
      file.name = name;
    else if (name.isEmpty())
      Io.setError(Io.FILE_NOT_FOUND);
    else if (source.exists())
      setCreationError(FileNames.resolve(name));
    else
      setAccessError(source);
  }

  private static boolean isNamedAndClosed(PascalFile file) {
    if (!Io.hasError() && (file.name == null || file.device != null))
      Io.setError(Io.NOT_ASSIGNED);
    return !Io.hasError();
  }

  private static void setAccessError(File file) {
    File parent = file.getParentFile();
    boolean isDenied = file.exists() || parent != null && parent.isFile();
    Io.setError(isDenied ? Io.ACCESS_DENIED : Io.FILE_NOT_FOUND);
  }

  private static void setCreationError(File file) {
    File parent = file.getParentFile();
    Io.setError(parent == null || parent.exists() ? Io.ACCESS_DENIED : Io.FILE_NOT_FOUND);
  }

  /** Returns the name of a new temporary file, or null on failure. */
  private static synchronized String createTemporaryFile() {
    try {
      if (temporaryDirectory == null) {
        temporaryDirectory = Files.createTempDirectory("pascal").toFile();
        Io.addCleanUp(new TemporaryDirectoryRemover(temporaryDirectory));
      }
      File file = new File(temporaryDirectory, Integer.toString(++temporaryFileCount));
      Files.createFile(file.toPath());
      return Host.encode(file.getPath());
    } catch (IOException failure) {
      Io.setError(Io.ACCESS_DENIED);
      return null;
    }
  }

  private record TemporaryDirectoryRemover(File directory) implements Runnable {
    @Override
    public void run() {
      File[] files = directory.listFiles();
      for (int i = 0; files != null && i < files.length; i++)
        files[i].delete();
      directory.delete();
    }
  }
}
