package gridsolver.zones;

/**
 * The row that a {@link RowSweep} is on and the one below it, as masks with one bit per column.
 * Word 0 holds columns 0 to 63, from its lowest bit up.
 *
 * <p>Roots are left blank. No other loop can pass through one, and without them nothing leaves the
 * map, and no arrow faces another.
 */
final class RowMasks {
  /** For each arrow, the cells of one row that hold it. */
  static final class Arrows {
    final long[] up;
    final long[] down;
    final long[] left;
    final long[] right;

    Arrows(int words) {
      up = new long[words];
      down = new long[words];
      left = new long[words];
      right = new long[words];
    }
  }

  Arrows current;
  Arrows below;

  /** The cells at which a segment is active. */
  final long[] active;

  /** The words in which a leg turns into the row. In any other, there is nothing to do. */
  final int[] wordsWithTurns;

  private final ArrowMap map;
  private final long[] roots;
  private int start;

  /** Starts on a blank row above the map. */
  RowMasks(ArrowMap map, long[] roots) {
    this.map = map;
    this.roots = roots;
    int words = (map.columns() + Long.SIZE - 1) / Long.SIZE;
    current = new Arrows(words);
    below = new Arrows(words);
    active = new long[words];
    wordsWithTurns = new int[words];
    start = -2 * map.columns();
    advance();
  }

  /** Returns the cell that bit 0 of the word stands for. */
  int firstCell(int word) {
    return start + word * Long.SIZE;
  }

  /**
   * Moves down a row, and returns how many of {@link #wordsWithTurns} it has filled. A segment
   * stays in its column if a D takes it down to this row, or a U of this row leads up to it.
   */
  int advance() {
    Arrows above = current;
    current = below;
    below = above; // Each word is read once more, and then overwritten.
    start += map.columns();
    boolean isLast = start + map.columns() == map.cells();
    int next = isLast ? start : start + map.columns();
    long inWord = isLast ? 0 : -1L;
    long inLastWord = inWord >>> -map.columns();
    int turnWords = 0;
    for (int word = 0; word < active.length; word++) {
      long continuing = active[word] & (above.down[word] | current.up[word]);
      active[word] = continuing;

      long eligible = word == active.length - 1 ? inLastWord : inWord;
      eligible &= ~BitPlanes.window(roots, (next >>> 6) + word, next);
      long vertical = BitPlanes.window(map.vertical, (next >>> 6) + word, next);
      long forward = BitPlanes.window(map.forward, (next >>> 6) + word, next);
      long upBelow = eligible & vertical & ~forward;
      below.up[word] = upBelow;
      below.down[word] = eligible & vertical & forward;
      below.left[word] = eligible & ~vertical & ~forward;
      below.right[word] = eligible & ~vertical & forward;

      if (((continuing | upBelow) & (current.left[word] | current.right[word])) != 0) {
        wordsWithTurns[turnWords++] = word;
      }
    }
    return turnWords;
  }

  /** Returns the cells where a segment that comes along the row stops, or meets another. */
  long stops(int word) {
    return ~(current.right[word] | current.left[word]) | active[word];
  }
}
