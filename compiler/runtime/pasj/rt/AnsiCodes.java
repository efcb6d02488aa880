package pasj.rt;

/** Formats the ANSI escape sequences for colours and cursor movement as Free Pascal's Crt does. */
final class AnsiCodes {
  static final String CSI = "\033[";
  /** Light grey on black. An attribute is blink, background, brightness and foreground: 1+3+1+3. */
  static final int NORMAL = 0x07;
  static final int BRIGHT = 0x08;
  static final int BACKGROUND = 0x70;
  static final int BLINK = 0x80;

  private AnsiCodes() {}

  static String formatColour(int attribute, int previous) {
    if (attribute == previous)
      return "";
    if (attribute == NORMAL)
      return CSI + "m";
    StringBuilder codes = new StringBuilder(previous == NORMAL ? "" : ";0");
    if ((attribute & BRIGHT) != 0)
      codes.append(";1");
    if ((attribute & BLINK) != 0)
      codes.append(";5");
    if ((attribute & NORMAL) != NORMAL)
      codes.append(";3").append(swapRedAndBlue(attribute));
    if ((attribute & BACKGROUND) != 0)
      codes.append(";4").append(swapRedAndBlue(attribute >> 4));
    return CSI + codes.substring(1) + "m";
  }

  /** Returns `attribute` after applying the SGR parameters `codes`. */
  static int applyColour(int attribute, int[] codes) {
    int result = attribute;
    for (int code : codes) {
      if (code == 0)
        result = NORMAL;
      else if (code == 1)
        result |= BRIGHT;
      else if (code == 5)
        result |= BLINK;
      else if (code >= 30 && code <= 37)
        result = result & ~NORMAL | swapRedAndBlue(code - 30);
      else if (code >= 40 && code <= 47)
        result = result & ~BACKGROUND | swapRedAndBlue(code - 40) << 4;
    }
    return result;
  }

  static String formatRelativeMove(int fromX, int fromY, int x, int y) {
    if (y == fromY) {
      if (x == fromX)
        return "";
      return x == 1 ? "\r" : CSI + Math.abs(x - fromX) + (x > fromX ? "C" : "D");
    }
    if (x == fromX)
      return CSI + Math.abs(y - fromY) + (y > fromY ? "B" : "A");
    return x == 1 && y == fromY + 1 ? "\r\n" : formatAbsoluteMove(x, y);
  }

  static String formatAbsoluteMove(int x, int y) { return CSI + y + ";" + x + "H"; }

  /** Parses the semicolon-separated `text`. Returns at least one number; an omitted one is 0. */
  static int[] parseParameters(String text) {
    String[] parts = text.split(";", -1);
    int[] numbers = new int[parts.length];
    for (int i = 0; i < parts.length; i++) {
      for (char digit : parts[i].toCharArray())
        numbers[i] = numbers[i] * 10 + digit - '0';
    }
    return numbers;
  }

  /** A PC has blue in the lowest bit of a colour, and a terminal has red. */
  private static int swapRedAndBlue(int colour) {
    return (colour & 1) << 2 | colour & 2 | (colour & 4) >> 2;
  }
}
