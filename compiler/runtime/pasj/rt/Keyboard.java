package pasj.rt;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/** Decodes standard input into keys: a character, or #0 followed by a PC scan code. */
final class Keyboard {
  private static final int ESCAPE = 27;
  private static final int DELETE = 127;
  /** Native code's read size, which is observable when ReadLn and ReadKey share a pipe. */
  private static final int CHUNK_SIZE = 256;
  /** The timeout for the next byte of an escape sequence, and for a background read. */
  private static final int SEQUENCE_TIMEOUT_MILLIS = 15;
  private static final int REPORT_TIMEOUT_MILLIS = 1000;
  static final int POLL_MILLIS = 5;

  /** The key queue of the open window, or null. An entry is a byte, or a scan code times 256. */
  static Queue<Integer> windowKeys;
  /** The instance that reads standard input. A second one would consume some of its bytes. */
  static Keyboard activeInstance;

  private final boolean isTerminal;
  private final FileInputStream source = new FileInputStream(FileDescriptor.in);
  private final ArrayDeque<Integer> bytes = new ArrayDeque<>();
  private final ArrayDeque<Integer> keys = new ArrayDeque<>();
  /** A background read, which is the only non-blocking way to detect the end of a pipe. */
  private FutureTask<byte[]> pendingRead;
  private boolean hasEnded;

  Keyboard(boolean isTerminal) {
    this.isTerminal = isTerminal;
    activeInstance = this;
  }

  /** Without a window, also true at the end of the input, where ReadKey does not block either. */
  boolean isKeyPressed() {
    if (!keys.isEmpty() || !bytes.isEmpty())
      return true;
    if (windowKeys == null)
      return hasChunk();
    if (!hasEnded && hasChunk())
      hasEnded = !bufferChunk();
    return !bytes.isEmpty() || !windowKeys.isEmpty();
  }

  /** Returns true if `readChunk` would not block. */
  boolean hasChunk() {
    if (pendingRead == null && isAvailable())
      return true;
    if (isTerminal)
      return false;
    if (pendingRead == null) {
      pendingRead = new FutureTask<>(new Callable<>() {
        @Override
        public byte[] call() {
          return readBlocking();
        }
      });
      Thread reader = new Thread(pendingRead);
      reader.setDaemon(true);
      reader.start();
      for (int i = 0; i < SEQUENCE_TIMEOUT_MILLIS && !pendingRead.isDone(); i++)
        Clock.sleep(1);
    }
    return pendingRead.isDone();
  }

  /** Waits for a key. Returns -1 at the end of the input. */
  int readKey() {
    if (!keys.isEmpty())
      return keys.remove();
    while (windowKeys != null && !isKeyPressed())
      Clock.sleep(POLL_MILLIS);
    if (windowKeys != null && bytes.isEmpty())
      return dequeueWindowKey();
    int first = readByte();
    if (first != ESCAPE || !awaitByte(SEQUENCE_TIMEOUT_MILLIS))
      return first == DELETE ? '\b' : first;
    String sequence = readSequence();
    int scanCode = ScanCodes.of(sequence);
    if (scanCode != ScanCodes.UNKNOWN) {
      keys.add(scanCode);
      return 0;
    }
    for (int i = sequence.length() - 1; i >= 0; i--)
      bytes.addFirst((int)sequence.charAt(i));
    return ESCAPE;
  }

  /** Returns the next undecoded bytes; an empty array at the end of the input. */
  byte[] readChunk() {
    if (pendingRead == null)
      return readBlocking();
    try {
      return pendingRead.get();
    } catch (InterruptedException | ExecutionException failure) {
      return new byte[0];
    } finally {
      pendingRead = null;
    }
  }

  /** Reads the response ESC [ row ; column R, or returns null. Other input stays queued. */
  int[] readCursorReport() {
    ArrayDeque<Integer> typed = new ArrayDeque<>();
    int[] position = null;
    while (position == null && awaitByte(REPORT_TIMEOUT_MILLIS)) {
      int first = readByte();
      if (first < 0)
        break;
      String sequence = first == ESCAPE && awaitByte(SEQUENCE_TIMEOUT_MILLIS) ? readSequence() : "";
      if (sequence.startsWith("[") && sequence.endsWith("R")) {
        position = AnsiCodes.parseParameters(sequence.substring(1, sequence.length() - 1));
      } else {
        typed.add(first);
        for (int i = 0; i < sequence.length(); i++)
          typed.add((int)sequence.charAt(i));
      }
    }
    while (!typed.isEmpty())
      bytes.addFirst(typed.removeLast());
    return position;
  }

  /** Reads the bytes after an escape, of which at least one must be available. */
  private String readSequence() {
    StringBuilder sequence = new StringBuilder().append((char)readByte());
    boolean isIncomplete = sequence.charAt(0) == '[' || sequence.charAt(0) == 'O';
    while (isIncomplete && awaitByte(SEQUENCE_TIMEOUT_MILLIS)) {
      char next = (char)readByte();
      sequence.append(next);
      isIncomplete = next >= '0' && next <= ';' || next == '[' && sequence.length() == 2;
    }
    return sequence.toString();
  }

  private boolean awaitByte(int timeoutMillis) {
    for (int elapsedMillis = 0; bytes.isEmpty() && !isAvailable(); elapsedMillis++) {
      if (elapsedMillis == timeoutMillis)
        return false;
      Clock.sleep(1);
    }
    return true;
  }

  private int dequeueWindowKey() {
    int key = windowKeys.remove();
    if (key > 0xFF)
      keys.add(key >> 8);
    return key & 0xFF;
  }

  private int readByte() { return !bytes.isEmpty() || bufferChunk() ? bytes.remove() : -1; }

  /** Appends the next chunk to `bytes`. Returns false at the end of the input. */
  private boolean bufferChunk() {
    for (byte next : readChunk())
      bytes.add(next & 0xFF);
    return !bytes.isEmpty();
  }

  private boolean isAvailable() {
    try {
      return source.available() > 0;
    } catch (IOException failure) {
      return false;
    }
  }

  private byte[] readBlocking() {
    byte[] chunk = new byte[CHUNK_SIZE];
    try {
      return Arrays.copyOf(chunk, Math.max(0, source.read(chunk)));
    } catch (IOException failure) {
      return new byte[0];
    }
  }
}
