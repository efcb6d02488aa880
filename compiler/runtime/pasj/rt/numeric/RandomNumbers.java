package pasj.rt.numeric;

import pasj.rt.Float80;

/** The Mersenne Twister MT19937, seeded and scaled to reproduce Free Pascal's sequence. */
public final class RandomNumbers {
  private static final int WORD_COUNT = 624;
  private static final int TWIST_OFFSET = 397;

  /** RandSeed. Seeding inverts it, so that a repeated assignment of one seed is detected. */
  public static int seed;

  private static final int[] state = new int[WORD_COUNT];
  private static boolean seeded;
  private static int seedLastSeen;
  private static int nextIndex = WORD_COUNT;

  private RandomNumbers() {}

  public static void randomize() { seed = (int)(System.currentTimeMillis() ^ System.nanoTime()); }

  public static int nextBelow(int limit) {
    return (int)(nextWord() * (limit < 0 ? limit + 1 : limit) >> 32);
  }

  public static long nextBelow(long limit) {
    long bits = (nextWord() | nextWord() << 32) & Long.MAX_VALUE;
    return limit == 0 ? 0 : bits % limit;
  }

  public static Float80 nextFraction(Float80 result) {
    return Float80.fromDouble(nextWord() * 0x1p-32, result);
  }

  private static long nextWord() {
    if (nextIndex == WORD_COUNT || seed != seedLastSeen)
      refill();
    // As in native code, threads may race here. They then repeat a number, but must not fail.
    int index = Math.min(nextIndex, WORD_COUNT - 1);
    nextIndex = index + 1;
    int word = state[index];
    word ^= word >>> 11;
    word ^= word << 7 & 0x9D2C5680;
    word ^= word << 15 & 0xEFC60000;
    return Integer.toUnsignedLong(word ^ word >>> 18);
  }

  private static void refill() {
    if (!seeded || seed != seedLastSeen) {
      state[0] = seed;
      for (int i = 1; i < WORD_COUNT; i++)
        state[i] = 1812433253 * (state[i - 1] ^ state[i - 1] >>> 30) + i;
      seed = ~seed;
      seedLastSeen = seed;
      seeded = true;
    }
    for (int i = 0; i < WORD_COUNT - TWIST_OFFSET; i++)
      twist(i, i + 1, i + TWIST_OFFSET);
    for (int i = WORD_COUNT - TWIST_OFFSET; i < WORD_COUNT - 1; i++)
      twist(i, i + 1, i + TWIST_OFFSET - WORD_COUNT);
    twist(WORD_COUNT - 1, 0, TWIST_OFFSET - 1);
    nextIndex = 0;
  }

  private static void twist(int index, int successorIndex, int offsetIndex) {
    int joined = state[index] & Integer.MIN_VALUE | state[successorIndex] & Integer.MAX_VALUE;
    state[index] = state[offsetIndex] ^ joined >>> 1 ^ -(joined & 1) & 0x9908B0DF;
  }
}
