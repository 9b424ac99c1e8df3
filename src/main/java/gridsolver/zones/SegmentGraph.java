package gridsolver.zones;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The map with its paths contracted. Each node is a segment of a {@link RowSweep}, numbered from 1,
 * and links to the segment that it leads into, or to 0.
 *
 * <p>To find the loops, a walk starts from each segment and overwrites every link that it follows
 * with its own negative marker. So no link is followed twice, and a walk stops at one of these:
 *
 * <pre>
 * 0                       the segment has no link
 * another walk's marker   that walk has already found any loop that lies ahead
 * its own marker          the walk has gone round a loop
 * </pre>
 */
final class SegmentGraph {
  /**
   * Segments are walked in batches, because the JIT compiles a method sooner if it is called often.
   */
  private static final int BATCH_SIZE = 64;

  private int[] links = new int[2 * Long.SIZE];

  /** The cell where each link was made. Null when loops are only counted, which is much faster. */
  private int @Nullable [] linkCells;

  private int size = 1;
  private int loops;
  private int[] loopCells = new int[1];

  private SegmentGraph() {}

  static SegmentGraph forCounting() {
    return new SegmentGraph();
  }

  static SegmentGraph forLocating() {
    SegmentGraph graph = new SegmentGraph();
    graph.linkCells = new int[graph.links.length];
    return graph;
  }

  /** Returns how many loops {@link #findLoops} found. */
  int loops() {
    return loops;
  }

  /** Returns one cell of each loop. The graph must come from {@link #forLocating}. */
  int[] loopCells() {
    return Arrays.copyOf(loopCells, loops);
  }

  /** Makes room for 64 new segments, and returns the first unused number. */
  int reserve() {
    if (size + Long.SIZE > links.length) {
      links = Arrays.copyOf(links, 2 * links.length);
      if (linkCells != null) {
        linkCells = Arrays.copyOf(linkCells, links.length);
      }
    }
    return size;
  }

  void setSize(int newSize) {
    size = newSize;
  }

  void link(int segment, int target, int cell) {
    links[segment] = target;
    if (linkCells != null) {
      linkCells[segment] = cell;
    }
  }

  /** Overwrites the links, so call it once, after the sweep. */
  void findLoops() {
    for (int segment = 1; segment < size; segment += BATCH_SIZE) {
      followEach(segment, Math.min(segment + BATCH_SIZE, size));
    }
  }

  private void followEach(int first, int end) {
    for (int start = first; start < end; start++) {
      follow(start);
    }
  }

  private void follow(int start) {
    int marker = -start;
    int segment = start;
    int link = links[segment];
    while (link > 0) {
      links[segment] = marker;
      segment = link;
      link = links[segment];
    }
    if (link == marker) {
      addLoop(segment);
    }
  }

  private void addLoop(int segment) {
    if (linkCells != null) {
      if (loops == loopCells.length) {
        loopCells = Arrays.copyOf(loopCells, 2 * loops);
      }
      loopCells[loops] = linkCells[segment];
    }
    loops++;
  }
}
