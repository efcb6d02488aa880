package pasj.rt;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;

/** Emulates SIGPIPE, which the JVM ignores. */
final class BrokenPipe {
  /** The exit code of a native process that SIGPIPE has ended. */
  private static final int EXIT_CODE = 141;

  private BrokenPipe() {}

  /** Ends the program if `failure` is from a write to a pipe that has no reader. */
  static void exitIfCauseOf(IOException failure) {
    if (Io.isSignalPending || failure.getMessage() == null ||
        !failure.getMessage().equals(getLocalizedMessage()))
      return;
    SignalFlusher.flushAndCleanUp();
    Runtime.getRuntime().halt(EXIT_CODE);
  }

  /** An IOException has only a localized message and no errno, so trigger EPIPE to get it. */
  private static String getLocalizedMessage() {
    try {
      Pipe pipe = Pipe.open();
      try (Pipe.SinkChannel sink = pipe.sink()) {
        pipe.source().close();
        sink.write(ByteBuffer.allocate(1));
      } catch (IOException brokenPipe) {
        return brokenPipe.getMessage();
      }
    } catch (IOException noPipe) {
      return null;
    }
    return null;
  }
}
