package gridsolver.judge.zones;

import java.util.Arrays;
import java.util.stream.IntStream;

/** A union-find whose answer is the number of different parents, with no last find on each cell. */
public record StaleRoots(Link link, Compression compression, Order order) {
  /** Which of two roots goes under the other; for size and rank, which does in a tie. */
  public enum Link {
    TARGET_UNDER_CELL,
    CELL_UNDER_TARGET,
    HIGHER_UNDER_LOWER,
    LOWER_UNDER_HIGHER,
    BY_SIZE_ELSE_TARGET,
    BY_SIZE_ELSE_CELL,
    BY_RANK_ELSE_TARGET,
    BY_RANK_ELSE_CELL
  }

  /** How a find shortens the path that it took. */
  public enum Compression {
    FULL,
    HALVING,
    NONE
  }

  /** The order in which arrows are joined. */
  public enum Order {
    READING,
    ALONG_WALKS,
    BACK_ALONG_WALKS
  }

  public long count(int[] targets) {
    int[] parents = IntStream.range(0, targets.length).toArray();
    int[] weights = new int[targets.length];
    boolean[] joined = new boolean[targets.length];
    int[] walk = new int[targets.length];
    for (int start = 0; start < targets.length; start++) {
      int length = 0;
      for (int cell = start; !joined[cell]; cell = order == Order.READING ? cell : targets[cell]) {
        joined[cell] = true;
        walk[length++] = cell;
      }
      for (int step = 0; step < length; step++) {
        int cell = walk[order == Order.BACK_ALONG_WALKS ? length - 1 - step : step];
        union(parents, weights, find(parents, cell), find(parents, targets[cell]));
      }
    }
    return Arrays.stream(parents).distinct().count();
  }

  private int find(int[] parents, int cell) {
    int root = cell;
    while (parents[root] != root) {
      if (compression == Compression.HALVING) {
        parents[root] = parents[parents[root]];
      }
      root = parents[root];
    }
    for (int next = cell; compression == Compression.FULL && next != root; ) {
      int parent = parents[next];
      parents[next] = root;
      next = parent;
    }
    return root;
  }

  private void union(int[] parents, int[] weights, int cell, int target) {
    if (cell == target) {
      return;
    }
    boolean cellGoesUnder =
        switch (link) {
          case TARGET_UNDER_CELL -> false;
          case CELL_UNDER_TARGET -> true;
          case HIGHER_UNDER_LOWER -> cell > target;
          case LOWER_UNDER_HIGHER -> cell < target;
          case BY_SIZE_ELSE_TARGET, BY_RANK_ELSE_TARGET -> weights[cell] < weights[target];
          case BY_SIZE_ELSE_CELL, BY_RANK_ELSE_CELL -> weights[cell] <= weights[target];
        };
    int child = cellGoesUnder ? cell : target;
    int root = cellGoesUnder ? target : cell;
    parents[child] = root;
    boolean bySize = link == Link.BY_SIZE_ELSE_TARGET || link == Link.BY_SIZE_ELSE_CELL;
    weights[root] =
        bySize ? weights[root] + weights[child] + 1 : Math.max(weights[root], weights[child] + 1);
  }
}
