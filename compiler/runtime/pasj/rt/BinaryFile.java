package pasj.rt;

import java.io.IOException;

/** A typed or untyped file variable. It is unbuffered, as in native code. */
public final class BinaryFile extends PascalFile {
  private static final int DEFAULT_RECORD_SIZE = 128;
  private static final int ACCESS_BITS = 3;
  private static final int READ_ONLY = 0;
  private static final int WRITE_ONLY = 1;

  /** 0 for an untyped file. */
  private final int itemSize;
  /** The item size that older releases used, if the item contains an Extended; else 0. */
  private int oldItemSize;
  private int recordSize;
  /** Whether Reset opened the file, and not Rewrite. */
  private boolean isOpenedByReset;
  /** F^ in mode iso; `isBufferCurrent` is true if it holds the item at the current position. */
  private Ptr bufferVariable;
  private boolean isBufferCurrent;

  public BinaryFile(int itemSize) { this.itemSize = itemSize; }

  @Override
  public Struct fresh$() {
    BinaryFile file = new BinaryFile(itemSize);
    file.setOldItemSize(oldItemSize);
    return file;
  }

  public void setOldItemSize(int size) { oldItemSize = size; }

  @Override
  public void assign$(Struct from) {
    assign$((BinaryFile)from);
  }

  public void assign$(BinaryFile from) {
    copyState(from);
    recordSize = from.recordSize;
    isOpenedByReset = from.isOpenedByReset;
    isBufferCurrent = false;
  }

  @Override
  void release() {
    closeDevice();
    isBufferCurrent = false;
  }

  public static void reset(BinaryFile file) { reset(file, file.getDefaultRecordSize()); }

  public static void reset(BinaryFile file, int recordSize) {
    if (!file.prepareToOpen(recordSize))
      return;
    int access = file.name.isEmpty() ? READ_ONLY : Io.fileMode & ACCESS_BITS;
    file.device = FileSystem.openExisting(file.name, access != READ_ONLY);
    file.readable = file.device != null && access != WRITE_ONLY;
    file.writable = file.device != null && access != READ_ONLY;
    file.isOpenedByReset = true;
    if (file.oldItemSize != 0 && file.device != null && file.device.isSeekable())
      file.rejectOldLayout();
  }

  public static void rewrite(BinaryFile file) { rewrite(file, file.getDefaultRecordSize()); }

  public static void rewrite(BinaryFile file, int recordSize) {
    if (!file.prepareToOpen(recordSize))
      return;
    file.device = FileSystem.createForUpdate(file.name);
    file.writable = file.device != null;
    file.readable = file.writable && !file.device.isStandard();
    file.isOpenedByReset = false;
  }

  public static void readItem(BinaryFile file, Ptr item) {
    // The program may have assigned to F^, which is what Read returns.
    if (file.isBufferCurrent && file.isReadable()) {
      Memory.move(file.bufferVariable, item, file.itemSize);
      get(file);
    } else {
      blockReadAll(file, item, 1);
    }
  }

  public static void writeItem(BinaryFile file, Ptr item) { blockWrite(file, item, 1); }

  public static void blockReadAll(BinaryFile file, Ptr target, long count) {
    if (blockRead(file, target, count) < count && !Io.hasError())
      Io.setError(Io.END_OF_FILE);
  }

  public static void blockWriteAll(BinaryFile file, Ptr source, long count) {
    blockWrite(file, source, count);
  }

  /** Reads up to `count` records into `target`. Returns the number of complete records read. */
  public static long blockRead(BinaryFile file, Ptr target, long count) {
    if (!file.isReadable() || count <= 0)
      return 0;
    file.isBufferCurrent = false;
    // `count` may exceed the size of `target` when the program knows that the file is shorter.
    long requestedCount =
        Math.min(count * file.recordSize, Storage.getAvailableBytes(target.getOutermost()) + 1);
    byte[] bytes = new byte[Sequence.checkSize(Math.max(requestedCount, 1))];
    int length = file.device.read(bytes, 0, bytes.length);
    Storage.write(target, bytes, 0, length);
    return length / file.recordSize;
  }

  /** Writes `count` records from `source`. Returns the number written. */
  public static long blockWrite(BinaryFile file, Ptr source, long count) {
    if (!file.isWritable() || count <= 0)
      return 0;
    file.isBufferCurrent = false;
    Ptr location = Storage.checkRange(source, count * file.recordSize);
    byte[] bytes = new byte[Sequence.checkSize(count * file.recordSize)];
    Storage.read(location, bytes, 0, bytes.length);
    file.device.write(bytes, 0, bytes.length);
    return !Io.hasError() ? count : 0;
  }

  public static long getPosition(BinaryFile file) {
    try {
      return file.canSeek() ? file.device.getPosition() / file.recordSize : 0;
    } catch (IOException failure) {
      Io.setError(Io.INVALID_ARGUMENT);
      return 0;
    }
  }

  public static long getSize(BinaryFile file) {
    try {
      return file.canSeek() ? file.device.getLength() / file.recordSize : 0;
    } catch (IOException failure) {
      Io.setError(Io.INVALID_ARGUMENT);
      return 0;
    }
  }

  public static boolean eof(BinaryFile file) {
    return file.isOpen() && getPosition(file) >= getSize(file);
  }

  public static void seek(BinaryFile file, long position) {
    file.isBufferCurrent = false;
    try {
      if (file.canSeek())
        file.device.setPosition(position * file.recordSize);
    } catch (IOException failure) {
      Io.setError(Io.INVALID_ARGUMENT);
    }
  }

  public static void truncate(BinaryFile file) {
    try {
      if (file.isWritable() && file.canSeek()) {
        file.device.setLength(file.device.getPosition());
      }
    } catch (IOException failure) {
      Io.setError(Io.ACCESS_DENIED);
    }
  }

  /** Returns the address of F^, after reading the next item without advancing `file`. */
  public static Object getBufferVariable(BinaryFile file, Object elementPrototype) {
    if (file.bufferVariable == null)
      file.bufferVariable = (Ptr)Heap.allocate(file.itemSize, elementPrototype);
    if (file.isOpenedByReset && file.readable && !file.isBufferCurrent && !eof(file)) {
      long position = getPosition(file);
      readItem(file, file.bufferVariable);
      seek(file, position);
      file.isBufferCurrent = true;
    }
    return file.bufferVariable;
  }

  public static void get(BinaryFile file) {
    if (file.isReadable() && !eof(file))
      seek(file, getPosition(file) + 1);
  }

  public static void put(BinaryFile file) {
    writeItem(file, file.bufferVariable != null ? file.bufferVariable
                                                : Ptr.cell(new byte[file.itemSize], 0));
  }

  /**
   * Ends the program if the file's length fits only the old item size. A program that handled this
   * error could take the file for missing, and overwrite it.
   */
  private void rejectOldLayout() {
    try {
      long length = device.getLength();
      if (length % itemSize == 0 || length % oldItemSize != 0)
        return;
      throw new RunError(
          Io.END_OF_FILE,
          String.format(
              "the file has %d bytes, a multiple of %d but not of its item size %d: an older pasj "
                  + "wrote it, with 8 bytes for each Extended; declare those as Double to read it",
              length, oldItemSize, itemSize))
          .markFatal();
    } catch (IOException failure) {
      Io.setError(Io.INVALID_ARGUMENT);
    }
  }

  private int getDefaultRecordSize() { return itemSize == 0 ? DEFAULT_RECORD_SIZE : itemSize; }

  private boolean prepareToOpen(int newRecordSize) {
    if (!prepareToOpen())
      return false;
    recordSize = newRecordSize;
    if (recordSize <= 0)
      Io.setError(Io.FILE_NOT_FOUND);
    return recordSize > 0;
  }

  private boolean canSeek() {
    if (isOpen() && !device.isSeekable())
      Io.setError(Io.INVALID_ARGUMENT);
    return !Io.hasError();
  }
}
