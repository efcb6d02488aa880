package pasj.rt;

import java.util.Arrays;

/** The device of a text file after AssignCrt: writes to the window and reads edited lines. */
final class CrtDevice extends Device {
  private static final char BELL = 7;
  private static final char ESCAPE = 27;
  private static final int MAX_LINE_LENGTH = 255;

  private final Screen screen;
  private final Keyboard keyboard;
  private final boolean readsTerminal;
  /** The incomplete escape sequence that the program has written so far. */
  private final StringBuilder sequence = new StringBuilder();

  CrtDevice(Screen screen, Keyboard keyboard, boolean readsTerminal) {
    super(OUTPUT);
    this.screen = screen;
    this.keyboard = keyboard;
    this.readsTerminal = readsTerminal;
  }

  /** True even for a pipe, since text and cursor movements must stay in order. */
  @Override
  boolean isInteractive() {
    return true;
  }

  @Override
  void write(byte[] bytes, int start, int count) {
    synchronized (Crt.class) {
      Crt.applyTextAttr();
      for (int i = start; i < start + count; i++)
        write(bytes[i] & 0xFF);
      screen.flush();
    }
  }

  @Override
  int read(byte[] bytes, int start, int count) {
    Io.flushConsole();
    byte[] input = readsTerminal ? editLine() : keyboard.readChunk();
    System.arraycopy(input, 0, bytes, start, input.length);
    return input.length;
  }

  private byte[] editLine() {
    byte[] line = new byte[MAX_LINE_LENGTH + 1];
    int length = 0;
    Crt.applyTextAttr();
    while (length == 0 || line[length - 1] != '\n') {
      screen.flush();
      int key = Crt.readKeyCode();
      if (key < 0)
        break;
      if (key == 0) {
        keyboard.readKey();
      } else if (key == '\r' || key == '\n') {
        write(line[length++] = '\n');
      } else if (key == '\b') {
        if (length > 0)
          for (char character : "\b \b".toCharArray())
            write(character);
        length = Math.max(length - 1, 0);
      } else if (key != ESCAPE && length < MAX_LINE_LENGTH) {
        line[length++] = (byte)key;
        write(key);
      }
    }
    screen.flush();
    return Arrays.copyOf(line, length);
  }

  private void write(int character) {
    if (sequence.length() > 0 || character == ESCAPE) {
      continueSequence((char)character);
      return;
    }
    switch (character) {
    case BELL -> screen.put(BELL);
    case '\b' -> {
      screen.send("\b");
      screen.x = Math.max(screen.x - 1, 1);
    }
    case '\t' -> {
      // Not the next tab stop, but where Free Pascal goes.
      for (int i = 9 - (screen.x - 1 & 8); i > 0; i--)
        screen.put(' ');
    }
    case '\n' -> Crt.startNewLine();
    case '\r' -> screen.moveTo(Crt.windMinX, screen.y);
    default -> print(character);
    }
  }

  private void print(int character) {
    // A tab or a bell may have moved the cursor past the right edge.
    if (screen.x > Crt.windMaxX)
      Crt.startNewLine();
    screen.put(character);
    if (screen.x > Crt.windMaxX)
      Crt.startNewLine();
  }

  /**
   * Appends `next`. Executes a complete colour or cursor sequence, and prints any other as text.
   */
  private void continueSequence(char next) {
    sequence.append(next);
    int length = sequence.length();
    if (length == 1 || (length == 2 ? next == '[' : next == ';' || next >= '0' && next <= '9'))
      return;
    String text = sequence.toString();
    sequence.setLength(0);
    if (length == 2 ||
        !executeCommand(next, AnsiCodes.parseParameters(text.substring(2, length - 1)))) {
      for (int i = 0; i < length; i++)
        print(text.charAt(i));
    }
  }

  private boolean executeCommand(char command, int[] parameters) {
    int distance = Math.max(parameters[0], 1);
    int x = Crt.whereX() & 0xFF;
    int y = Crt.whereY() & 0xFF;
    switch (command) {
    case 'm' -> Crt.setTextAttr((byte)AnsiCodes.applyColour(Crt.textAttr & 0xFF, parameters));
    case 'H', 'f' -> Crt.moveClamped(parameters.length > 1 ? parameters[1] : 1, parameters[0]);
    case 'A' -> Crt.moveClamped(x, y - distance);
    case 'B' -> Crt.moveClamped(x, y + distance);
    case 'C' -> Crt.moveClamped(x + distance, y);
    case 'D' -> Crt.moveClamped(x - distance, y);
    case 'J' -> Crt.clrScr();
    case 'K' -> Crt.clrEol();
    default -> {
      return false;
    }
    }
    return true;
  }
}
