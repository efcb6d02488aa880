package pasj.rt;

import java.awt.Canvas;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Frame;
import java.awt.Graphics;
import java.awt.Rectangle;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import javax.swing.Timer;

/** The window that shows GraphScreen's visible page, scaled to fit. */
final class GraphWindow {
  private static final int FRAME_MILLIS = 16;

  private record FrameBuffer(BufferedImage image, Dimension aspect) {}

  private final Frame frame = new Frame();
  private final Canvas canvas = new View();
  private final GraphKeys keys = new GraphKeys();
  private final Timer timer = new Timer(FRAME_MILLIS, tick -> refresh());
  private volatile FrameBuffer frameBuffer;

  GraphWindow() {
    canvas.setBackground(Color.BLACK);
    canvas.setFocusTraversalKeysEnabled(false); // Deliver Tab to the program.
    canvas.addKeyListener(keys);
    frame.add(canvas);
    frame.addWindowListener(new WindowAdapter() {
      @Override
      public void windowActivated(WindowEvent event) {
        canvas.requestFocusInWindow();
      }

      @Override
      public void windowClosing(WindowEvent event) {
        System.exit(0); // As after a signal, files are flushed and the terminal is restored.
      }
    });
  }

  void open(String title, int columns, int rows) {
    frameBuffer = new FrameBuffer(
        new BufferedImage(GraphScreen.width, GraphScreen.height, BufferedImage.TYPE_INT_RGB),
        new Dimension(columns, rows));
    Rectangle screen = frame.getGraphicsConfiguration().getBounds();
    int zoom = Math.max(1, Math.min(screen.width / columns, screen.height * 3 / 4 / rows));
    canvas.setPreferredSize(new Dimension(columns * zoom, rows * zoom));
    frame.setTitle(title);
    frame.pack();
    frame.setLocationRelativeTo(null);
    frame.setVisible(true);
    canvas.repaint();
    timer.start();
    Keyboard.windowKeys = keys.keyQueue;
    GraphInput.install();
  }

  void close() {
    Keyboard.windowKeys = null;
    keys.keyQueue.clear();
    timer.stop();
    frame.setVisible(false);
  }

  private void refresh() {
    if (GraphScreen.copyTo(
            ((DataBufferInt)frameBuffer.image.getRaster().getDataBuffer()).getData()))
      canvas.repaint();
  }

  @SuppressWarnings("serial")
  private final class View extends Canvas {
    /** The inherited method clears the canvas first, which flickers. */
    @Override
    public void update(Graphics graphics) {
      paint(graphics);
    }

    @Override
    public void paint(Graphics graphics) {
      FrameBuffer buffer = frameBuffer;
      int width = Math.min(getWidth(), getHeight() * buffer.aspect.width / buffer.aspect.height);
      int height = width * buffer.aspect.height / buffer.aspect.width;
      graphics.drawImage(buffer.image, (getWidth() - width) / 2, (getHeight() - height) / 2, width,
                         height, null);
      getToolkit().sync();
    }
  }
}
