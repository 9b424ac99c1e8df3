package gridsolver.game2048;

/**
 * An upper bound on the pairs of one rank that two moves can merge in {@link PackedLines}. For the
 * first move it computes only how long each line becomes, and <em>marks</em> the cells where tiles
 * of that rank land. That costs half as much as playing the move.
 *
 * <pre>
 * rows       after U    marks for tiles of 8
 * 8 2 4      8 2 4      x . .
 * 2 4 8      2 8 8      . x x      L or R can now merge one pair
 * 4 4        4          .
 * </pre>
 *
 * <p>One set of marks serves both moves of an axis. Where they differ, the cells of both are
 * marked, and a pair of the rank that has merged keeps a mark. An extra mark can only raise the
 * bound.
 *
 * <p>One length or position for every line is held in two words, one for the even lines and one for
 * the odd. Line l's number starts at bit 3l, where a crossing line's mask has it, and has six bits.
 */
final class PairEstimator {
  private static final int MAX_SIDE = PackedLines.MAX_SIDE;
  private static final long EVEN_LINES = 0_0101_0101_0101_0101_0101L;

  /**
   * Indexed by a line's length in bits: the complement of its tiles, against {@link #bothWalls}.
   */
  private static final long[] EMPTY_CELLS = new long[Long.SIZE];

  static {
    for (int bits = 0; bits <= 3 * MAX_SIDE; bits += 3) {
      EMPTY_CELLS[bits] = ~bothWalls(PackedLines.ALL_CELLS & ((1L << bits) - 1), bits);
    }
  }

  /** For each line after the first move, the mask of its marks. All are 0 between calls. */
  private final long[] marks = new long[MAX_SIDE];

  // For each line that a move crosses: its marks, and the positions in which its cells land.
  private final long[] unplaced = new long[MAX_SIDE];
  private final long[] positions = new long[2 * MAX_SIDE];
  private long linesWithUnplaced;

  /**
   * Returns an upper bound on the pairs of a rank that two moves can merge, if the first move runs
   * along the lines. The pairs of the lines must have just been found.
   *
   * @param tiles for each line, the mask of its tiles of the rank
   * @param halves the same for the rank below
   */
  int maxPairsAlong(Lines lines, long[] tiles, long[] halves) {
    long even = 0;
    long odd = 0;
    for (int line = lines.count - 1; line >= 0; line--) {
      long shifted = odd << 3;
      odd = even << 3;
      even = shifted | Long.bitCount(lines.occupied[line]);
    }
    System.arraycopy(tiles, 0, marks, 0, lines.count);
    int firstPairs = 0;
    for (long rest = lines.linesWithPairs; rest != 0; rest &= rest - 1) {
      int line = Long.numberOfTrailingZeros(rest);
      long pending = lines.pairs[line];
      firstPairs += Long.bitCount(pending & tiles[line]);
      marks[line] |= halves[line] & (pending | pending << 3);
      while (pending != 0) {
        long last = Long.highestOneBit(pending);
        pending &= ~(last | last >>> 3);
        marks[line] = Lines.removeBits(marks[line], last, 3);
        even -= (1L << (3 * line)) & EVEN_LINES;
        odd -= (1L << (3 * line)) & ~EVEN_LINES;
      }
    }
    return firstPairs + secondPairs(even, odd);
  }

  /** The same if the first move runs across the lines, when their tiles lie against one wall. */
  int maxPairsAcross(Lines lines, boolean againstStart, long[] tiles, long[] halves) {
    int firstPairs = sweep(lines, againstStart, tiles, halves);
    long rest = linesWithUnplaced;
    while (rest != 0) {
      rest = placeFirstMarks(rest);
    }
    return firstPairs + secondPairs(positions[0], positions[1]);
  }

  /**
   * Goes down all crossing lines at once, as {@link TileCounter} does, but finds the merges of
   * every rank. A tile's position is the count of tiles so far that were not absorbed by the one
   * before. Returns the pairs of the rank among those merges.
   */
  private int sweep(Lines lines, boolean againstStart, long[] tiles, long[] halves) {
    long lastLow = 0;
    long lastHigh = 0;
    long unpaired = 0;
    long even = 0;
    long odd = 0;
    long withMarks = 0;
    int pairs = 0;
    for (int line = lines.count - 1; line >= 0; line--) {
      int shift = againstStart ? 0 : Long.numberOfLeadingZeros(lines.occupied[line]) - 6;
      long occupied = lines.occupied[line] << shift;
      long lowChange = (lines.words[2 * line] << shift ^ lastLow) & (7 * occupied);
      long highChange = (lines.words[2 * line + 1] << shift ^ lastHigh) & (7 * occupied);
      lastLow ^= lowChange;
      lastHigh ^= highChange;
      long sameAsLast = occupied & ~PackedLines.anyBit(lowChange | highChange);
      long absorbed = sameAsLast & unpaired;
      unpaired = (unpaired | occupied) ^ absorbed;
      long kept = occupied ^ absorbed;
      even += kept & EVEN_LINES;
      odd += kept & ~EVEN_LINES;
      positions[2 * line] = even;
      positions[2 * line + 1] = odd;
      long ofRank = tiles[line] << shift;
      pairs += Long.bitCount(absorbed & ofRank);
      long marked = ofRank | (halves[line] << shift & sameAsLast);
      unplaced[line] = marked;
      withMarks = 2 * withMarks + Lines.oneIfNonZero(marked);
    }
    linesWithUnplaced = withMarks;
    return pairs;
  }

  /**
   * Moves one mark from each of these lines to {@link #marks}. Returns the lines that have more.
   */
  private long placeFirstMarks(long lines) {
    long unfinished = 0;
    for (long rest = lines; rest != 0; rest &= rest - 1) {
      int line = Long.numberOfTrailingZeros(rest);
      long marked = unplaced[line];
      int bit = Long.numberOfTrailingZeros(marked);
      long position = positions[2 * line + (bit & 1)] >>> bit & 63;
      marks[bit / 3] |= 1L << (3 * (position - 1));
      marked &= marked - 1;
      unplaced[line] = marked;
      unfinished |= Lines.oneIfNonZero(marked) << line;
    }
    return unfinished;
  }

  /**
   * Returns an upper bound on the pairs of marks that one move can merge, and clears the marks. It
   * uses the sweep of {@link TileCounter}, two lines at a time.
   */
  private int secondPairs(long evenLengths, long oddLengths) {
    int along = 0;
    int across = 0;
    long pairCells = 0;
    long unpaired = 0;
    long evenBits = 3 * evenLengths;
    long oddBits = (3 * oddLengths) >>> 3;
    for (int line = 0; line < MAX_SIDE; line += 2, evenBits >>>= 6, oddBits >>>= 6) {
      long even = marks[line];
      long odd = marks[line + 1];
      marks[line] = 0;
      marks[line + 1] = 0;
      along += Long.bitCount((even & even >>> 3) | (odd & odd >>> 3) << 1);
      even = bothWalls(even, (int) evenBits);
      odd = bothWalls(odd, (int) oddBits);
      long paired = unpaired & even;
      unpaired = (unpaired & EMPTY_CELLS[(int) evenBits & 63]) | (even & ~unpaired);
      paired |= unpaired & odd;
      unpaired = (unpaired & EMPTY_CELLS[(int) oddBits & 63]) | (odd & ~unpaired);
      pairCells |= paired;
      across += Long.bitCount(paired);
    }
    // That counted the pairs against both walls, and each wall has at least these.
    int atStart = Long.bitCount(pairCells & PackedLines.ALL_CELLS);
    int atEnd = Long.bitCount(pairCells) - atStart;
    return Math.max(along, across - Math.min(atStart, atEnd));
  }

  /** Adds to a line's mask a copy that ends at bit 61. The two never share a bit. */
  private static long bothWalls(long mask, int lengthInBits) {
    return mask | Long.rotateRight(mask, lengthInBits);
  }
}
