package pasj.rt;

import java.util.Arrays;

/**
 * A variable of type Text, with its buffer. An open one without a device is an in-memory string.
 *
 * Native code transfers small blocks. The buffer holds many of them, which is unobservable as long
 * as nothing else accesses the file: see {@link OpenFiles}.
 */
public final class TextFile extends PascalFile {
  static final int END_OF_FILE = -1;
  static final int DEFAULT_BLOCK_SIZE = 256;
  private static final int MIN_BUFFER_SIZE = 1 << 15;
  private static final int STRING_BUFFER_SIZE = 32;
  private static final byte[] NO_BUFFER = {};

  byte[] buffer = NO_BUFFER;
  /** The index in `buffer` of the next byte to read or write. */
  int position;
  /** How many bytes at the start of the buffer have been written to the device. */
  private int flushedCount;
  /** With threads: `position` after the last Write statement, up to which any thread may flush. */
  private volatile int statementEnd;
  /** The size of the buffer in native code. */
  int blockSize = DEFAULT_BLOCK_SIZE;
  /** The end of the valid input in `buffer`. */
  int limit;
  /** F^ in mode iso; null until it is used. */
  byte[] bufferVariable;
  /** The position from which `bufferVariable` was read, or -1. */
  int bufferVariablePosition = -1;
  /** Whether a last line without a line end is read as if it had one, as in ISO 7185. */
  boolean completesLastLine;
  /** Whether the last byte that left or entered the buffer is inside a line. */
  private boolean endsInLine;
  String lineEnding = "\n";
  /** The device that AssignCrt substitutes for the standard streams, or null. */
  Device console;
  /** Whether `interactive` caches the result of querying the device. */
  private boolean isInteractiveKnown;
  private boolean interactive;
  /** Whether this is a standard file of a thread of Java's, whose end flushes nothing. */
  private boolean isOfForeignThread;

  public TextFile() {}

  public static TextFile openStringWriter() {
    TextFile file = new TextFile();
    file.buffer = new byte[STRING_BUFFER_SIZE];
    file.writable = true;
    return file;
  }

  public static AnsiString getWrittenString(TextFile file) {
    return AnsiString.ofBytes(file.buffer, 0, file.position);
  }

  public static TextFile openStringReader(AnsiString text) {
    TextFile file = new TextFile();
    file.limit = AnsiString.length(text);
    file.buffer = Arrays.copyOf(AnsiString.getBytes(text), file.limit);
    file.readable = true;
    return file;
  }

  static TextFile openStandard(int stream, boolean isOfForeignThread) {
    TextFile file = new TextFile();
    file.isOfForeignThread = isOfForeignThread;
    file.name = "";
    file.open(new Device(stream), stream != Device.INPUT);
    return file;
  }

  @Override
  public Struct fresh$() {
    return new TextFile();
  }

  @Override
  public void assign$(Struct from) {
    assign$((TextFile)from);
  }

  public void assign$(TextFile from) {
    if (from == this)
      return;
    flushBuffer();
    from.flushBuffer();
    Io.removeWriter(this);
    copyState(from);
    buffer = from.buffer.clone();
    position = from.position;
    limit = from.limit;
    blockSize = from.blockSize;
    lineEnding = from.lineEnding;
    console = from.console;
    isInteractiveKnown = false;
    if (writable && device != null)
      Io.addWriter(this);
  }

  @Override
  synchronized void release() {
    flushBuffer();
    if (writable)
      Io.removeWriter(this);
    closeDevice();
    position = 0;
    limit = 0;
    bufferVariablePosition = -1;
    endsInLine = false;
  }

  /** Does nothing if `opened` is null, which means that opening failed. */
  void open(Device opened, boolean forOutput) {
    if (opened == null)
      return;
    device = opened;
    readable = !forOutput;
    writable = forOutput;
    isInteractiveKnown = false;
    opened.textFile = this;
    if (forOutput && !(isOfForeignThread && opened.isStandard()))
      Io.addWriter(this);
  }

  static boolean isLineEnd(int character) { return character == '\n' || character == '\r'; }

  /** Returns the next byte without consuming it, or END_OF_FILE. */
  int peek() { return position < limit || refill() ? buffer[position] & 0xFF : END_OF_FILE; }

  /** Refills the exhausted buffer. Returns false at the end of the file. */
  boolean refill() {
    if (device == null)
      return false;
    allocateBuffer();
    position = 0;
    limit = device.read(buffer, 0, device.isShared ? blockSize : buffer.length);
    bufferVariablePosition = -1;
    if (limit == 0 && completesLastLine && endsInLine)
      buffer[limit++] = '\n';
    endsInLine = limit > 0 && !isLineEnd(buffer[limit - 1]);
    return limit > 0;
  }

  /** Whether characters have been written since the last line end. */
  boolean hasPartialLine() { return position > 0 ? !isLineEnd(buffer[position - 1]) : endsInLine; }

  void put(int character) {
    if (position == buffer.length)
      ensureFreeSpace();
    buffer[position] = (byte)character;
    position++;
  }

  void put(byte[] bytes, int start, int count) {
    for (int doneCount = 0; doneCount < count;) {
      if (position == buffer.length)
        ensureFreeSpace();
      int chunkLength = Math.min(count - doneCount, buffer.length - position);
      System.arraycopy(bytes, start + doneCount, buffer, position, chunkLength);
      position += chunkLength;
      doneCount += chunkLength;
    }
  }

  /** Writes the spaces that right-align `length` characters in `width` columns. */
  void pad(int width, int length) {
    for (int i = length; i < width; i++)
      put(' ');
  }

  /** Called when the buffer is full. */
  private void ensureFreeSpace() {
    if (device == null) {
      buffer = Arrays.copyOf(buffer, 2 * buffer.length);
    } else {
      flushBuffer();
      allocateBuffer();
    }
  }

  /** Makes the empty buffer a whole number of blocks long. */
  private void allocateBuffer() {
    int size = blockSize * ((MIN_BUFFER_SIZE - 1) / blockSize + 1);
    if (buffer.length != size)
      buffer = new byte[size];
  }

  /** Called at the end of each Write statement. */
  void endStatement() {
    if (device == null)
      return;
    if (!isInteractiveKnown) {
      isInteractiveKnown = true;
      interactive =
          (Program.isLibrary || isOfForeignThread) && device.isStandard() || device.isInteractive();
    }
    if (Threading.IS_ENABLED)
      statementEnd = position;
    if (Threading.IS_ENABLED && isOfForeignThread)
      Io.flushConsole(); // What other threads have written comes first.
    if (interactive || Io.isUnbuffered)
      flushBuffer();
    else if (device.isShared || Io.hasNativeBuffering() && device.isStandard())
      flushCompleteBlocks();
  }

  /** Called when another handle opens this file. From now on, it is transferred block by block. */
  void beginSharing() {
    flushCompleteBlocks();
    // With threads, another one may be reading.
    if (readable && !Threading.IS_ENABLED)
      discardReadAhead();
  }

  private void discardReadAhead() {
    int blockEnd = blockSize * (Math.max(position - 1, 0) / blockSize + 1);
    if (blockEnd < limit && device.moveBack(limit - blockEnd))
      limit = blockEnd;
  }

  boolean isOnDisk() {
    Device current = device;
    return current != null && !current.isStandard();
  }

  synchronized void flushBuffer() {
    if (!writable || device == null)
      return;
    int start = flushedCount;
    int end = position;
    endsInLine = hasPartialLine();
    // Before the write, which may flush this file again: Crt does, and so does a broken pipe.
    position = 0;
    flushedCount = 0;
    if (Threading.IS_ENABLED)
      statementEnd = 0;
    if (end > start)
      device.write(buffer, start, end - start);
  }

  /** Writes the output of all completed Write statements. Any thread may call it. */
  synchronized void flushStatements() {
    if (Threading.IS_ENABLED)
      flushUpTo(statementEnd);
    else
      flushBuffer();
  }

  /** Writes each block that has overflowed, as native code does. Any thread may call it. */
  synchronized void flushCompleteBlocks() {
    int end = Threading.IS_ENABLED ? statementEnd : position;
    flushUpTo((end - 1) / blockSize * blockSize);
  }

  /**
   * Flushes from another thread. The writer appends without a lock, so this does not modify
   * `position`, and relies on the writer to store bytes before it advances `position`.
   */
  synchronized void flushConcurrently() {
    int end = position;
    // Brings every thread to a safepoint, where its reordered stores below `end` are complete.
    if (end > flushedCount && end != statementEnd)
      Thread.getAllStackTraces();
    flushUpTo(end);
  }

  private void flushUpTo(int end) {
    if (!writable || device == null || end <= flushedCount)
      return;
    int start = flushedCount;
    flushedCount = end;
    device.write(buffer, start, end - start);
  }
}
