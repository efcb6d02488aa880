package pasj.rt;

import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.nio.charset.StandardCharsets;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Translates the window's key events to PC keyboard codes. */
final class GraphKeys extends KeyAdapter {
  private static final char ESCAPE = 27;
  private static final char DELETE = 127;

  /** In the form of Keyboard.windowKeys. */
  final Queue<Integer> keyQueue = new ConcurrentLinkedQueue<>();

  @Override
  public void keyPressed(KeyEvent event) {
    int scanCode = getScanCode(event);
    if (scanCode != ScanCodes.UNKNOWN)
      keyQueue.add(scanCode << 8);
  }

  /** Queues a non-ASCII character as UTF-8, as a terminal sends it. */
  @Override
  public void keyTyped(KeyEvent event) {
    char key = event.getKeyChar();
    if (key == 0 || key == DELETE || hasAlt(event) || key == '\t' && event.isShiftDown())
      return;
    if (key == '\n' && !event.isControlDown())
      key = '\r';
    for (byte utf8Byte : String.valueOf(key).getBytes(StandardCharsets.UTF_8))
      keyQueue.add(utf8Byte & 0xFF);
  }

  /** AltGr, which produces characters, can be reported as Ctrl+Alt. */
  private static boolean hasAlt(KeyEvent event) {
    return event.isAltDown() && !event.isControlDown() && !event.isAltGraphDown();
  }

  /** Formats the key of `event` as a terminal escape sequence, which ScanCodes translates. */
  private static int getScanCode(KeyEvent event) {
    int key = event.getKeyCode();
    if (key >= KeyEvent.VK_F1 && key <= KeyEvent.VK_F12)
      return getFunctionKeyCode(key - KeyEvent.VK_F1, event);
    if (key == KeyEvent.VK_TAB && event.isShiftDown())
      return ScanCodes.of("[Z");
    String modifier = event.isControlDown() ? ";5" : "";
    String cursorKey = getCursorSequence(key);
    if (cursorKey != null)
      return ScanCodes.of("[" + cursorKey.charAt(0) + modifier + cursorKey.charAt(1));
    if (hasAlt(event) && key > ESCAPE && key <= KeyEvent.VK_Z)
      return ScanCodes.of(String.valueOf(Character.toLowerCase((char)key)));
    return ScanCodes.UNKNOWN;
  }

  private static String getCursorSequence(int key) {
    return key == KeyEvent.VK_UP || key == KeyEvent.VK_KP_UP  ? "1A"
    : key == KeyEvent.VK_DOWN || key == KeyEvent.VK_KP_DOWN   ? "1B"
    : key == KeyEvent.VK_RIGHT || key == KeyEvent.VK_KP_RIGHT ? "1C"
    : key == KeyEvent.VK_LEFT || key == KeyEvent.VK_KP_LEFT   ? "1D"
    : key == KeyEvent.VK_HOME                                 ? "1~"
    : key == KeyEvent.VK_INSERT                               ? "2~"
    : key == KeyEvent.VK_DELETE                               ? "3~"
    : key == KeyEvent.VK_END                                  ? "4~"
    : key == KeyEvent.VK_PAGE_UP                              ? "5~"
    : key == KeyEvent.VK_PAGE_DOWN                            ? "6~"
                                                              : null;
  }

  /** F1..F10 and F11..F12 each have consecutive codes for no modifier, Shift, Ctrl and Alt. */
  private static int getFunctionKeyCode(int index, KeyEvent event) {
    int modifierGroup = event.isAltDown()       ? 3
                        : event.isControlDown() ? 2
                        : event.isShiftDown()   ? 1
                                                : 0;
    if (index >= 10)
      return 133 + 2 * modifierGroup + index - 10;
    return (modifierGroup == 0 ? 59 : 74 + 10 * modifierGroup) + index;
  }
}
