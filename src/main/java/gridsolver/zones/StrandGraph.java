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

  /** Overwrites the links, so call it once, after the sweep. */
  void findLoops() {
    for (int strand = 1; strand < size; strand += SLICE) {
      followEach(strand, Math.min(strand + SLICE, size));
    }
  }

  private void followEach(int first, int end) {
    for (int start = first; start < end; start++) {
      follow(start);
    }
  }

  private void follow(int start) {
    int stamp = -start;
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
