package pasj.rt;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.font.FontRenderContext;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** Measures text for the unit Graph, and renders it to a mask of the screen's size. */
public final class GraphText {
  private static final FontRenderContext METRICS = new FontRenderContext(null, false, true);
  /** The fraction of the line height above the baseline. */
  private static final float ASCENT = 0.8f;

  /** Null for the bitmap font. */
  private static Font font;
  private static double height = GraphFont.GLYPH_SIZE;
  private static double horizontalScale = 1;
  private static BufferedImage mask;
  private static byte[] maskPixels;

  private GraphText() {}

  /** `name` has the format of Font.decode, or is empty for the bitmap font. */
  public static void setFont(AnsiString name, double lineHeight, double widthFactor) {
    height = lineHeight;
    horizontalScale = widthFactor;
    font = name == null || !SystemFonts.ARE_AVAILABLE
               ? null
               : Font.decode(AnsiString.toLatin1(name)).deriveFont((float)height * 0.95f);
  }

  public static int measureWidth(AnsiString text) {
    String line = decode(text);
    double unscaledWidth =
        font == null ? line.length() * height : font.getStringBounds(line, METRICS).getWidth();
    return (int)Math.ceil(unscaledWidth * horizontalScale);
  }

  /** Renders `text` in the box at (`left`, `top`). Vertical text runs from bottom to top. */
  public static void draw(AnsiString text, int left, int top, boolean isVertical) {
    if (mask == null || mask.getWidth() != GraphScreen.width ||
        mask.getHeight() != GraphScreen.height) {
      mask = new BufferedImage(GraphScreen.width, GraphScreen.height, BufferedImage.TYPE_BYTE_GRAY);
      maskPixels = ((DataBufferByte)mask.getRaster().getDataBuffer()).getData();
    }
    int width = measureWidth(text);
    Graphics2D graphics = mask.createGraphics();
    graphics.translate(left, isVertical ? top + width : top);
    if (isVertical)
      graphics.rotate(-Math.PI / 2);
    graphics.clearRect(0, 0, width, (int)Math.ceil(height));
    graphics.setColor(Color.WHITE);
    graphics.scale(horizontalScale, 1);
    if (font == null) {
      drawBitmapGlyphs(graphics, decode(text));
    } else {
      graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS,
                                RenderingHints.VALUE_FRACTIONALMETRICS_ON);
      graphics.setFont(font);
      graphics.drawString(decode(text), 0, Math.round(height * ASCENT));
    }
    graphics.dispose();
  }

  public static boolean isPixelSet(int x, int y) {
    return maskPixels[y * GraphScreen.width + x] != 0;
  }

  /** Decodes `text` as UTF-8 if it is valid, and otherwise as code page 437. */
  static String decode(AnsiString text) {
    ByteBuffer bytes = ByteBuffer.wrap(AnsiString.getBytes(text), 0, AnsiString.length(text));
    try {
      return StandardCharsets.UTF_8.newDecoder().decode(bytes.duplicate()).toString();
    } catch (CharacterCodingException otherEncoding) {
      return Charset.forName("IBM437").decode(bytes).toString();
    }
  }

  private static void drawBitmapGlyphs(Graphics2D graphics, String line) {
    graphics.scale(height / GraphFont.GLYPH_SIZE, height / GraphFont.GLYPH_SIZE);
    for (char character : line.toCharArray()) {
      if (character > '~' && SystemFonts.ARE_AVAILABLE) {
        graphics.setFont(new Font(Font.MONOSPACED, Font.PLAIN, GraphFont.GLYPH_SIZE + 1));
        graphics.drawString(String.valueOf(character), 1, GraphFont.GLYPH_SIZE - 1);
      } else {
        for (int y = 0; y < GraphFont.GLYPH_SIZE; y++)
          for (int x = 0; x < GraphFont.GLYPH_SIZE; x++)
            if (GraphFont.isPixelSet(character > '~' ? '?' : character, x, y))
              graphics.fillRect(x, y, 1, 1);
      }
      graphics.translate(GraphFont.GLYPH_SIZE, 0);
    }
  }

  /** A separate class, so that system fonts are loaded only on first use. */
  private static final class SystemFonts {
    static final boolean ARE_AVAILABLE = canMeasure();

    private static boolean canMeasure() {
      try {
        return Font.decode(null).getStringBounds("x", METRICS).getWidth() > 0;
      } catch (RuntimeException | InternalError | LinkageError noFonts) {
        return false;
      }
    }
  }
}
