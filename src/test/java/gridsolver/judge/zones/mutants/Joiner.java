package gridsolver.judge.zones.mutants;

import gridsolver.judge.run.Crash;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Counts the sets that arrows join, with a hook for each mistake. */
final class Joiner {
  final PreparedMap map;
  IntPredicate joins = cell -> true;
  IntPredicate counted = cell -> true;
  IntUnaryOperator number = cell -> cell;

  /** Whether the first root goes under the second. */
  Link link = (own, target) -> true;

  /** A find gives up after this many parents. */
  int maxHops = Integer.MAX_VALUE;

  /** A recursive find crashes past this depth. */
  int stack = Integer.MAX_VALUE;

  interface Link {
    boolean test(int own, int target);
  }

  Joiner(PreparedMap map) {
    this.map = map;
  }

  long count() {
    int[] parents = IntStream.range(0, map.cells).toArray();
    for (int cell = 0; cell < map.cells; cell++) {
      if (joins.test(cell)) {
        int own = find(parents, numberOf(cell));
        int target = find(parents, numberOf(map.next[cell]));
        boolean goesUnder = link.test(own, target);
        parents[goesUnder ? own : target] = goesUnder ? target : own;
      }
    }
    return IntStream.range(0, map.cells)
        .filter(cell -> find(parents, cell) == cell && counted.test(cell))
        .count();
  }

  private int find(int[] parents, int cell) {
    int root = cell;
    int hops = 0;
    for (; parents[root] != root && hops < maxHops; hops++) {
      root = parents[root];
    }
    if (hops > stack) {
      throw new Crash("Its stack overflows");
    }
    for (int next = cell; hops > 0; hops--) {
      int parent = parents[next];
      parents[next] = root;
      next = parent;
    }
    return root;
  }

  private int numberOf(int cell) {
    return Crash.checkIndex(number.applyAsInt(cell), map.cells);
  }
}
