package pasj.rt;

import java.util.Arrays;

/**
 * A mirror of the terminal's contents, from which a window is redrawn when it scrolls. Coordinates
 * are one-based and absolute. Redirected output receives the text, and a line feed for each move to
 * the next row, much as from Free Pascal.
 */
final class Screen {
  /** The value of `activeAttribute` when the terminal's attribute is unknown. */
  private static final int UNKNOWN_ATTRIBUTE = 0xFF;

  int x = 1;
  int y = 1;

  private final Terminal terminal;
  /** The attribute in the high byte and the character in the low one; 0 until first written. */
  private final char[][] characterGrid;
  private final StringBuilder pendingOutput = new StringBuilder();
  private int activeAttribute = AnsiCodes.NORMAL;

  Screen(Terminal terminal) {
    this.terminal = terminal;
    characterGrid = new char[terminal.rows + 1][terminal.columns + 1];
  }

  void flush() {
    terminal.coloured = terminal.hasOutput && activeAttribute != AnsiCodes.NORMAL;
    terminal.send(pendingOutput.toString());
    pendingOutput.setLength(0);
  }

  /** Queues `text` for output without updating the mirror. */
  void send(String text) { pendingOutput.append(text); }

  void sendToTerminal(String text) {
    if (terminal.hasOutput)
      send(text);
  }

  boolean isActiveAttribute(int attribute) { return attribute == activeAttribute; }

  void activateAttribute(int attribute) {
    sendToTerminal(AnsiCodes.formatColour(attribute, activeAttribute));
    activeAttribute = attribute;
  }

  void moveTo(int newX, int newY) {
    if (terminal.hasOutput)
      send(AnsiCodes.formatRelativeMove(x, y, newX, newY));
    else if (newY == y + 1)
      send("\n");
    x = newX;
    y = newY;
  }

  /** Resynchronizes the terminal's cursor with `x` and `y` after untracked output. */
  void restoreCursor() { sendToTerminal(AnsiCodes.formatAbsoluteMove(x, y)); }

  /** Writes `character` in the active attribute, ignoring the window's bounds. */
  void put(int character) {
    pendingOutput.append((char)character);
    if (y < characterGrid.length && x < characterGrid[y].length)
      characterGrid[y][x] = packCharacter(character, activeAttribute);
    x++;
  }

  /** Records that the terminal has cleared columns `left`..`right` of `row`. */
  void recordClear(int row, int left, int right) {
    if (left <= right)
      Arrays.fill(characterGrid[row], left, right + 1, packCharacter(' ', activeAttribute));
  }

  /** Records that the terminal has scrolled up by one row. */
  void recordScrollUp() {
    char[] top = characterGrid[1];
    System.arraycopy(characterGrid, 2, characterGrid, 1, terminal.rows - 1);
    characterGrid[terminal.rows] = top;
    recordClear(terminal.rows, 1, terminal.columns);
  }

  void writeSpaces(int row, int left, int right) {
    moveTo(left, row);
    while (x <= right)
      put(' ');
  }

  /**
   * Shifts the rows between `blankRow` and `removedRow` by one towards `removedRow`, and clears
   * `blankRow`.
   */
  void scroll(int removedRow, int blankRow, int left, int right, int attribute) {
    int oldX = x;
    int oldY = y;
    int step = blankRow > removedRow ? 1 : -1;
    for (int row = removedRow; row != blankRow; row += step) {
      moveTo(left, row);
      activeAttribute = UNKNOWN_ATTRIBUTE;
      for (int column = left; column <= right; column++) {
        activateAttribute(characterGrid[row + step][column] >> 8);
        put(characterGrid[row + step][column] & 0xFF);
      }
    }
    send(AnsiCodes.formatColour(attribute, UNKNOWN_ATTRIBUTE));
    activeAttribute = attribute;
    writeSpaces(blankRow, left, right);
    moveTo(oldX, oldY);
  }

  private static char packCharacter(int character, int attribute) {
    return (char)(attribute << 8 | character);
  }
}
