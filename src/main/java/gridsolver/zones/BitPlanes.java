package gridsolver.zones;

/**
 * Operations on bit planes: arrays with one bit for each cell of a map, in reading order.
 *
 * <pre>
 * cell = row * columns + column        word = cell / 64, bit = cell % 64
 *
 * | word 0                | word 1                | ... | spare word |
 * | row 0        | row 1        | row 2        | ...    | 0 0 0 ...  |
 * </pre>
 *
 * <p>Rows are not padded, so a map of any shape takes the same room. In a word, {@code >>> 1}
 * brings each cell's right-hand neighbour to its place and {@code << 1} its left-hand one.
 */
final class BitPlanes {
  private BitPlanes() {}

  /**
   * Returns the length of a plane. The spare word lets a window start at any cell, or just past the
   * last.
   */
  static int planeLength(int cells) {
    return (cells >>> 6) + 2;
  }

  /** Returns the cell's bit as 0 or 1, for arithmetic that must not branch. */
  static int get(long[] plane, int cell) {
    return (int) (plane[cell >>> 6] >>> cell) & 1;
  }

  static void set(long[] plane, int cell) {
    plane[cell >>> 6] |= 1L << cell;
  }

  /** Returns the bits of the 64 cells from {@code start}. */
  static long window(long[] plane, int start) {
    return window(plane, start >>> 6, start);
  }

  /** The same, by word and bit: in a loop over words, this lets the JIT drop its range checks. */
  static long window(long[] plane, int word, int bit) {
    // Two shifts, because Java would take a shift by 64 as a shift by 0.
    return (plane[word] >>> bit) | (plane[word + 1] << 1 << ~bit);
  }

  /** Sets those of the 64 cells from {@code start} that are set in {@code window}. */
  static void setWindow(long[] plane, int start, long window) {
    int word = start >>> 6;
    plane[word] |= window << start;
    plane[word + 1] |= window >>> 1 >>> ~start;
  }

  /** Returns the first set cell at or after {@code cell}; there must be one. */
  static int nextSetBit(long[] plane, int cell) {
    int word = cell >>> 6;
    long bits = plane[word] & (-1L << cell);
    while (bits == 0) {
      bits = plane[++word];
    }
    return word * Long.SIZE + Long.numberOfTrailingZeros(bits);
  }

  /** Returns the last set cell at or before {@code cell}; there must be one. */
  static int previousSetBit(long[] plane, int cell) {
    int word = cell >>> 6;
    long bits = plane[word] & (-1L >>> ~cell);
    while (bits == 0) {
      bits = plane[--word];
    }
    return word * Long.SIZE + 63 - Long.numberOfLeadingZeros(bits);
  }

  /** Returns the set cell that has {@code rank} others before it; there must be one. */
  static int select(long[] plane, int rank) {
    int word = 0;
    int toSkip = rank;
    while (Long.bitCount(plane[word]) <= toSkip) {
      toSkip -= Long.bitCount(plane[word++]);
    }
    long bits = plane[word];
    for (; toSkip > 0; toSkip--) {
      bits &= bits - 1;
    }
    return word * Long.SIZE + Long.numberOfTrailingZeros(bits);
  }

  /** Returns a word with its lowest {@code count} bits set, or all bits if count is 64 or more. */
  static long lowMask(int count) {
    return count >= Long.SIZE ? -1L : (1L << count) - 1;
  }
}
