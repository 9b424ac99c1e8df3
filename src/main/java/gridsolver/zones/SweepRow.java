package gridsolver.zones;

/**
 * The row that a {@link Sweep} is on and the one below it, as masks with one bit a column. Word 0
 * holds columns 0 to 63, from its lowest bit up.
 *
 * <p>Homes are left blank. No other loop can pass through one, and without them nothing leaves the
 * map, and no arrow faces another.
 */
final class SweepRow {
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

  Arrows here;
  Arrows below;

  /** The cells at which a strand stands. */
  final long[] held;

  /** The words in which a leg turns into the row. In any other, there is nothing to do. */
  final int[] busyWords;

  private final ArrowMap map;
  private final long[] homes;
  private int start;

  /** Starts on a blank row above the map. */
  SweepRow(ArrowMap map, long[] homes) {
    this.map = map;
    this.homes = homes;
    int words = (map.columns() + Long.SIZE - 1) / Long.SIZE;
    here = new Arrows(words);
    below = new Arrows(words);
    held = new long[words];
    busyWords = new int[words];
    start = -2 * map.columns();
    advance();
  }

  /** Returns the cell that bit 0 of the word stands for. */
  int firstCell(int word) {
    return start + word * Long.SIZE;
  }

  /**
   * Moves down a row, and returns how many of {@link #busyWords} it has filled. A strand stays in
   * its column if a D takes it down to this row, or a U of this row leads up to it.
   */
  int advance() {
    Arrows above = here;
    here = below;
    below = above; // Each word is read once more, and then overwritten.
    start += map.columns();
    boolean isLast = start + map.columns() == map.cells();
    int next = isLast ? start : start + map.columns();
    long inWord = isLast ? 0 : -1L;
    long inLastWord = inWord >>> -map.columns();
    int busy = 0;
    for (int word = 0; word < held.length; word++) {
      long standing = held[word] & (above.down[word] | here.up[word]);
      held[word] = standing;

      long open = word == held.length - 1 ? inLastWord : inWord;
      open &= ~Bits.window(homes, (next >>> 6) + word, next);
      long vertical = Bits.window(map.vertical, (next >>> 6) + word, next);
      long forward = Bits.window(map.forward, (next >>> 6) + word, next);
      long upBelow = open & vertical & ~forward;
      below.up[word] = upBelow;
      below.down[word] = open & vertical & forward;
      below.left[word] = open & ~vertical & ~forward;
      below.right[word] = open & ~vertical & forward;

      if (((standing | upBelow) & (here.left[word] | here.right[word])) != 0) {
        busyWords[busy++] = word;
      }
    }
    return busy;
  }

  /** Returns the cells where a strand that comes along the row stops, or meets another. */
  long stops(int word) {
    return ~(here.right[word] | here.left[word]) | held[word];
  }
}
