package gridsolver.zones;

/**
 * Finds exits, facing pairs and 2 x 2 loops by matching bit masks, 64 cells at a time. They are 99%
 * of a random map's zones.
 *
 * <pre>
 * [R] L     [D]     [R] D     [D] L        [ ] is the zone's root
 *            U       U  L      R  U
 * </pre>
 */
final class ShortLoopScanner {
  private final ArrowMap map;
  private final long[] roots;
  private int exits;
  private int zones;
  private int squares;

  ShortLoopScanner(ArrowMap map) {
    this.map = map;
    roots = new long[BitPlanes.planeLength(map.cells())];
    for (int column = 0; column < map.columns(); column += Long.SIZE) {
      markTopAndBottomExits(column);
    }
    markSideExits();
    int wordsAboveLastRow = (map.cells() - map.columns() + Long.SIZE - 1) / Long.SIZE;
    for (int word = 0; word < wordsAboveLastRow; word++) {
      markLoops(word);
    }
    for (int word = wordsAboveLastRow; word < roots.length - 1; word++) {
      markLastRowPairs(word);
    }
  }

  /** Returns the plane of these zones' roots. */
  long[] roots() {
    return roots;
  }

  /** Returns the count of these zones and of {@code longLoops} more. */
  ZoneCount countWith(int longLoops) {
    return new ZoneCount(zones + longLoops, exits);
  }

  /** Returns the number of cells in these zones, without their tails. */
  int cellsOnLoopsAndExits() {
    int pairs = zones - exits - squares;
    return exits + 2 * pairs + 4 * squares;
  }

  private void markTopAndBottomExits(int column) {
    long inRow = BitPlanes.lowMask(map.columns() - column);
    int bottom = map.cells() - map.columns() + column;
    markExits(column, map.window(column, Arrow.UP) & inRow);
    markExits(bottom, map.window(bottom, Arrow.DOWN) & inRow);
  }

  private void markExits(int start, long window) {
    BitPlanes.setWindow(roots, start, window);
    exits += Long.bitCount(window);
  }

  /** Handles all the rows that start within one 64-cell window at once. */
  private void markSideExits() {
    long rowStarts = 0;
    int stride = 0;
    do {
      rowStarts |= 1L << stride;
      stride += map.columns();
    } while (stride < Long.SIZE);
    for (int start = 0; start < map.cells(); start += stride) {
      markSideExits(start, rowStarts & BitPlanes.lowMask(map.cells() - start));
    }
  }

  private void markSideExits(int start, long rowStarts) {
    int end = start + map.columns() - 1;
    markExits(start, map.window(start, Arrow.LEFT) & rowStarts);
    markExits(end, map.window(end, Arrow.RIGHT) & rowStarts);
  }

  /**
   * A pattern may wrap round the end of a row. If it starts with R, that R is an exit and a root
   * anyway. If it starts with D, its L is an exit, and so is left out of the match.
   */
  private void markLoops(int word) {
    long[] vertical = map.vertical;
    long[] forward = map.forward;
    int columns = map.columns();
    long belowVertical = BitPlanes.window(vertical, word + (columns >>> 6), columns);
    long belowForward = BitPlanes.window(forward, word + (columns >>> 6), columns);
    long nextVertical = BitPlanes.window(vertical, word, 1);
    long nextForward = BitPlanes.window(forward, word, 1);
    long nextLeft = ~(nextVertical | nextForward);
    long down = forward[word] & vertical[word];
    long right = forward[word] & ~vertical[word];
    long belowUp = belowVertical & ~belowForward;
    long marks = roots[word] | (down & belowUp) | (right & nextLeft);
    long clockwise = right & nextVertical & nextForward & belowUp;
    long anticlockwise = down & nextLeft & ~belowVertical & belowForward;
    if ((clockwise | anticlockwise) != 0) {
      marks |= squaresAmong(word, clockwise, anticlockwise);
    }
    roots[word] = marks;
    zones += Long.bitCount(marks);
  }

  private void markLastRowPairs(int word) {
    int start = word * Long.SIZE;
    roots[word] |= map.window(start, Arrow.RIGHT) & map.window(start + 1, Arrow.LEFT);
    zones += Long.bitCount(roots[word]);
  }

  /** Checks the fourth cell of each 2 x 2 loop whose other three cells match. */
  private long squaresAmong(int word, long clockwise, long anticlockwise) {
    int diagonal = word * Long.SIZE + map.columns() + 1;
    long found =
        (clockwise & map.window(diagonal, Arrow.LEFT) & ~roots[word])
            | (anticlockwise & map.window(diagonal, Arrow.UP) & ~BitPlanes.window(roots, word, 1));
    squares += Long.bitCount(found);
    return found;
  }
}
