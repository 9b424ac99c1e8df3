package gridsolver.zones;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The strands of a {@link Sweep}, numbered from 1, each linked to the one that its walkers join or
 * else to 0. It is the map with its paths contracted: a maze has one strand for about 30 cells.
 *
 * <p>Loops are found by walks that replace each link they take with a negative stamp of their own.
 * So no link is taken twice, and a walk stops at one of three things:
 *
 * <pre>
 * 0                 the strand has no link
 * another's stamp   an earlier walk went on from here, and found any loop that lies ahead
 * its own stamp     it has gone round a loop
 * </pre>
 */
final class StrandGraph {
  /** Strands go slice by slice: the JIT compiles a method sooner if it is called often. */
  private static final int SLICE = 64;

  /** Fewer strands than this are never worth a restart. */
  private static final int CROWD = 4096;

  private int[] links = new int[2 * Long.SIZE];

  /** Where each link was made; null when loops are only counted, which is much faster. */
  private int @Nullable [] linkCells;

  private int size = 1;
  private int loops;
  private int[] loopCells = new int[1];

  private StrandGraph() {}

  static StrandGraph forCounting() {
    return new StrandGraph();
  }

  static StrandGraph forLocating() {
    StrandGraph graph = new StrandGraph();
    graph.linkCells = new int[graph.links.length];
    return graph;
  }

  /** Returns how many loops {@link #findLoops} found. */
  int loops() {
    return loops;
  }

  /** Returns a cell of each of them. Only a graph for locating knows these. */
  int[] loopCells() {
    return Arrays.copyOf(loopCells, loops);
  }

  /** Makes room for a word's worth of new strands, and returns the first unused number. */
  int reserve() {
    if (size + Long.SIZE > links.length) {
      links = Arrays.copyOf(links, 2 * links.length);
      if (linkCells != null) {
        linkCells = Arrays.copyOf(linkCells, links.length);
      }
    }
    return size;
  }

  void useUpTo(int unused) {
    size = unused;
  }

  void link(int strand, int met, int cell) {
    links[strand] = met;
    if (linkCells != null) {
      linkCells[strand] = cell;
    }
  }

  /** Whether a {@link #restart} would drop many times more strands than a row can hold. */
  boolean isCrowded(int columns) {
    return size > CROWD + 8L * columns;
  }

  /**
   * Finds the loops so far, forgets every strand but the given ones, and returns their new numbers.
   * This keeps the graph in the processor's cache, however large the map. The graph must be
   * crowded, so that it has room for them.
   *
   * <p>Strands whose links lead to the same end become one, since their walkers share their future.
   * At most one of them still has a falling leg: the end itself, the only one without a link. The
   * first of them gives its place in the list as their number:
   *
   * <pre>
   * links       7 -> 5 -> 9     4 -> 5     8 has none
   * standing    7   8   4   9
   * walk        stamps 7, 5 and 9 | stamps 8 | stops at 5's stamp | stops at 9's stamp
   * returned    1   2   1   1
   * </pre>
   */
  int[] restart(int[] standing) {
    int[] renumbered = new int[standing.length];
    for (int index = 0; index < standing.length; index++) {
      // These stamps lie below those of findLoops, which are -1 to -(size - 1).
      int stamp = -(size + index);
      int end = follow(standing[index], stamp);
      if (links[end] == 0) {
        links[end] = stamp;
      }
      int firstToGetThere = -links[end] - size;
      renumbered[index] = firstToGetThere == index ? index + 1 : renumbered[firstToGetThere];
    }
    findLoops();
    Arrays.fill(links, 0, size, 0);
    size = standing.length + 1;
    return renumbered;
  }

  /** Uses up the links, so only a restart may call it before the sweep has ended. */
  void findLoops() {
    for (int strand = 1; strand < size; strand += SLICE) {
      followEach(strand, Math.min(strand + SLICE, size));
    }
  }

  private void followEach(int first, int end) {
    for (int start = first; start < end; start++) {
      follow(start, -start);
    }
  }

  /** Walks from a strand, and returns the one where it stops. */
  private int follow(int start, int stamp) {
    int strand = start;
    int link = links[strand];
    while (link > 0) {
      links[strand] = stamp;
      strand = link;
      link = links[strand];
    }
    if (link == stamp) {
      addLoop(strand);
    }
    return strand;
  }

  private void addLoop(int strand) {
    if (linkCells != null) {
      if (loops == loopCells.length) {
        loopCells = Arrays.copyOf(loopCells, 2 * loops);
      }
      loopCells[loops] = linkCells[strand];
    }
    loops++;
  }
}
