package pasj.rt;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;

/** Sets the terminal's mode and queries its size through stty, since a JVM has no ioctl. */
final class Terminal implements Runnable {
  /** Unbuffered input without echo. Ctrl-C is the only key that sends a signal. */
  private static final String RAW_MODE =
      "-icanon -echo -icrnl -inlcr -ixon -iexten min 1 time 0 susp undef quit undef";

  final boolean hasInput = Device.isTerminal(Device.INPUT);
  final boolean hasOutput = Device.isTerminal(Device.OUTPUT);
  int columns = 80;
  int rows = 25;

  private final Device output = new Device(Device.OUTPUT);
  /** The original mode, in the format of `stty -g`; null if it is unchanged. */
  private String savedMode;
  private boolean interruptible = true;
  /** Whether non-default colours are active. */
  volatile boolean coloured;

  Terminal() {
    if (!hasInput && !hasOutput)
      return;
    Io.addCleanUp(this);
    String[] response = runShell("stty -g && stty size").split("\\s");
    if (response.length != 3)
      return;
    savedMode = response[0];
    runShell("stty " + RAW_MODE + (hasOutput ? " -opost" : ""));
    if (hasOutput && Integer.parseInt(response[1]) > 0 && Integer.parseInt(response[2]) > 0) {
      rows = Integer.parseInt(response[1]);
      columns = Integer.parseInt(response[2]);
    }
  }

  /** Writes `text`, which has one char for each byte. */
  void send(String text) {
    if (!text.isEmpty())
      output.write(text.getBytes(StandardCharsets.ISO_8859_1), 0, text.length());
  }

  /** Ctrl-C ends the program if `isInterruptible`, and is an ordinary key otherwise. */
  void setInterruptible(boolean isInterruptible) {
    if (isInterruptible == interruptible || savedMode == null)
      return;
    interruptible = isInterruptible;
    runShell(isInterruptible ? "stty isig" : "stty -isig");
  }

  /** Restores the terminal's mode. As in native code, the colours stay after a normal end. */
  @Override
  public void run() {
    if (coloured && Io.isSignalPending)
      send("\033[m");
    if (savedMode != null)
      runShell("stty " + savedMode);
  }

  /** Runs `command` with the terminal as its input. Returns its output, or "" on failure. */
  private String runShell(String command) {
    // A second Ctrl-C must not stop the command that restores the terminal.
    ProcessBuilder builder = new ProcessBuilder("/bin/sh", "-c", "trap '' INT; " + command);
    builder.redirectError(ProcessBuilder.Redirect.DISCARD);
    if (hasInput)
      builder.redirectInput(ProcessBuilder.Redirect.INHERIT);
    else
      builder.redirectInput(new File("/dev/tty"));
    try {
      Process process = builder.start();
      String commandOutput =
          new String(process.getInputStream().readAllBytes(), StandardCharsets.US_ASCII);
      return process.waitFor() == 0 ? commandOutput : "";
    } catch (IOException | InterruptedException failure) {
      return "";
    }
  }
}
