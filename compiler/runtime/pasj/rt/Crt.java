package pasj.rt;

/**
 * The unit Crt: a text window on an ANSI terminal, and its keyboard. The lock of this class guards
 * the screen.
 */
public final class Crt {
  public static byte textAttr = AnsiCodes.NORMAL;
  public static boolean checkBreak = true;
  public static int windMinX;
  public static int windMinY;
  public static int windMaxX;
  public static int windMaxY;
  /** The window's corners, zero-based, with the row in the high byte. */
  public static short windMin;
  public static short windMax;
  public static int screenWidth;
  public static int screenHeight;

  private static Terminal terminal;
  private static Screen screen;
  private static Keyboard keyboard;
  private static CrtDevice device;

  private Crt() {}

  /** Initializes the terminal and redirects Input and Output to it. Must be called first. */
  public static void start() {
    Io.flushConsole();
    terminal = new Terminal();
    screen = new Screen(terminal);
    keyboard = new Keyboard(terminal.hasInput);
    device = new CrtDevice(screen, keyboard, terminal.hasInput);
    screenWidth = terminal.columns;
    screenHeight = terminal.rows;
    setWindow(1, 1, screenWidth, screenHeight);
    if (terminal.hasOutput)
      queryCursorPosition();
    assign(Io.getInput());
    FileSystem.reset(Io.getInput());
    assign(Io.getOutput());
    FileSystem.rewrite(Io.getOutput());
  }

  public static void assign(TextFile file) {
    FileSystem.assign(file, null);
    file.console = device;
  }

  public static boolean keyPressed() {
    terminal.setInterruptible(checkBreak);
    return keyboard.isKeyPressed();
  }

  public static byte readKey() {
    Io.flushConsole();
    return (byte)Math.max(readKeyCode(), 0);
  }

  public static void delay(short millis) {
    terminal.setInterruptible(checkBreak);
    Clock.sleep(millis & 0xFFFF);
  }

  /** As in Free Pascal, does nothing if `attribute` is active, even after TextAttr was assigned. */
  public static synchronized void setTextAttr(byte attribute) {
    if (screen.isActiveAttribute(attribute & 0xFF))
      return;
    textAttr = attribute;
    applyTextAttr();
    screen.flush();
  }

  public static synchronized void window(byte left, byte top, byte right, byte bottom) {
    int x1 = left & 0xFF;
    int y1 = top & 0xFF;
    int x2 = right & 0xFF;
    int y2 = bottom & 0xFF;
    if (x1 < 1 || y1 < 1 || x1 > x2 || y1 > y2 || x2 > screenWidth || y2 > screenHeight)
      return;
    setWindow(x1, y1, x2, y2);
    gotoXY((byte)1, (byte)1);
  }

  public static synchronized void fullWindow() { setWindow(1, 1, screenWidth, screenHeight); }

  /** Moves the cursor, unless (`column`, `row`) is outside the window. */
  public static synchronized void gotoXY(byte column, byte row) {
    int x = (column & 0xFF) + windMinX - 1;
    int y = (row & 0xFF) + windMinY - 1;
    if (x == 0)
      screen.restoreCursor();
    else if (x >= windMinX && x <= windMaxX && y >= windMinY && y <= windMaxY)
      screen.moveTo(x, y);
    screen.flush();
  }

  public static byte whereX() { return (byte)(screen.x - windMinX + 1); }

  public static byte whereY() { return (byte)(screen.y - windMinY + 1); }

  public static synchronized void clrScr() {
    applyTextAttr();
    if (isFullWindow()) {
      screen.sendToTerminal(AnsiCodes.CSI + "H" + AnsiCodes.CSI + "2J");
      for (int row = 1; row <= screenHeight; row++)
        screen.recordClear(row, 1, screenWidth);
      screen.x = 1;
      screen.y = 1;
    } else {
      for (int row = windMinY; row <= windMaxY; row++)
        screen.writeSpaces(row, windMinX, windMaxX);
      screen.moveTo(windMinX, windMinY);
    }
    screen.flush();
  }

  public static synchronized void clrEol() {
    applyTextAttr();
    if (windMaxX == screenWidth) {
      screen.sendToTerminal(AnsiCodes.CSI + "K");
      screen.recordClear(screen.y, screen.x, windMaxX);
    } else {
      // As in Free Pascal, the text reappears when the window next scrolls.
      screen.send(" ".repeat(Math.max(windMaxX - screen.x + 1, 0)));
      screen.restoreCursor();
    }
    screen.flush();
  }

  public static synchronized void insLine() {
    scroll(windMaxY, screen.y);
    screen.flush();
  }

  public static synchronized void delLine() {
    scroll(screen.y, windMaxY);
    screen.flush();
  }

  /** Sends `sequence`, which must not move the cursor. */
  public static synchronized void send(AnsiString sequence) {
    terminal.send(AnsiString.toLatin1(sequence));
  }

  /** Waits for a key. Returns -1 at the end of the input. */
  static int readKeyCode() {
    terminal.setInterruptible(checkBreak);
    return keyboard.readKey();
  }

  /** Activates TextAttr, which the program may have assigned directly. */
  static void applyTextAttr() { screen.activateAttribute(textAttr & 0xFF); }

  /** Moves the cursor to (`column`, `row`), clamped to the window. */
  static void moveClamped(int column, int row) {
    screen.moveTo(windMinX + Sequence.clamp(column - 1, windMaxX - windMinX),
                  windMinY + Sequence.clamp(row - 1, windMaxY - windMinY));
  }

  static void startNewLine() {
    if (screen.y < windMaxY) {
      screen.moveTo(windMinX, screen.y + 1);
    } else if (isFullWindow()) {
      screen.send("\n\r");
      screen.recordScrollUp();
      screen.x = 1;
    } else {
      scroll(windMinY, windMaxY);
      screen.moveTo(windMinX, windMaxY);
    }
  }

  private static void scroll(int removedRow, int blankRow) {
    screen.scroll(removedRow, blankRow, windMinX, windMaxX, textAttr & 0xFF);
  }

  private static boolean isFullWindow() {
    return windMinX == 1 && windMinY == 1 && windMaxX == screenWidth && windMaxY == screenHeight;
  }

  private static void setWindow(int left, int top, int right, int bottom) {
    windMinX = left;
    windMinY = top;
    windMaxX = right;
    windMaxY = bottom;
    windMin = (short)(top - 1 << 8 | left - 1);
    windMax = (short)(Math.min(bottom - 1, 0xFF) << 8 | Math.min(right - 1, 0xFF));
  }

  private static void queryCursorPosition() {
    if (terminal.hasInput)
      terminal.send(AnsiCodes.CSI + "6n");
    int[] position = terminal.hasInput ? keyboard.readCursorReport() : null;
    if (position != null && position.length == 2) {
      screen.y = 1 + Sequence.clamp(position[0] - 1, screenHeight - 1);
      screen.x = 1 + Sequence.clamp(position[1] - 1, screenWidth - 1);
    } else {
      terminal.send(AnsiCodes.CSI + "H");
    }
    terminal.send(AnsiCodes.CSI + "m");
  }
}
