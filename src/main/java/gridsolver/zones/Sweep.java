package gridsolver.zones;

/**
 * Contracts a map's paths to a graph with the same loops, in one pass from the top row to the
 * bottom one.
 *
 * <p>Every loop has a <em>peak</em>, where it comes up, runs along a row and goes down. A
 * <em>strand</em> is a path through a peak. Seen from the sweep, both its legs hang down: the
 * falling leg that walkers leave by, and any number of rising legs that bring them.
 *
 * <pre>
 *   R R D . R R D     peaks: strands 1 and 2 start
 *   U . D . U . D     nothing turns, and nothing is done
 *   U . R R U . D     1 falls into a rising leg of 2: link 1 to 2
 *   U L L L L L L     2 falls into a rising leg of 1: link 2 to 1, which is a loop
 * </pre>
 *
 * <p>The invariant, after each row: where a strand stands at a cell, walkers from that cell go on
 * down that strand's falling leg, or have just come down it. A strand has one falling leg until it
 * meets another strand, is linked to it and ends. So every link follows the arrows and every loop
 * makes at least one, and the map's loops are the loops of links in the {@link StrandGraph}.
 *
 * <p>A path costs nothing while it goes up or down, one bit scan for a run along a row, and nothing
 * at all if it passes no peak. Whether a run meets a strand is a toss-up in a maze, so it is
 * settled with masks, not branches.
 */
final class Sweep {
  private static final long FIRST = 1L;
  private static final long LAST = 1L << 63;

  private final SweepRow row;
  private final StrandGraph graph;

  /** By word and bit of the row. Stale, except where the row says that a strand stands. */
  private final int[][] strandAt;

  /** The words whose last cell holds a strand that goes on to the right, and so for the left. */
  private final int[] leavingRight;

  private final int[] leavingLeft;
  private int leavingRightCount;
  private int leavingLeftCount;

  private Sweep(SweepRow row, StrandGraph graph) {
    this.row = row;
    this.graph = graph;
    strandAt = new int[row.held.length][Long.SIZE];
    leavingRight = new int[row.held.length];
    leavingLeft = new int[row.held.length];
  }

  /**
   * Adds the map's strands to an empty graph, finds its loops and returns it.
   *
   * @param homes the homes of the map's {@link ShortZones}
   */
  static StrandGraph run(ArrowMap map, long[] homes, StrandGraph graph) {
    // In a single row or column, every loop is a facing pair.
    if (map.rows() > 1 && map.columns() > 1) {
      Sweep sweep = new Sweep(new SweepRow(map, homes), graph);
      for (int row = 0; row < map.rows(); row++) {
        sweep.sweepNextRow();
      }
      graph.findLoops();
    }
    return graph;
  }

  private void sweepNextRow() {
    int busy = row.advance();
    for (int index = 0; index < busy; index++) {
      sweepWord(row.busyWords[index]);
    }
    while (leavingRightCount > 0) {
      carryRight(leavingRight[--leavingRightCount]);
    }
    while (leavingLeftCount > 0) {
      carryLeft(leavingLeft[--leavingLeftCount]);
    }
  }

  /**
   * Takes each leg that turns into the row to the end of its run. A <em>fall</em> is an L or R that
   * a strand has come down to, and a <em>rise</em> is one with a U below it.
   *
   * <pre>
   * held before   1 . . 2 . . . . 3 . . . .
   * here          R R D R U R R D R R . R R|    . is blank, and | the word's edge
   * below         . . . . . U . . . . . U .
   * hopeful       x x . . . x x . . . . x .
   * held after    . . 1 . . 4 . 4 . . . 5 5
   * </pre>
   *
   * <p>Strand 1 moves to its D. Strand 3 ends in a blank, and 2 in a U that holds no strand, so
   * never comes down again. The rises find nothing at their runs' ends, and start 4 and 5.
   */
  private void sweepWord(int word) {
    long right = row.here.right[word];
    long left = row.here.left[word];
    long down = row.here.down[word];
    long before = row.held[word];

    // 1. A run that leaves the word halts at the word's edge, for now.
    long edges = (right & LAST) | (left & FIRST);
    long rightStops = ~right | LAST;
    long leftStops = ~left | FIRST;

    // 2. Keep the runs that reach a goal within two steps, or are still going. The others have
    // ended in a blank or an empty U, as most do in a random map, and so are on no loop.
    long goals = down | (before & row.here.up[word]) | edges;
    long hopeful = leadingTo(goals | leadingTo(goals | right | left, right, left), right, left);
    long rises = row.below.up[word] & (hopeful | edges);

    // 3. Falls go first, since a rise overwrites the strand in its column.
    long held = fall(word, before & hopeful, before & goals, rightStops, leftStops);
    held = rise(word, rises, held, rightStops, leftStops);
    row.held[word] = held | rises;

    // 4. Note the strands at the edges, to carry them on when the row's other words are ready. The
    // word is always written, and kept only if the count then grows by its edge's bit.
    long leaving = held & edges;
    leavingRight[leavingRightCount] = word;
    leavingRightCount += (int) (leaving >>> 63);
    leavingLeft[leavingLeftCount] = word;
    leavingLeftCount += (int) (leaving & FIRST);
  }

  /** Returns the R and L cells that point at one of the given cells. */
  private static long leadingTo(long cells, long right, long left) {
    return (right & (cells >>> 1)) | (left & (cells << 1));
  }

  /** Moves each falling leg to the end of its run, and returns {@code held} with those ends. */
  private long fall(int word, long falls, long held, long rightStops, long leftStops) {
    int[] strands = strandAt[word];
    int firstCell = row.firstCell(word);
    for (long rest = falls; rest != 0; rest &= rest - 1) {
      int from = Long.numberOfTrailingZeros(rest);
      int to = runEnd(from, rightStops, leftStops);
      land(strands[from], strands, to, held, firstCell);
      held |= 1L << to;
    }
    return held;
  }

  /** Gives each rising leg the strand at the end of its run, a new one if none stands there. */
  private long rise(int word, long rises, long held, long rightStops, long leftStops) {
    int[] strands = strandAt[word];
    int unused = graph.reserve();
    for (long rest = rises; rest != 0; rest &= rest - 1) {
      int from = Long.numberOfTrailingZeros(rest);
      int to = runEnd(from, rightStops, leftStops);
      int ifHeld = allOnesIfSet(held, to);
      int strand = (strands[to] & ifHeld) | (unused & ~ifHeld); // held ? strands[to] : unused
      unused += 1 + ifHeld; // held ? 0 : 1
      strands[to] = strand;
      strands[from] = strand;
      held |= 1L << to;
    }
    graph.useUpTo(unused);
    return held;
  }

  /**
   * Measures the way to the next stop on each side: the shifts put {@code from} at bit 0 and at bit
   * 63. An R is itself a stop for the left, and an L for the right, so that side measures 0.
   */
  private static int runEnd(int from, long rightStops, long leftStops) {
    return from
        + Long.numberOfTrailingZeros(rightStops >>> from)
        - Long.numberOfLeadingZeros(leftStops << ~from);
  }

  /** Links the strand to the one that stands at bit {@code to}, or else puts it there. */
  private void land(int strand, int[] strands, int to, long held, int firstCell) {
    int ifHeld = allOnesIfSet(held, to);
    int met = strands[to] & ifHeld; // held ? strands[to] : 0, which is no link
    strands[to] = met | (strand & ~ifHeld); // held ? met : strand
    graph.link(strand, met, firstCell + to);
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
    carry(strandAt[fromWord][63], word, Long.numberOfTrailingZeros(row.stops(word)));
  }

  private void carryLeft(int fromWord) {
    int word = fromWord - 1;
    while (row.stops(word) == 0) {
      word--;
    }
    carry(strandAt[fromWord][0], word, 63 - Long.numberOfLeadingZeros(row.stops(word)));
  }

  private void carry(int strand, int word, int to) {
    land(strand, strandAt[word], to, row.held[word], row.firstCell(word));
    row.held[word] |= 1L << to;
  }
}
