package pasj.rt;

/** Translates terminal escape sequences to PC scan codes. */
final class ScanCodes {
  static final int UNKNOWN = -1;

  private static final int F1 = 59;
  private static final int F11 = 133;
  private static final int HOME = 71;
  private static final int END = 79;
  /** The keyboard's rows, whose codes count up from 16, 30, 44 and, with Alt, from 120. */
  private static final String[] ROWS = {"qwertyuiop", "asdfghjkl", "zxcvbnm", "1234567890-="};
  private static final int[] ROW_STARTS = {16, 30, 44, 120};

  private ScanCodes() {}

  /** Returns the scan code for `sequence`, which excludes the initial escape, or UNKNOWN. */
  static int of(String sequence) {
    char last = sequence.charAt(sequence.length() - 1);
    if (sequence.length() == 1)
      return getAltCode(last);
    if (sequence.startsWith("[["))
      return last >= 'A' && last <= 'E' ? F1 + last - 'A' : UNKNOWN;
    int[] numbers = AnsiCodes.parseParameters(sequence.substring(1, sequence.length() - 1));
    int unmodifiedCode = last == '~' ? getNumberCode(numbers[0]) : getLetterCode(last);
    boolean control = numbers.length > 1 && numbers[1] == 5;
    return control ? getControlCode(unmodifiedCode) : unmodifiedCode;
  }

  private static int getAltCode(char key) {
    for (int row = 0; row < ROWS.length; row++) {
      if (ROWS[row].indexOf(key) >= 0)
        return ROW_STARTS[row] + ROWS[row].indexOf(key);
    }
    return UNKNOWN;
  }

  private static int getLetterCode(char letter) {
    return switch (letter) {
      case 'A' -> 72; // Up
      case 'B' -> 80; // Down
      case 'C' -> 77; // Right
      case 'D' -> 75; // Left
      case 'F' -> END;
      case 'H' -> HOME;
      case 'P', 'Q', 'R', 'S' -> F1 + letter - 'P';
      case 'Z' -> 15; // Shift-Tab
      default -> UNKNOWN;
    };
  }

  private static int getNumberCode(int number) {
    return switch (number) {
      case 1, 7 -> HOME;
      case 2 -> 82; // Insert
      case 3 -> 83; // Delete
      case 4, 8 -> END;
      case 5 -> 73; // Page Up
      case 6 -> 81; // Page Down
      case 11, 12, 13, 14, 15 -> F1 + number - 11;
      case 17, 18, 19, 20, 21 -> F1 + number - 12;
      case 23, 24 -> F11 + number - 23;
      default -> UNKNOWN;
    };
  }

  private static int getControlCode(int unmodifiedCode) {
    return switch (unmodifiedCode) {
      case 75 -> 115;
      case 77 -> 116;
      case END -> 117;
      case 81 -> 118;
      case HOME -> 119;
      case 73 -> 132;
      default -> unmodifiedCode;
    };
  }
}
