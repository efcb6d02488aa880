package pasj.rt;

/**
 * The bytes that native code keeps before the first element of a string or dynamic array: a
 * string's code page and character size, the reference count, and the length or the last index.
 */
final class SequenceHeader {
  static final int SIZE = 24;
  private static final int COUNT_OFFSET = -16;
  private static final int LENGTH_OFFSET = -8;
  private static final long ANSI_FORMAT = 1L << 16;
  private static final long UTF16_FORMAT = 2L << 16 | 1200;

  private SequenceHeader() {}

  /** Returns the `size` bytes at the negative `offset` from the first element of `sequence`. */
  static long read(Sequence sequence, int offset, int size) {
    checkRange(sequence, offset, size);
    return getWord(sequence, offset & -Long.BYTES) >> 8 * (offset & 7);
  }

  static void write(Sequence sequence, int offset, int size, long bits) {
    checkRange(sequence, offset, size);
    int wordOffset = offset & -Long.BYTES;
    long mask = -1L >>> Long.SIZE - 8 * size << 8 * (offset & 7);
    long word = getWord(sequence, wordOffset) & ~mask | bits << 8 * (offset & 7) & mask;
    if (wordOffset == COUNT_OFFSET)
      sequence.referenceCount = (int)word;
    else if (wordOffset == LENGTH_OFFSET)
      setLength(sequence, sequence instanceof DynArray ? word + 1 : word);
    else
      throw Errors.createUnsupportedError("a change to the code page in a string's header");
  }

  private static void checkRange(Sequence sequence, int offset, int size) {
    if (offset < (sequence instanceof DynArray ? COUNT_OFFSET : -SIZE) ||
        (offset & 7) + size > Long.BYTES)
      throw Errors.createOutOfBlockError();
  }

  private static long getWord(Sequence sequence, int offset) {
    if (offset == LENGTH_OFFSET)
      return sequence instanceof DynArray ? sequence.length - 1 : sequence.length;
    if (offset == COUNT_OFFSET)
      return sequence.referenceCount;
    return sequence instanceof AnsiString ? ANSI_FORMAT : UTF16_FORMAT;
  }

  private static void setLength(Sequence sequence, long length) {
    if (length < 0 || length > sequence.getCapacity())
      throw Errors.createOutOfBlockError();
    sequence.length = (int)length;
  }
}
