package pasj.rt;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Runs other programs, for Exec and ExecuteProcess. Strings have one char for each byte. */
public final class Processes {
  private static final int CANNOT_START = 127;

  private Processes() {}

  /** Runs `path` and returns its exit code, or 127 if it cannot be started. */
  public static int execute(AnsiString path, AnsiString commandLine) {
    return run(path, splitArguments(AnsiString.toLatin1(commandLine)));
  }

  /** Like `execute`, but `arguments` is a sequence of zero-terminated strings. */
  public static int executeWithArguments(AnsiString path, AnsiString arguments) {
    return run(path, Host.splitZeroTerminated(AnsiString.toLatin1(arguments)));
  }

  private static int run(AnsiString path, List<String> command) {
    Io.flushCompleteBlocks();
    command.add(0, FileNames.makeAbsolute(AnsiString.toLatin1(path)));
    try {
      return createBuilder(command, FileNames.getCurrentDirectory()).inheritIO().start().waitFor();
    } catch (IOException | InterruptedException failure) {
      return CANNOT_START;
    }
  }

  /** ProcessBuilder encodes by the locale, so bytes outside ASCII go through a shell, in octal. */
  private static ProcessBuilder createBuilder(List<String> command, String directory) {
    if (Host.isLossless(directory + command) || File.separatorChar != '/') {
      List<String> decoded = new ArrayList<>();
      for (String argument : command)
        decoded.add(Host.decode(argument));
      return new ProcessBuilder(decoded).directory(FileNames.toFile(directory));
    }
    StringBuilder script = new StringBuilder("cd " + quote(directory) + " && exec");
    for (String argument : command)
      script.append(' ').append(quote(argument));
    StringBuilder octal = new StringBuilder();
    for (char character : script.toString().toCharArray()) {
      boolean isLiteral = character < 0x80 && character != '\\' && character != '%';
      octal.append(isLiteral ? String.valueOf(character) : String.format("\\%03o", (int)character));
    }
    return new ProcessBuilder("/bin/sh", "-c", "eval \"$(printf \"$1\")\"", "sh", octal.toString());
  }

  private static String quote(String word) { return "'" + word.replace("'", "'\\''") + "'"; }

  /** Splits `line` at spaces that are not between double quotes. */
  private static List<String> splitArguments(String line) {
    List<String> arguments = new ArrayList<>();
    for (int index = 0; index < line.length(); index++) {
      if (line.charAt(index) == ' ')
        continue;
      boolean quoted = line.charAt(index) == '"';
      int start = quoted ? index + 1 : index;
      int end = line.indexOf(quoted ? '"' : ' ', start);
      index = end < 0 ? line.length() : end;
      arguments.add(line.substring(start, index));
    }
    return arguments;
  }
}
