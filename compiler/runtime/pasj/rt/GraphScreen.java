package pasj.rt;

import java.util.Arrays;

/**
 * The pages and the palette of the unit Graph. A pixel holds a colour index. The window polls the
 * visible page on a timer, so drawing takes no lock. Callers must clip coordinates.
 */
public final class GraphScreen {
  /** Above this colour depth, a pixel holds RGB components instead of a palette index. */
  private static final int MAX_INDEX_BITS = 8;
  private static final int[] PALETTE = new int[1 << MAX_INDEX_BITS];

  static int width;
  static int height;
  private static int bits;
  private static int[][] pages;
  private static int[] activePage;
  private static int[] visiblePage;
  private static int backgroundColour;
  private static GraphWindow window;

  private GraphScreen() {}

  /** Sets the resolution and colour depth, and allocates blank pages. */
  public static synchronized void setMode(int columns, int rows, int bitsPerPixel, int pageCount) {
    width = columns;
    height = rows;
    bits = bitsPerPixel;
    pages = new int[pageCount][];
    activePage = visiblePage = getPage(0);
  }

  /** Opens the window with the aspect ratio `columns`:`rows`. Returns an error message, or null. */
  public static AnsiString show(AnsiString title, int columns, int rows) {
    try {
      if (window == null)
        window = new GraphWindow();
      window.open(GraphText.decode(title), columns, rows);
      return null;
    } catch (UnsupportedOperationException | LinkageError headless) {
      return AnsiString.literal(System.getenv("DISPLAY") == null
                                    ? "there is no display, since DISPLAY is not set"
                                    : "this Java has no support for windows (on Debian and "
                                          + "Ubuntu: sudo apt install default-jre)");
    } catch (Error unreachable) {
      return AnsiString.literal("the display that DISPLAY names does not answer");
    }
  }

  public static void hide() { window.close(); }

  public static int getPixel(int x, int y) { return activePage[y * width + x]; }

  public static void setPixel(int x, int y, int colour) { activePage[y * width + x] = colour; }

  public static void setRow(int left, int right, int y, int colour) {
    Arrays.fill(activePage, y * width + left, y * width + right + 1, colour);
  }

  public static void setActivePage(int pageIndex) { activePage = getPage(pageIndex); }

  public static synchronized void setVisiblePage(int pageIndex) {
    visiblePage = getPage(pageIndex);
  }

  public static int getPaletteEntry(int colour) { return PALETTE[colour]; }

  public static void setPaletteEntry(int colour, int rgb) { PALETTE[colour] = rgb; }

  /** Displays pixels of colour 0 as `colour`. */
  public static void setBackgroundColour(int colour) { backgroundColour = colour; }

  /**
   * Copies the visible page to `rgbPixels` if the sizes match. Returns true if any pixel changed.
   */
  static synchronized boolean copyTo(int[] rgbPixels) {
    if (rgbPixels.length != visiblePage.length)
      return false;
    int changes = 0;
    for (int i = 0; i < rgbPixels.length; i++) {
      int colour = visiblePage[i];
      int rgb = toRgb(colour == 0 ? backgroundColour : colour);
      changes |= rgbPixels[i] ^ rgb;
      rgbPixels[i] = rgb;
    }
    return changes != 0;
  }

  private static int toRgb(int colour) {
    if (bits <= MAX_INDEX_BITS)
      return PALETTE[colour & PALETTE.length - 1];
    if (bits == 24)
      return colour;
    int greenBits = bits - 10;
    return scaleToByte(colour >> 5 + greenBits, 5) << 16 |
        scaleToByte(colour >> 5, greenBits) << 8 | scaleToByte(colour, 5);
  }

  private static int scaleToByte(int level, int levelBits) {
    int max = (1 << levelBits) - 1;
    return (level & max) * 255 / max;
  }

  private static int[] getPage(int pageIndex) {
    if (pages[pageIndex] == null)
      pages[pageIndex] = new int[width * height];
    return pages[pageIndex];
  }
}
