package gridsolver.game2048;

/**
 * The rows or the columns of a board, each with the gaps closed up toward cell 0.
 *
 * <p>Which wall the tiles lie against is not stored, so the two moves of an axis share one set of
 * lines, and boards that differ only by a shift or by a flip along the diagonal are the same lines.
 *
 * <pre>
 * board      rows     merged    columns after L    columns after R
 * 2 . 2 8    2 2 8    4 8       4 2                4
 * . . . 2    2        2         8                  8 2
 * </pre>
 *
 * <p>This class holds the rules, and a subclass the bit layout. In every layout a set of cells of
 * one line is a mask: a {@code long} with bit {@code cell * cellBits()} set for each. Lines are
 * overwritten in place, so that a search allocates none as it goes.
 *
 * <p>Gaps and pairs are few and lie anywhere, so a branch for each line would often be
 * mispredicted. Instead, a sweep without branches sets one bit for each line that needs work, and
 * then each round handles one gap or pair in every such line.
 */
abstract sealed class Lines permits PackedLines, BitPlaneLines {
  /** The ranks, a fixed number of words to a line. Only the first {@link #size} are in use. */
  final long[] words;

  /** For each line, the mask of its tiles. */
  final long[] occupied;

  /** How many lines are in use. */
  int count;

  /**
   * One bit for each line in which the last merge met a <em>run</em>: three or more equal tiles in
   * a row. Only there can its direction matter: 2 2 2 becomes 4 2 one way and 2 4 the other.
   */
  long linesWithRuns;

  /** For each line, the mask of the tiles that equal the next one. A merge overwrites these. */
  final long[] pairs;

  long linesWithPairs;

  /** One bit for each line that the last merge changed. */
  private long linesWithMerges;

  Lines(int capacity, int wordsPerLine) {
    words = new long[capacity * wordsPerLine];
    occupied = new long[capacity];
    pairs = new long[capacity];
  }

  /** Returns empty lines in the fastest layout that holds the board and ranks up to the given. */
  static Lines create(Board board, int maxRank) {
    int side = Math.max(board.rows(), board.columns());
    return side <= PackedLines.MAX_SIDE ? new PackedLines() : BitPlaneLines.create(side, maxRank);
  }

  /** Returns new lines of the same layout. */
  abstract Lines newEmpty();

  abstract int cellBits();

  abstract int wordsPerLine();

  /** Overwrites a line with {@code length} ranks, empty cells included. */
  abstract void write(int line, byte[] ranks, int offset, int length);

  /** Overwrites a line with the same line of {@code source}, moved up by {@code shift} bits. */
  abstract void copyLine(Lines source, int line, int shift);

  /** Returns the mask of a line's tiles, computed from its words. */
  abstract long tiles(int line);

  /** Returns the mask of a line's tiles of one rank, which is at least 1. */
  abstract long tilesOfRank(int line, int rank);

  /** Returns a word that, at each cell's mask bit, says whether the next cell holds the same. */
  abstract long sameAsNext(int line);

  /** Deletes {@code bits} bits of a line's words, from the cell that a one-bit mask names. */
  abstract void delete(int line, long cell, int bits);

  /** Deletes the tile that a one-bit mask names, and doubles the next, which takes its place. */
  abstract void mergePair(int line, long cell);

  /** Swaps lines with cells, over the whole capacity. */
  abstract void transpose();

  final int size() {
    return count * wordsPerLine();
  }

  final boolean contains(int rank) {
    long tiles = 0;
    for (int line = 0; line < count; line++) {
      tiles |= tilesOfRank(line, rank);
    }
    return tiles != 0;
  }

  /** Sets these lines to the board's rows, and {@code columns} to its columns. */
  final void load(Board board, Lines columns) {
    count = board.rows();
    for (int row = 0; row < count; row++) {
      write(row, board.ranks(), row * board.columns(), board.columns());
      occupied[row] = tiles(row);
    }
    columns.transposeFrom(this, true);
    closeGaps();
  }

  /**
   * Sets these to the lines that cross {@code source} when its tiles lie against one wall. For the
   * far wall, each line is first moved up until it ends where the longest does.
   */
  final void transposeFrom(Lines source, boolean againstStart) {
    long longest = 0;
    for (int line = 0; line < source.count; line++) {
      longest |= source.occupied[line];
    }
    int margin = Long.numberOfLeadingZeros(longest);
    if (againstStart) {
      System.arraycopy(source.words, 0, words, 0, source.size());
    } else {
      for (int line = 0; line < source.count; line++) {
        copyLine(source, line, Long.numberOfLeadingZeros(source.occupied[line]) - margin);
      }
    }
    for (int index = source.size(); index < words.length; index++) {
      words[index] = 0;
    }
    transpose();
    count = (Long.SIZE - margin + cellBits() - 1) / cellBits();
    closeGaps();
  }

  private void closeGaps() {
    long linesWithGaps = 0;
    for (int line = count - 1; line >= 0; line--) {
      long tiles = tiles(line);
      occupied[line] = tiles;
      linesWithGaps = 2 * linesWithGaps + oneIfNonZero(tiles >>> cellBits() & ~tiles);
    }
    while (linesWithGaps != 0) {
      linesWithGaps = closeFirstGaps(linesWithGaps);
    }
  }

  /**
   * Closes one gap, however wide, in each of these lines. Returns the lines that have more.
   *
   * <pre>
   * tiles     x x . . x . x     a line has a gap if an empty cell comes just before a tile
   * gap       . . x . . . .     the first empty cell; the next tile is two cells on
   * after     x x x . x . .
   * </pre>
   */
  private long closeFirstGaps(long lines) {
    long unfinished = 0;
    for (long rest = lines; rest != 0; rest &= rest - 1) {
      int line = Long.numberOfTrailingZeros(rest);
      long tiles = occupied[line];
      long gap = Long.lowestOneBit((tiles << cellBits() | 1) & ~tiles);
      int bits = Long.numberOfTrailingZeros(tiles & -gap) - Long.numberOfTrailingZeros(gap);
      tiles = removeBits(tiles, gap, bits);
      occupied[line] = tiles;
      unfinished |= oneIfNonZero(tiles >>> cellBits() & ~tiles) << line;
      delete(line, gap, bits);
    }
    return unfinished;
  }

  /** Finds the adjacent equal tiles for the next merge, and returns whether there are any. */
  final boolean findPairs() {
    long lines = 0;
    for (int line = count - 1; line >= 0; line--) {
      long mask = pairsIn(line);
      pairs[line] = mask;
      lines = 2 * lines + oneIfNonZero(mask);
    }
    linesWithPairs = lines;
    return lines != 0;
  }

  /** The same for lines that were just merged. Only a line that changed can hold a pair. */
  final boolean findNewPairs() {
    long lines = 0;
    for (long rest = linesWithMerges; rest != 0; rest &= rest - 1) {
      int line = Long.numberOfTrailingZeros(rest);
      long mask = pairsIn(line);
      pairs[line] = mask;
      lines |= oneIfNonZero(mask) << line;
    }
    linesWithPairs = lines;
    return lines != 0;
  }

  private long pairsIn(int line) {
    return sameAsNext(line) & occupied[line] >>> cellBits();
  }

  /** Sets these to the lines of {@code source}, whose pairs were just found, after U or L. */
  final void mergeTowardStart(Lines source) {
    count = source.count;
    System.arraycopy(source.words, 0, words, 0, size());
    System.arraycopy(source.occupied, 0, occupied, 0, count);
    linesWithRuns = 0;
    long lines = source.linesWithPairs;
    linesWithMerges = lines;
    while (lines != 0) {
      lines = mergeFirstPairs(lines, source.pairs);
    }
  }

  /**
   * Merges one pair in each of these lines. Returns the lines that have more. A merge shortens the
   * line, so the pairs that are still pending move down a cell:
   *
   * <pre>
   * line      2 2 2 8 8    -->    4 2 8 8
   * pending   x x . x .           . . x .     the second pair landed on the first, and is dropped
   * </pre>
   */
  private long mergeFirstPairs(long lines, long[] pending) {
    long unfinished = 0;
    for (long rest = lines; rest != 0; rest &= rest - 1) {
      int line = Long.numberOfTrailingZeros(rest);
      long first = Long.lowestOneBit(pending[line]);
      long later = (pending[line] ^ first) >>> cellBits();
      // A pair that lands on `first` shared a tile with it, and a tile merges only once a move.
      linesWithRuns |= oneIfNonZero(later & first) << line;
      later &= ~first;
      pending[line] = later;
      unfinished |= oneIfNonZero(later) << line;
      occupied[line] >>>= cellBits();
      mergePair(line, first);
    }
    return unfinished;
  }

  /** Changes the result of {@link #mergeTowardStart} into that of the opposite move, D or R. */
  final void redoMergeTowardEnd(Lines source) {
    for (long rest = linesWithRuns; rest != 0; rest &= rest - 1) {
      int line = Long.numberOfTrailingZeros(rest);
      copyLine(source, line, 0);
      long pending = source.pairsIn(line);
      while (pending != 0) {
        long last = Long.highestOneBit(pending);
        mergePair(line, last);
        pending &= ~(last | last >>> cellBits());
      }
    }
  }

  /**
   * Returns whether a move across these lines, toward the first or the last of them, finds no gap
   * to slide into: no line is longer than its neighbour on that side.
   */
  final boolean isCompactAcross(boolean towardFirst) {
    long overhang = 0;
    for (int line = 1; line < count; line++) {
      long difference = occupied[line] ^ occupied[line - 1];
      overhang |= difference & occupied[towardFirst ? line : line - 1];
    }
    return overhang == 0;
  }

  /**
   * Removes {@code bits} bits, starting at the bit set in {@code from}, and shifts the higher bits
   * down.
   */
  static long removeBits(long word, long from, int bits) {
    return word ^ ((word ^ word >>> bits) & -from);
  }

  /** Returns 0 for an empty mask and 1 for any other whose top bit is clear, without a branch. */
  static long oneIfNonZero(long mask) {
    return -mask >>> (Long.SIZE - 1);
  }
}
