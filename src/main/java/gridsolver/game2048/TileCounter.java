package gridsolver.game2048;

/**
 * Finds the tiles of one rank, and counts those that the next move would leave unmerged, without
 * playing it. Both moves of an axis merge equally many: a run of n equal tiles gives n / 2 pairs
 * from either end.
 */
final class TileCounter {
  private final Lines lines;

  /** For each line, the mask of the tiles found. */
  final long[] masks;

  private int rank;
  private int total;
  private boolean hasAdjacent;

  TileCounter(Lines lines) {
    this.lines = lines;
    masks = new long[lines.occupied.length];
  }

  /** Finds the tiles of a rank in the current lines. A rank below 1 matches no tile. */
  void count(int rank) {
    int lineCount = rank > 0 ? lines.count : 0;
    int tiles = 0;
    long adjacent = 0;
    for (int line = 0; line < lineCount; line++) {
      long mask = lines.tilesOfRank(line, rank);
      masks[line] = mask;
      tiles += Long.bitCount(mask);
      adjacent |= mask & mask >>> lines.cellBits();
    }
    this.rank = rank;
    total = tiles;
    hasAdjacent = adjacent != 0;
  }

  /**
   * Updates the count after {@link Lines#redoMergeTowardEnd}, which seldom moves a tile of the
   * rank.
   */
  void refresh() {
    for (long rest = lines.linesWithRuns; rest != 0 && total > 0; rest &= rest - 1) {
      int line = Long.numberOfTrailingZeros(rest);
      if (lines.tilesOfRank(line, rank) != masks[line]) {
        count(rank);
        return;
      }
    }
  }

  /** Returns the sum of the tiles found. */
  long sum() {
    return total * Board.tileOf(rank);
  }

  /**
   * Returns the sum of the tiles that find no partner in a move along the lines, or else across
   * them when their tiles lie against one wall.
   */
  long unmergedSum(boolean along, boolean againstStart) {
    int pairs;
    if (along) {
      pairs = hasAdjacent ? pairsAlong() : 0;
    } else {
      pairs = total < 2 ? 0 : againstStart ? pairsAgainstStart() : pairsAgainstEnd();
    }
    return (total - 2 * pairs) * Board.tileOf(rank);
  }

  private int pairsAlong() {
    int step = lines.cellBits();
    int pairs = 0;
    for (int line = 0; line < lines.count; line++) {
      long adjacent = masks[line] & masks[line] >>> step;
      while ((adjacent & adjacent >>> step) != 0) {
        // Pairs overlap in a run of three or more: the first one takes a tile from the next.
        adjacent ^= Long.lowestOneBit(adjacent & adjacent << step);
      }
      pairs += Long.bitCount(adjacent);
    }
    return pairs;
  }

  /**
   * Sweeps all crossing lines at once: {@code unpaired} has a bit for each one whose last tile so
   * far is of the rank and still single. For tiles of 4:
   *
   * <pre>
   * line       unpaired after it
   * 4 4 4      x x x
   * 4 2        . . x      one pair; the 2 clears a bit, and the short line keeps the third
   * 4 4 4      x x .      another pair
   * </pre>
   */
  private int pairsAgainstStart() {
    int pairs = 0;
    long unpaired = 0;
    for (int line = 0; line < lines.count; line++) {
      pairs += Long.bitCount(unpaired & masks[line]);
      unpaired = stillUnpaired(unpaired, lines.occupied[line], masks[line]);
    }
    return pairs;
  }

  /** The same sweep, with every line's last tile shifted to the top bit. */
  private int pairsAgainstEnd() {
    int pairs = 0;
    long unpaired = 0;
    for (int line = 0; line < lines.count; line++) {
      int shift = Long.numberOfLeadingZeros(lines.occupied[line]);
      pairs += Long.bitCount(unpaired & masks[line] << shift);
      unpaired = stillUnpaired(unpaired, lines.occupied[line] << shift, masks[line] << shift);
    }
    return pairs;
  }

  /** Any tile clears the bit, and a tile of the rank that found no partner sets it. */
  private static long stillUnpaired(long unpaired, long tiles, long ofRank) {
    return (unpaired & ~tiles) | (ofRank & ~unpaired);
  }
}
