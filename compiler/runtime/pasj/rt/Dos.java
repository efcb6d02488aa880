package pasj.rt;

import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;

/** Host services for the unit Dos: clock, environment and directories. */
public final class Dos {
  private static final int READ_ONLY = 0x01;
  private static final int HIDDEN = 0x02;
  private static final int SYSTEM = 0x04;
  private static final int DIRECTORY = 0x10;
  private static final int FIRST_YEAR = 1980;

  private Dos() {}

  /** Returns the local time as the decimal digits YYYYMMDDhhmmssCC, with C for hundredths. */
  public static long getLocalTime() {
    LocalDateTime now = LocalDateTime.now();
    long digits = now.getYear();
    for (int component : new int[] {now.getMonthValue(), now.getDayOfMonth(), now.getHour(),
                                    now.getMinute(), now.getSecond(), now.getNano() / 10_000_000}) {
      digits = digits * 100 + component;
    }
    return digits;
  }

  public static AnsiString getVariable(AnsiString name) {
    String prefix = AnsiString.toLatin1(name) + "=";
    for (String entry : Host.getEnvironment()) {
      if (entry.startsWith(prefix))
        return AnsiString.ofLatin1(entry.substring(prefix.length()));
    }
    return null;
  }

  public static int getVariableCount() { return Host.getEnvironment().size(); }

  /** Returns NAME=VALUE for the one-based `index`, or null if that is out of range. */
  public static AnsiString getVariableEntry(int index) {
    boolean exists = index >= 1 && index <= getVariableCount();
    return exists ? AnsiString.ofLatin1(Host.getEnvironment().get(index - 1)) : null;
  }

  /** Returns the names in `directory`, each followed by a slash; empty if it is unreadable. */
  public static AnsiString listDirectory(AnsiString directory) {
    StringBuilder names = new StringBuilder("./../");
    Path path = FileNames.resolvePath(AnsiString.toLatin1(directory));
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(path)) {
      for (Path entry : entries)
        names.append(new File(FileNames.getName(entry)).getName()).append('/');
    } catch (IOException | DirectoryIteratorException unreadable) {
      return null;
    }
    return AnsiString.ofLatin1(names.toString());
  }

  public static AnsiString getFileName(TextFile file) {
    return file.name == null ? null : AnsiString.ofLatin1(file.name);
  }

  public static AnsiString getFileName(BinaryFile file) {
    return file.name == null ? null : AnsiString.ofLatin1(file.name);
  }

  /** Returns the attribute bits of `path`, or -1 if it does not exist. */
  public static int getAttributes(AnsiString path) {
    File file = resolveFile(path);
    if (path == null || !file.exists())
      return -1;
    String name = file.getName();
    boolean hidden = name.startsWith(".");
    return (file.isDirectory() ? DIRECTORY
            : file.isFile()    ? 0
                               : SYSTEM) |
        (file.canWrite() ? 0 : READ_ONLY) | (hidden ? HIDDEN : 0);
  }

  public static long getSize(AnsiString path) {
    Io.flushCompleteBlocks();
    return resolveFile(path).length();
  }

  /** Returns the modification time of `path`, in the format of PackTime. */
  public static int getTime(AnsiString path) {
    LocalDateTime time = LocalDateTime.ofInstant(
        Instant.ofEpochMilli(resolveFile(path).lastModified()), ZoneId.systemDefault());
    return time.getYear() - FIRST_YEAR << 25 | time.getMonthValue() << 21 |
        time.getDayOfMonth() << 16 | time.getHour() << 11 | time.getMinute() << 5 |
        time.getSecond() / 2;
  }

  public static boolean setTime(AnsiString path, int packed) {
    try {
      LocalDateTime time =
          LocalDateTime.of(FIRST_YEAR + (packed >>> 25), packed >> 21 & 15, packed >> 16 & 31,
                           packed >> 11 & 31, packed >> 5 & 63, (packed & 31) * 2);
      return resolveFile(path).setLastModified(time.atZone(ZoneId.systemDefault()).toEpochSecond() *
                                               1000);
    } catch (DateTimeException noSuchTime) {
      return false;
    }
  }

  /** Drive 0 is the disk of the current directory; there are no others. */
  public static long getDiskFree(byte drive) {
    return drive == 0 ? FileNames.resolve(".").getUsableSpace() : -1;
  }

  public static long getDiskSize(byte drive) {
    return drive == 0 ? FileNames.resolve(".").getTotalSpace() : -1;
  }

  static File resolveFile(AnsiString path) { return FileNames.resolve(AnsiString.toLatin1(path)); }
}
