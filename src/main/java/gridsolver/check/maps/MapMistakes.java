package gridsolver.check.maps;

import gridsolver.check.Mistake;
import gridsolver.check.WrongSolver;
import gridsolver.check.maps.StaleRoots.Compression;
import gridsolver.check.maps.StaleRoots.Link;
import gridsolver.check.maps.StaleRoots.Order;
import gridsolver.zones.ArrowMap;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/** The mistakes of safe zones that lead to exact wrong answers. */
final class MapMistakes {
  static final Mistake STALE_ROOTS =
      new Mistake(
          "roots not refreshed before counting",
          "A cell's parent need not be its root. Count find(cell), or the cells that are their own parent.");
  static final Mistake ONE_FLAG =
      new Mistake(
          "one visited flag for all walks",
          "A walk that meets an earlier walk has found no new loop. Mark each cell with its walk's number.");
  static final Mistake PAIRS_ONLY =
      new Mistake(
          "counting only facing pairs", "A loop can be longer than two cells, as in RD / UL.");
  static final Mistake CLOSED_WALKS_ONLY =
      new Mistake(
          "counting only walks that return to their start",
          "A walk can enter a loop from a tail, as in RRL. Count it when it meets any cell of its own.");

  /** Without compression a union-find is quadratic, so a large map is left unpredicted. */
  private static final int MOST_CELLS_UNCOMPRESSED = 10_000;

  private MapMistakes() {}

  /** Each mistake's first form is the one that the suite aims a case at, so it must stay first. */
  static List<WrongSolver<ArrowMap>> wrongSolvers() {
    List<WrongSolver<ArrowMap>> solvers = new ArrayList<>();
    solvers.add(solver(ONE_FLAG, Integer.MAX_VALUE, targets -> countWalks(targets, false)));
    solvers.add(solver(CLOSED_WALKS_ONLY, Integer.MAX_VALUE, targets -> countWalks(targets, true)));
    solvers.add(solver(PAIRS_ONLY, Integer.MAX_VALUE, MapMistakes::countPairs));
    for (Link link : Link.values()) {
      for (Compression compression : Compression.values()) {
        for (Order order : Order.values()) {
          solvers.add(
              solver(
                  STALE_ROOTS,
                  compression == Compression.NONE ? MOST_CELLS_UNCOMPRESSED : Integer.MAX_VALUE,
                  targets -> StaleRoots.count(targets, link, compression, order)));
        }
      }
    }
    return List.copyOf(solvers);
  }

  private static WrongSolver<ArrowMap> solver(
      Mistake mistake, int mostCells, ToLongFunction<int[]> count) {
    return new WrongSolver<>(
        mistake,
        "",
        map ->
            map.rows() * map.columns() > mostCells
                ? OptionalLong.empty()
                : OptionalLong.of(count.applyAsLong(Maps.targets(map))));
  }

  static long countWalks(int[] targets, boolean closedOnly) {
    boolean[] visited = new boolean[targets.length];
    long walks = 0;
    for (int start = 0; start < targets.length; start++) {
      if (!visited[start]) {
        int cell = start;
        for (; !visited[cell]; cell = targets[cell]) {
          visited[cell] = true;
        }
        walks += !closedOnly || cell == start ? 1 : 0;
      }
    }
    return walks;
  }

  private static long countPairs(int[] targets) {
    return IntStream.range(0, targets.length)
        .filter(cell -> cell < targets[cell] && targets[targets[cell]] == cell)
        .count();
  }
}
