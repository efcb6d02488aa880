package pasj.rt;

import java.nio.charset.StandardCharsets;
import java.util.Queue;

/**
 * The device of Input while a window is open: each line comes from the window or from standard
 * input.
 */
final class GraphInput extends Device {
  private static final int MAX_LINE_LENGTH = 255;

  private final Keyboard keyboard;
  private final Device echo = new Device(OUTPUT);
  private final StringBuilder line = new StringBuilder();
  /** End of file is reported only after data, since a desktop starts programs with empty input. */
  private boolean hadData = Io.getInput().limit > 0;

  private GraphInput(Keyboard keyboard) {
    super(INPUT);
    this.keyboard = keyboard;
  }

  static void install() {
    Device device = Io.getInput().device;
    if (device == null || !device.isStandard() || device instanceof GraphInput)
      return;
    boolean isTerminal = isTerminal(INPUT);
    boolean hasCrt = Keyboard.activeInstance != null;
    if (!hasCrt || !isTerminal) // On a terminal, Crt reads lines from both key sources itself.
      Io.getInput().device =
          new GraphInput(hasCrt ? Keyboard.activeInstance : new Keyboard(isTerminal));
  }

  @Override
  int read(byte[] bytes, int start, int count) {
    Io.flushConsole();
    byte[] input = awaitInput();
    System.arraycopy(input, 0, bytes, start, input.length);
    return input.length;
  }

  private byte[] awaitInput() {
    for (boolean hasEnded = false; Keyboard.windowKeys != null; Clock.sleep(Keyboard.POLL_MILLIS)) {
      if (!hasEnded && keyboard.hasChunk()) {
        byte[] chunk = keyboard.readChunk();
        hadData |= chunk.length > 0;
        if (hadData)
          return chunk;
        hasEnded = true;
      }
      if (editLine(Keyboard.windowKeys)) {
        byte[] lineBytes = line.toString().getBytes(StandardCharsets.ISO_8859_1);
        line.setLength(0);
        return lineBytes;
      }
    }
    return keyboard.readChunk();
  }

  /** Consumes the pending `keys`. Returns true if they complete the line. */
  private boolean editLine(Queue<Integer> keys) {
    while (!keys.isEmpty()) {
      int key = keys.remove();
      if (key == '\r') {
        append('\n');
        return true;
      }
      if (key == '\b' && line.length() > 0) {
        line.setLength(line.length() - 1);
        echoText("\b \b");
      } else if (key >= ' ' && key <= 0xFF && line.length() < MAX_LINE_LENGTH) {
        append((char)key);
      }
    }
    return false;
  }

  private void append(char key) {
    line.append(key);
    echoText(String.valueOf(key));
  }

  private void echoText(String text) {
    if (echo.isInteractive())
      echo.write(text.getBytes(StandardCharsets.ISO_8859_1), 0, text.length());
  }
}
