package gridsolver.zones;

/**
 * Finds the loops that {@link ShortLoopScanner} leaves. One pass from the top row to the bottom row
 * contracts the map's paths to a small {@link SegmentGraph} with the same loops.
 *
 * <p>Every loop has a <em>peak</em>, where it comes up, runs along a row and goes down. A
 * <em>segment</em> is a path through a peak. Below the peak it has one <em>down leg</em>, which
 * leads away from the peak, and any number of <em>up legs</em>, which lead to it.
 *
 * <pre>
 *   R R D . R R D     peaks: segments 1 and 2 start
 *   U . D . U . D     nothing turns, so there is no work
 *   U . R R U . D     the down leg of 1 meets an up leg of 2: link 1 to 2
 *   U L L L L L L     the down leg of 2 meets an up leg of 1: link 2 to 1, which is a loop
 * </pre>
 *
 * <p>A segment is <em>active</em> at the cells where its legs cross the current row. The invariant
 * is that a path through such a cell leads to the segment's down leg, or is on it. A down leg ends
 * when it meets a segment and is linked to it. So every link follows the arrows, every loop of the
 * map makes at least one link, and the map's loops are the loops of the graph.
 *
 * <p>A path costs nothing while it goes up or down, one bit scan for each run along a row, and
 * nothing at all if it passes no peak. In a maze, a branch on whether a run meets a segment would
 * often be mispredicted, so masks are used instead.
 */
final class RowSweep {
  private static final long FIRST_BIT = 1L;
  private static final long LAST_BIT = 1L << 63;

  private final RowMasks row;
  private final SegmentGraph graph;

  /**
   * The segment at each word and bit of the row. Valid only where {@link RowMasks#active} is set.
   */
  private final int[][] segmentAt;

  /**
   * The words that a segment leaves at the right edge, and those that one leaves at the left edge.
   */
  private final int[] leavingRight;

  private final int[] leavingLeft;
  private int leavingRightCount;
  private int leavingLeftCount;

  private RowSweep(RowMasks row, SegmentGraph graph) {
    this.row = row;
    this.graph = graph;
    segmentAt = new int[row.active.length][Long.SIZE];
    leavingRight = new int[row.active.length];
    leavingLeft = new int[row.active.length];
  }

  /**
   * Adds the map's segments to an empty graph, finds its loops and returns it.
   *
   * @param roots the roots that {@link ShortLoopScanner} found
   */
  static SegmentGraph run(ArrowMap map, long[] roots, SegmentGraph graph) {
    // In a single row or column, every loop is a facing pair.
    if (map.rows() > 1 && map.columns() > 1) {
      RowSweep sweep = new RowSweep(new RowMasks(map, roots), graph);
      for (int row = 0; row < map.rows(); row++) {
        sweep.sweepNextRow();
      }
      graph.findLoops();
    }
    return graph;
  }

  private void sweepNextRow() {
    int turnWords = row.advance();
    for (int index = 0; index < turnWords; index++) {
      sweepWord(row.wordsWithTurns[index]);
    }
    while (leavingRightCount > 0) {
      carryRight(leavingRight[--leavingRightCount]);
    }
    while (leavingLeftCount > 0) {
      carryLeft(leavingLeft[--leavingLeftCount]);
    }
  }

  /**
   * Moves each leg that turns into the row to the end of its run. A down leg turns at an L or R
   * where a segment is active, and an up leg at an L or R with a U below it.
   *
   * <pre>
   * active before   1 . . 2 . . . . 3 . . . .
   * current         R R D R U R R D R R . R R|    . is blank, and | is the word's edge
   * below           . . . . . U . . . . . U .
   * candidates      x x . . . x x . . . . x .
   * active after    . . 1 . . 4 . 4 . . . 5 5
   * </pre>
   *
   * <p>Segment 1 moves to its D. Segment 3 ends in a blank, and 2 in a U with no segment, so
   * neither is on a loop. The two up legs find no segment at the ends of their runs, and start 4
   * and 5.
   */
  private void sweepWord(int word) {
    long right = row.current.right[word];
    long left = row.current.left[word];
    long down = row.current.down[word];
    long before = row.active[word];

    // 1. A run that leaves the word stops at the word's edge, for now.
    long edges = (right & LAST_BIT) | (left & FIRST_BIT);
    long rightStops = ~right | LAST_BIT;
    long leftStops = ~left | FIRST_BIT;

    // 2. Keep the runs that reach a goal within two steps, or are still going. The others have
    // ended in a blank or a U with no segment, as most do in a random map, and so are on no loop.
    long goals = down | (before & row.current.up[word]) | edges;
    long candidates = leadingTo(goals | leadingTo(goals | right | left, right, left), right, left);
    long upLegs = row.below.up[word] & (candidates | edges);

    // 3. Down legs go first, since an up leg overwrites the segment in its column.
    long active = moveDownLegs(word, before & candidates, before & goals, rightStops, leftStops);
    active = moveUpLegs(word, upLegs, active, rightStops, leftStops);
    row.active[word] = active | upLegs;

    // 4. Note the segments at the edges, to carry them on when the row's other words are ready. The
    // word is always written, and kept only if the count then grows by its edge's bit.
    long leaving = active & edges;
    leavingRight[leavingRightCount] = word;
    leavingRightCount += (int) (leaving >>> 63);
    leavingLeft[leavingLeftCount] = word;
    leavingLeftCount += (int) (leaving & FIRST_BIT);
  }

  /** Returns the R and L cells that point at one of the given cells. */
  private static long leadingTo(long cells, long right, long left) {
    return (right & (cells >>> 1)) | (left & (cells << 1));
  }

  /**
   * Moves each down leg to the end of its run, and returns {@code active} with those ends added.
   */
  private long moveDownLegs(int word, long downLegs, long active, long rightStops, long leftStops) {
    int[] segments = segmentAt[word];
    int firstCell = row.firstCell(word);
    for (long rest = downLegs; rest != 0; rest &= rest - 1) {
      int from = Long.numberOfTrailingZeros(rest);
      int to = runEnd(from, rightStops, leftStops);
      linkOrPlace(segments[from], segments, to, active, firstCell);
      active |= 1L << to;
    }
    return active;
  }

  /**
   * Gives each up leg the segment at the end of its run, or a new segment if none is active there.
   */
  private long moveUpLegs(int word, long upLegs, long active, long rightStops, long leftStops) {
    int[] segments = segmentAt[word];
    int nextId = graph.reserve();
    for (long rest = upLegs; rest != 0; rest &= rest - 1) {
      int from = Long.numberOfTrailingZeros(rest);
      int to = runEnd(from, rightStops, leftStops);
      int ifActive = allOnesIfSet(active, to);
      // active ? segments[to] : nextId
      int segment = (segments[to] & ifActive) | (nextId & ~ifActive);
      nextId += 1 + ifActive; // active ? 0 : 1
      segments[to] = segment;
      segments[from] = segment;
      active |= 1L << to;
    }
    graph.setSize(nextId);
    return active;
  }

  /**
   * Adds the distance to the next stop on the right, and subtracts that on the left. The shifts put
   * {@code from} at bit 0 and at bit 63. An R is itself a stop for the left, and an L for the
   * right, so one distance is 0.
   */
  private static int runEnd(int from, long rightStops, long leftStops) {
    return from
        + Long.numberOfTrailingZeros(rightStops >>> from)
        - Long.numberOfLeadingZeros(leftStops << ~from);
  }

  /** Links the segment to the one that is active at bit {@code to}, or else places it there. */
  private void linkOrPlace(int segment, int[] segments, int to, long active, int firstCell) {
    int ifActive = allOnesIfSet(active, to);
    int existing = segments[to] & ifActive; // active ? segments[to] : 0, which is no link
    segments[to] = existing | (segment & ~ifActive); // active ? existing : segment
    graph.link(segment, existing, firstCell + to);
  }

  /** Moves the bit to the sign's place, since a shift by {@code ~bit} is one by 63 - bit. */
  private static int allOnesIfSet(long mask, int bit) {
    return (int) (mask << ~bit >> 63);
  }

  private void carryRight(int fromWord) {
    int word = fromWord + 1;
    while (row.stops(word) == 0) {
      word++;
    }
    carry(segmentAt[fromWord][63], word, Long.numberOfTrailingZeros(row.stops(word)));
  }

  private void carryLeft(int fromWord) {
    int word = fromWord - 1;
    while (row.stops(word) == 0) {
      word--;
    }
    carry(segmentAt[fromWord][0], word, 63 - Long.numberOfLeadingZeros(row.stops(word)));
  }

  private void carry(int segment, int word, int to) {
    linkOrPlace(segment, segmentAt[word], to, row.active[word], row.firstCell(word));
    row.active[word] |= 1L << to;
  }
}
