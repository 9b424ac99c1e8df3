package gridsolver.judge.zones;

import static gridsolver.zones.ArrowMap.MAX_CELLS;

import gridsolver.judge.diagnose.Mistake;
import gridsolver.judge.diagnose.MistakeModel;
import gridsolver.judge.zones.StaleRoots.Compression;
import gridsolver.judge.zones.StaleRoots.Link;
import gridsolver.judge.zones.StaleRoots.Order;
import gridsolver.zones.ArrowMap;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/** Models of the named mistakes in counting zones. Each count takes {@link Maps#targets}. */
final class WrongCounts {
  /** A union-find without compression is quadratic, so it is not run on larger maps. */
  private static final int MAX_CELLS_UNCOMPRESSED = 10_000;

  /** This form gives exactly the answers of one-flag, whose advice also fits it. */
  private static final StaleRoots COUNTS_WALKS =
      new StaleRoots(Link.TARGET_UNDER_CELL, Compression.NONE, Order.ALONG_WALKS);

  private WrongCounts() {}

  static List<MistakeModel<ArrowMap>> models() {
    List<MistakeModel<ArrowMap>> models = new ArrayList<>();
    models.add(model("zones.mistake.one-flag", MAX_CELLS, WrongCounts::allWalks));
    models.add(model("zones.mistake.closed-walks-only", MAX_CELLS, WrongCounts::closedWalks));
    models.add(model("zones.mistake.pairs-only", MAX_CELLS, WrongCounts::facingPairs));
    for (Link link : Link.values()) {
      for (Compression compression : Compression.values()) {
        int maxCells = compression == Compression.NONE ? MAX_CELLS_UNCOMPRESSED : MAX_CELLS;
        for (Order order : Order.values()) {
          StaleRoots form = new StaleRoots(link, compression, order);
          if (!form.equals(COUNTS_WALKS)) {
            models.add(model("zones.mistake.stale-roots", maxCells, form::count));
          }
        }
      }
    }
    return models;
  }

  private static MistakeModel<ArrowMap> model(
      String key, int maxCells, ToLongFunction<int[]> count) {
    return new MistakeModel<>(
        Mistake.of(key),
        map ->
            map.rows() * map.columns() > maxCells
                ? OptionalLong.empty()
                : OptionalLong.of(count.applyAsLong(Maps.targets(map))));
  }

  static long staleRoots(int[] targets) {
    return new StaleRoots(Link.TARGET_UNDER_CELL, Compression.FULL, Order.READING).count(targets);
  }

  static long allWalks(int[] targets) {
    return walks(targets, false);
  }

  static long closedWalks(int[] targets) {
    return walks(targets, true);
  }

  private static long walks(int[] targets, boolean closedOnly) {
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

  static long facingPairs(int[] targets) {
    return IntStream.range(0, targets.length)
        .filter(cell -> cell < targets[cell] && targets[targets[cell]] == cell)
        .count();
  }
}
