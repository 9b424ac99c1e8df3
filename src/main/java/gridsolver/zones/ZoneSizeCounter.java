package gridsolver.zones;

import java.util.Arrays;

/**
 * Counts the cells that reach a root, by a depth-first search against the arrows. The cost follows
 * the zone's size and not the map's.
 *
 * <p>A cell has one arrow, so the search visits it once and needs no visited set. A cell's
 * <em>predecessors</em> are the neighbours that point at it. A root is never a predecessor. That
 * breaks each loop, and keeps an exit at the side from wrapping round to the neighbouring row. A
 * table holds the predecessors of 16 cells in a word, and is filled only where the search goes:
 *
 * <pre>
 * bit  63 ........ 48 47 ........ 32 31 ........ 16 15 ......... 0
 *      | from below  | from above   | from right   | from left   |     one bit per cell in each
 * </pre>
 */
final class ZoneSizeCounter {
  private static final int GROUP_SIZE = 16;
  private static final long GROUP_MASK = 0xFFFF;
  private static final long FROM_LEFT = 1L;
  private static final long FROM_RIGHT = 1L << GROUP_SIZE;
  private static final long FROM_ABOVE = 1L << (2 * GROUP_SIZE);
  private static final long FROM_BELOW = 1L << (3 * GROUP_SIZE);
  private static final long ANY_SIDE = FROM_LEFT | FROM_RIGHT | FROM_ABOVE | FROM_BELOW;

  /** The search runs in batches of about this many cells, so that its inner loop makes no calls. */
  private static final int BATCH_SIZE = 128;

  private final ArrowMap map;
  private final long[] roots;
  private final long[] predecessors;

  /** For each 64 cells, whether the table holds their predecessors yet. */
  private final boolean[] filled;

  private int[] stack = new int[4 * BATCH_SIZE];
  private int stackSize;

  ZoneSizeCounter(ArrowMap map, long[] roots) {
    this.map = map;
    this.roots = roots;
    predecessors = new long[4 * roots.length];
    filled = new boolean[roots.length];
  }

  /**
   * Returns the number of cells that reach {@code root}, or stops early with a number above {@code
   * limit}.
   */
  int size(int root, int limit) {
    stack[0] = root;
    stackSize = 1;
    int size = 0;
    while (stackSize > 0 && size <= limit) {
      if (stackSize + 3 * BATCH_SIZE > stack.length) {
        stack = Arrays.copyOf(stack, 2 * stack.length);
      }
      int word = stack[stackSize - 1] >>> 6;
      if (!filled[word]) {
        filled[word] = true;
        fillPredecessors(word * Long.SIZE);
      }
      size += searchBatch();
    }
    return size;
  }

  /** Returns the cells counted. It stops early at an empty group, which may not be filled yet. */
  private int searchBatch() {
    int columns = map.columns();
    int cell = stack[--stackSize];
    long group = predecessors[cell >>> 4];
    int counted = 0;
    do {
      counted++;
      long sides = (group >>> (cell & (GROUP_SIZE - 1))) & ANY_SIDE;
      if (group == GROUP_MASK * FROM_LEFT) { // A run that nothing joins: cross the group at once.
        counted += cell & (GROUP_SIZE - 1);
        cell = (cell & -GROUP_SIZE) - 1;
      } else if (group == GROUP_MASK * FROM_RIGHT) {
        counted += ~cell & (GROUP_SIZE - 1);
        cell = (cell & -GROUP_SIZE) + GROUP_SIZE;
      } else if (sides == FROM_ABOVE) { // One predecessor, as most cells have, needs no stack.
        cell -= columns;
      } else if (sides == FROM_BELOW) {
        cell += columns;
      } else if (sides == FROM_LEFT) {
        cell--;
      } else if (sides == FROM_RIGHT) {
        cell++;
      } else {
        pushIf(sides & FROM_ABOVE, cell - columns);
        pushIf(sides & FROM_BELOW, cell + columns);
        pushIf(sides & FROM_LEFT, cell - 1);
        pushIf(sides & FROM_RIGHT, cell + 1);
        if (stackSize == 0) {
          return counted;
        }
        cell = stack[--stackSize];
      }
      group = predecessors[cell >>> 4];
    } while (group != 0 && counted < BATCH_SIZE);
    stack[stackSize++] = cell;
    return counted;
  }

  private void pushIf(long side, int cell) {
    if (side != 0) {
      stack[stackSize++] = cell;
    }
  }

  private void fillPredecessors(int start) {
    long fromLeft = cellsWithArrow(start - 1, Arrow.RIGHT);
    long fromRight = cellsWithArrow(start + 1, Arrow.LEFT);
    long fromAbove = cellsWithArrow(start - map.columns(), Arrow.DOWN);
    long fromBelow = cellsWithArrow(start + map.columns(), Arrow.UP);
    for (int shift = 0; shift < Long.SIZE; shift += GROUP_SIZE) {
      predecessors[(start + shift) >>> 4] =
          ((fromLeft >>> shift) & GROUP_MASK) * FROM_LEFT
              | ((fromRight >>> shift) & GROUP_MASK) * FROM_RIGHT
              | ((fromAbove >>> shift) & GROUP_MASK) * FROM_ABOVE
              | ((fromBelow >>> shift) & GROUP_MASK) * FROM_BELOW;
    }
  }

  /**
   * Returns which of 64 cells from {@code start} are on the map, hold the arrow and are not roots.
   */
  private long cellsWithArrow(int start, Arrow arrow) {
    if (start <= -Long.SIZE || start >= map.cells()) {
      return 0;
    }
    int first = Math.max(start, 0);
    long eligible = ~BitPlanes.window(roots, first) & BitPlanes.lowMask(map.cells() - first);
    return (map.window(first, arrow) & eligible) << (first - start);
  }
}
